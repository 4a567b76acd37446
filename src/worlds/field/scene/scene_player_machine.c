/* A scene player's tables: its state machine, its attributes and its row. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/scene/scene_player.h"

static const char *const states[] = {"gathering", "playing", "done", NULL};
NAMES_END(states, SCENE_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(SCENE_CARRIES_ON)] = {0},
    [ROW(SCENE_GATHERED)] = {"in-place", "its cast was in place",
                             .unmet = "its cast has not set off"},
    [ROW(SCENE_FINISHED)] = {"finished", "its animations had run out",
                             .unmet = "it has only just begun"},
    [ROW(SCENE_LOST_MEMBER)] = {"no-cast", "a member of its cast was missing or dead",
                                .unmet = "all of its cast are alive"},
    [ROW(SCENE_GAVE_UP)] = {"too-slow", "a member of its cast could not reach its place in time",
                            .unmet = "its cast has not set off"},
};
TABLE_END(causes, SCENE_CAUSE_COUNT);

#define IN(state) STATE_BIT(SCENE_##state)

static const struct edge edges[] = {
    {IN(GATHERING), SCENE_GATHERED, SCENE_PLAYING},
    {IN(PLAYING), SCENE_FINISHED, SCENE_DONE},
    {IN(GATHERING), SCENE_GAVE_UP, SCENE_DONE},
    {IN(GATHERING) | IN(PLAYING), SCENE_LOST_MEMBER, SCENE_DONE},
};

static const struct machine machine = {states, causes, edges, COUNT_OF(edges)};

static const char *scene_name(const struct sim *sim, int32_t scene)
{
    const struct field_level *level = field_of(sim)->level;
    return scene >= 0 && scene < level->scene_count ? level->scenes[scene].name : NULL;
}

static int32_t sequence_length(const struct sim *sim, const void *player)
{
    return scene_played_by(field_of(sim), player)->animations[0].length;
}

#define OF(name, member, ...) ATTRIBUTE(name, struct scene_player, member, __VA_ARGS__)
#define CAST(n)                                                                                    \
    OF("cast_" #n, cast[n], FORM_NUMBER, BLANK_AT(NOBODY)),                                        \
        OF("walk_" #n, to_walk[n], FORM_FRACTION, .measure = IN_PIXELS, BLANK_AT(0))

static const struct attribute attributes[] = {
    ENTITY_ATTRIBUTES(states, false, IN_FRAMES),
    OF("scene", scene, FORM_NAME, .listed = true, .name_of = scene_name),
    OF("index", index, FORM_NUMBER),
    {.name = "length", .compute = sequence_length},
    OF("played", played, FORM_NUMBER, .measure = IN_FRAMES),
    OF("actions_fired", actions_fired, FORM_NUMBER),
    OF("awaiting", awaiting, FORM_FLAG),
    OF("x", at.x, FORM_NUMBER, .measure = IN_PIXELS),
    OF("y", at.y, FORM_NUMBER, .measure = IN_PIXELS),
    OF("dir", dir, FORM_NAME, .name_of = facing_name),
    CAST(0),
    CAST(1),
    CAST(2),
    CAST(3),
    CAST(4),
    CAST(5),
    CAST(6),
    CAST(7),
    {0},
};

const struct field_type scene_player_type = {
    .entity = {"controller", FAMILY_SCENE, &machine, attributes},
    .placed_as = PLACED_NEVER,
};
