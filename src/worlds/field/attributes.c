#include "worlds/field/attributes.h"

#include "base/table.h"
#include "worlds/field/goal.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/scene/scene_player.h"

#define STATE(name, member, ...) ATTRIBUTE(name, struct field_state, member, __VA_ARGS__)

static int32_t count_alive(const struct sim *sim, const void *state)
{
    (void)state;
    return field_weasels_alive(field_of(sim));
}

static int32_t controls_are_locked(const struct sim *sim, const void *state)
{
    (void)state;
    return field_controls_are_locked(field_of(sim));
}

/* Away from home each is 0, and is not shown. */
#define DEFINE_AT_HOME(function, value)                                                            \
    static int32_t function(const struct sim *sim, const void *state)                              \
    {                                                                                              \
        (void)state;                                                                               \
        const struct homestead *home = field_of(sim)->home;                                        \
        return home ? (value) : 0;                                                                 \
    }

DEFINE_AT_HOME(day_of, calendar_day(home))
DEFINE_AT_HOME(coins_of, home->coins)
DEFINE_AT_HOME(plots_of, home->plots)
DEFINE_AT_HOME(raid_of, home->raid.stage)
DEFINE_AT_HOME(raiders_of, home->raid.weasels)

static const char *const ending_names[] = {"none",   "goal-met",  "time-up", "too-few-left",
                                           "escape", "herd-lost", NULL};
NAMES_END(ending_names, ENDING_COUNT);

#define AS_STOCK(tool, kind, name, type)                                                           \
    STATE("stock_" name, stock[tool], FORM_NUMBER, BLANK_AT(0), .measure = IN_STOCK),

const struct attribute field_attributes[] = {
    STATE("killed", killed, FORM_NUMBER, .traced = true),
    STATE("escaped", escaped, FORM_NUMBER, .traced = true),
    {.name = "alive", .compute = count_alive},
    STATE("waiting", waiting, FORM_NUMBER),
    STATE("made", made, FORM_NUMBER, BLANK_AT(0)),
    STATE("ending", ending, FORM_NAME, .names = ending_names, BLANK_AT(0)),
    PLACED_TOOLS(AS_STOCK) /* stock_mine, and so on */
    STATE("stock_shotgun", stock[TOOL_SHOTGUN], FORM_NUMBER, BLANK_AT(0), .measure = IN_STOCK),
    STATE("hand_fruit", handlings[HANDLING_FRUIT], FORM_NUMBER, BLANK_AT(STOCK_UNLIMITED),
          .measure = IN_STOCK),
    STATE("hand_animals", handlings[HANDLING_ANIMALS], FORM_NUMBER, BLANK_AT(STOCK_UNLIMITED),
          .measure = IN_STOCK),
    STATE("hand_pairs", handlings[HANDLING_PAIRS], FORM_NUMBER, BLANK_AT(STOCK_UNLIMITED),
          .measure = IN_STOCK),
    {.name = "day", .compute = day_of, BLANK_AT(0)},
    {.name = "coins", .compute = coins_of, BLANK_AT(0)},
    {.name = "plots", .compute = plots_of, BLANK_AT(0)},
    {.name = "raid",
     .form = FORM_NAME,
     .names = raid_stage_names,
     .compute = raid_of,
     BLANK_AT(RAID_QUIET)},
    {.name = "raiders", .compute = raiders_of, BLANK_AT(0)},
    STATE("tools_used", tools_used, FORM_NUMBER),
    STATE("reloaded_at", reloaded_at, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(0)),
    STATE("held", held, FORM_NUMBER, BLANK_AT(NOBODY)),
    STATE("held_family", held_family, FORM_NAME, .names = family_names, BLANK_AT(0)),
    {.name = "locked", .form = FORM_FLAG, .compute = controls_are_locked},
    STATE("dot_on", dot.on, FORM_FLAG, BLANK_AT(0)),
    STATE("dot_x", dot.at.x, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    STATE("dot_y", dot.at.y, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    STATE("dot_moved_at", dot.moved_at, FORM_NUMBER, .measure = ON_FRAME, BLANK_AT(0)),
    STATE("open_calls", stair_requests.open_count, FORM_NUMBER, BLANK_AT(0)),
    STATE("hatched", hatched, FORM_NUMBER, BLANK_AT(0)),
    STATE("verbs_done", verbs_done, FORM_NUMBER, BLANK_AT(0)),
    STATE("speech_scene", speech.scene, FORM_NUMBER, BLANK_AT(0)),
    STATE("speech_action", speech.action, FORM_NUMBER, BLANK_AT(0)),
    STATE("speaker", speech.speaker.id, FORM_NUMBER, BLANK_AT(0)),
    STATE("speaker_family", speech.speaker.family, FORM_NAME, .names = family_names, BLANK_AT(0)),
    STATE("speaker_named", speech.name, FORM_NAME, .name_of = given_name, BLANK_AT(UNNAMED)),
    STATE("speech_until", speech.until, FORM_NUMBER, .measure = ON_FRAME, BLANK_AT(0)),
    STATE("next_actor", next_ids[FAMILY_ACTOR], FORM_NUMBER),
    STATE("next_object", next_ids[FAMILY_OBJECT], FORM_NUMBER),
    STATE("next_scene", next_ids[FAMILY_SCENE], FORM_NUMBER, BLANK_AT(0)),
    STATE("random", random, FORM_NUMBER),
    {0},
};
