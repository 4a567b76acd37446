/* The weasel's tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/weasel/weasel.h"

static const char *const states[] = {
    "walking", "falling",    "floating", "ballooning", "flying",  "blocking", "building",
    "digging", "excavating", "drowning", "dying",      "exiting", "acting",   NULL,
};
NAMES_END(states, WEASEL_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(WEASEL_CARRIES_ON)] = {0},
    [ROW(WEASEL_LOST_GROUND)] = {"no-ground", "there was no ground under it",
                                 .on_miss = PROBE_BIT(PROBE_GROUND),
                                 .probe_says = "there is ground under it"},
    [ROW(WEASEL_LANDED)] = {"landed", "it landed",
                            .on_hit = PROBE_BIT(PROBE_GROUND) | PROBE_BIT(PROBE_LANDING) |
                                      PROBE_BIT(PROBE_TRUNK),
                            .probe_says = "there is no ground under it yet", .routine = true},
    [ROW(WEASEL_FELL_FAR)] = {"fell-far", "it had fallen far enough to open its umbrella",
                              .unmet = "it has not begun to fall", .routine = true},
    [ROW(WEASEL_MET_WALL)] = {"wall", "it met a wall, and turned", .on_hit = PROBE_BIT(PROBE_WALL),
                              .probe_says = "there is no wall ahead"},
    [ROW(WEASEL_MET_BLOCKER)] = {"blocker", "it met a blocker, and turned",
                                 .unmet = "no weasel is blocking"},
    [ROW(WEASEL_WAS_WEDGED)] = {"wedged", "it was wedged in the scenery, and gnawed itself free",
                                .on_hit = PROBE_BIT(PROBE_BACK),
                                .unmet = "it has scenery on one side at most"},
    [ROW(WEASEL_SAW_WRONG_WAY)] = {"wrong-way", "it came to a cliff with the exit behind it",
                                   .on_miss = PROBE_BIT(PROBE_CLIFF),
                                   .probe_says = "there is no cliff ahead"},
    [ROW(WEASEL_SAW_GAP)] = {"gap", "it came to a cliff that it must bridge to reach the exit",
                             .on_miss = PROBE_BIT(PROBE_CLIFF),
                             .probe_says = "there is no cliff ahead"},
    [ROW(WEASEL_SAW_EXIT_BELOW)] = {"exit-below", "the exit was straight below it",
                                    .unmet = "it has not looked for the exit"},
    [ROW(WEASEL_SAW_EXIT_BEYOND)] = {"exit-beyond", "it met a wall with the exit beyond",
                                     .on_hit = PROBE_BIT(PROBE_WALL),
                                     .probe_says = "there is no wall ahead"},
    [ROW(WEASEL_HEARD_CALL)] = {"call", "it took a call for stairs",
                                .on_hit = PROBE_BIT(PROBE_WALL),
                                .unmet = "no call for stairs is open"},
    [ROW(WEASEL_SAW_FLAME_NEAR)] = {"flame-near", "it saw a flame too near to build over",
                                    .unmet = "it has seen no flame"},
    [ROW(WEASEL_SAW_FLAME_FAR)] = {"flame-far", "it saw a flame in time to build over it",
                                   .unmet = "it has seen no flame"},
    [ROW(WEASEL_FINISHED)] = {"done", "its task was done", .on_miss = PROBE_BIT(PROBE_ROCK),
                              .probe_says = "there is still rock ahead", .routine = true},
    [ROW(WEASEL_HIT_HEAD)] = {"no-headroom", "it had no headroom, and turned",
                              .on_hit = PROBE_BIT(PROBE_HEADROOM) | PROBE_BIT(PROBE_CLEARANCE),
                              .unmet = "nothing has been in the way of its head"},
    [ROW(WEASEL_HIT_STEEL)] = {"steel", "it struck steel", .on_hit = STEEL_PROBES,
                               .probe_says = "there is no steel in its way",
                               .unmet = "it has struck no steel"},
    [ROW(WEASEL_TOOK_BALLOON)] = {"balloon", "it took a balloon",
                                  .unmet = "there is no balloon stand"},
    [ROW(WEASEL_LET_GO)] = {"let-go", "it let go of its balloon", .on_hit = PROBE_BIT(PROBE_BUMP),
                            .unmet = "it has only just taken hold"},
    [ROW(WEASEL_WAS_SHOT)] = {"shot", "a shot burst what was holding it up",
                              .unmet = "no shot has hit it"},
    [ROW(WEASEL_WAS_THROWN)] = {"thrown", "it was thrown", .unmet = "nothing has thrown it"},
    [ROW(WEASEL_FELL_IN)] = {"water", "it was in the water", .unmet = "it is above the water"},
    [ROW(WEASEL_WAS_KILLED)] = {"no-life", "its life ran out", .unmet = "it has life left"},
    [ROW(WEASEL_REACHED_EXIT)] = {"exit", "it reached an exit", .unmet = "there is no exit"},
    [ROW(WEASEL_WAS_CAST)] = {"cast", "a scene cast it", .unmet = "no scene has cast it"},
    [ROW(WEASEL_WAS_FREED)] = {"freed", "its scene ended", .unmet = "its scene has not ended",
                               .routine = true},
};
TABLE_END(causes, WEASEL_CAUSE_COUNT);

#define IN(state) STATE_BIT(WEASEL_##state)
#define AT_WORK (IN(BLOCKING) | IN(BUILDING) | IN(DIGGING) | IN(EXCAVATING))
#define AIRBORNE (IN(FALLING) | IN(FLOATING) | IN(BALLOONING) | IN(FLYING))
#define FREE (IN(WALKING) | AT_WORK | AIRBORNE)
#define LIVELY (FREE | IN(ACTING))

static const struct edge edges[] = {
    {IN(WALKING), WEASEL_MET_WALL, WEASEL_WALKING},
    {IN(WALKING), WEASEL_MET_BLOCKER, WEASEL_WALKING},
    {IN(WALKING), WEASEL_WAS_WEDGED, WEASEL_WALKING},
    {IN(WALKING) | AT_WORK, WEASEL_LOST_GROUND, WEASEL_FALLING},
    {IN(FALLING), WEASEL_FELL_FAR, WEASEL_FLOATING},
    {IN(FALLING) | IN(FLOATING) | IN(FLYING), WEASEL_LANDED, WEASEL_WALKING},

    {IN(WALKING), WEASEL_SAW_WRONG_WAY, WEASEL_BLOCKING},
    {IN(WALKING), WEASEL_SAW_FLAME_NEAR, WEASEL_BLOCKING},
    {IN(WALKING), WEASEL_SAW_GAP, WEASEL_BUILDING},
    {IN(WALKING), WEASEL_HEARD_CALL, WEASEL_BUILDING},
    {IN(WALKING), WEASEL_SAW_FLAME_FAR, WEASEL_BUILDING},
    {IN(WALKING), WEASEL_SAW_EXIT_BELOW, WEASEL_DIGGING},
    {IN(WALKING), WEASEL_SAW_EXIT_BEYOND, WEASEL_EXCAVATING},
    {AT_WORK, WEASEL_FINISHED, WEASEL_WALKING},
    {IN(BUILDING), WEASEL_HIT_HEAD, WEASEL_WALKING},
    {IN(DIGGING) | IN(EXCAVATING), WEASEL_HIT_STEEL, WEASEL_WALKING},

    {IN(WALKING) | IN(FALLING) | IN(FLOATING), WEASEL_TOOK_BALLOON, WEASEL_BALLOONING},
    {IN(BALLOONING), WEASEL_LET_GO, WEASEL_FALLING},
    {IN(BALLOONING), WEASEL_WAS_SHOT, WEASEL_FALLING},
    {IN(FLOATING), WEASEL_WAS_SHOT, WEASEL_FLYING},
    {LIVELY, WEASEL_WAS_THROWN, WEASEL_FLYING},

    {LIVELY, WEASEL_FELL_IN, WEASEL_DROWNING},
    {LIVELY, WEASEL_WAS_KILLED, WEASEL_DYING},
    {FREE, WEASEL_REACHED_EXIT, WEASEL_EXITING},

    {FREE, WEASEL_WAS_CAST, WEASEL_ACTING},
    {IN(ACTING), WEASEL_WAS_FREED, WEASEL_WALKING},
};

const struct machine weasel_machine = {states, causes, edges, COUNT_OF(edges)};

bool weasel_is_lively(const struct weasel *weasel)
{
    return LIVELY & STATE_BIT(weasel_state(weasel));
}

const struct attribute weasel_attributes[] = {
    ACTOR_ATTRIBUTES(states, IN_TICS),
    ATTRIBUTE("life", struct weasel, life, FORM_AMOUNT, .traced = true, .listed = true),
    ATTRIBUTE("vx", struct weasel, vx, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    ATTRIBUTE("vy", struct weasel, vy, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    ATTRIBUTE("fallen", struct weasel, fallen, FORM_NUMBER, .measure = IN_PIXELS),
    ATTRIBUTE("duration", struct weasel, duration, FORM_NUMBER, .measure = IN_TICS, BLANK_AT(0)),
    ATTRIBUTE("wall_turned_at", struct weasel, wall_turned_at, FORM_NUMBER, .measure = ON_TIC,
              BLANK_AT(LONG_AGO)),
    ATTRIBUTE("wounded_at", struct weasel, wounded_at, FORM_NUMBER, .measure = ON_TIC,
              BLANK_AT(LONG_AGO)),
    ATTRIBUTE("last_stand", struct weasel, last_stand, FORM_NUMBER, BLANK_AT(NOBODY)),
    ATTRIBUTE("born_wedged", struct weasel, born_wedged, FORM_FLAG, BLANK_AT(0)),
    {0},
};
