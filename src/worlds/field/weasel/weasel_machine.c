/* The weasel's tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/weasel/weasel.h"

static const char *const states[] = {
    "walking", "falling",    "floating", "ballooning", "flying",  "blocking", "building",
    "digging", "excavating", "drowning", "dying",      "exiting", "acting",   NULL,
};
NAMES_END(states, WEASEL_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(WEASEL_CARRIES_ON)] = {0},
    [ROW(WEASEL_LOST_GROUND)] = {"no-ground", "there was no ground under it"},
    [ROW(WEASEL_LANDED)] = {"landed", "it landed"},
    [ROW(WEASEL_FELL_FAR)] = {"fell-far", "it had fallen far enough to open its umbrella"},
    [ROW(WEASEL_MET_WALL)] = {"wall", "it met a wall, and turned"},
    [ROW(WEASEL_MET_BLOCKER)] = {"blocker", "it met a blocker, and turned"},
    [ROW(WEASEL_WAS_WEDGED)] = {"wedged", "it was wedged in the scenery, and gnawed itself free"},
    [ROW(WEASEL_SAW_WRONG_WAY)] = {"wrong-way", "it came to a cliff with the exit behind it"},
    [ROW(WEASEL_SAW_GAP)] = {"gap", "it came to a cliff that it must bridge to reach the exit"},
    [ROW(WEASEL_SAW_EXIT_BELOW)] = {"exit-below", "the exit was straight below it"},
    [ROW(WEASEL_SAW_EXIT_BEYOND)] = {"exit-beyond", "it met a wall with the exit beyond"},
    [ROW(WEASEL_HEARD_CALL)] = {"call", "it took a call for stairs"},
    [ROW(WEASEL_SAW_FLAME_NEAR)] = {"flame-near", "it saw a flame too near to build over"},
    [ROW(WEASEL_SAW_FLAME_FAR)] = {"flame-far", "it saw a flame in time to build over it"},
    [ROW(WEASEL_FINISHED)] = {"done", "its task was done"},
    [ROW(WEASEL_HIT_HEAD)] = {"no-headroom", "it had no headroom, and turned"},
    [ROW(WEASEL_HIT_STEEL)] = {"steel", "it struck steel"},
    [ROW(WEASEL_TOOK_BALLOON)] = {"balloon", "it took a balloon"},
    [ROW(WEASEL_LET_GO)] = {"let-go", "it let go of its balloon"},
    [ROW(WEASEL_WAS_SHOT)] = {"shot", "a shot burst what was holding it up"},
    [ROW(WEASEL_WAS_THROWN)] = {"thrown", "it was thrown"},
    [ROW(WEASEL_FELL_IN)] = {"water", "it was in the water"},
    [ROW(WEASEL_WAS_KILLED)] = {"no-life", "its life ran out"},
    [ROW(WEASEL_REACHED_EXIT)] = {"exit", "it reached an exit"},
    [ROW(WEASEL_WAS_CAST)] = {"cast", "a scene cast it"},
    [ROW(WEASEL_WAS_FREED)] = {"freed", "its scene ended"},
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
    ACTOR_ATTRIBUTES(states),
    ATTRIBUTE("life", struct weasel, life, FORM_AMOUNT, .traced = true, .listed = true),
    ATTRIBUTE("vx", struct weasel, vx, FORM_FRACTION),
    ATTRIBUTE("vy", struct weasel, vy, FORM_FRACTION),
    ATTRIBUTE("fallen", struct weasel, fallen, FORM_NUMBER),
    ATTRIBUTE("duration", struct weasel, duration, FORM_NUMBER),
    ATTRIBUTE("wall_turned_at", struct weasel, wall_turned_at, FORM_NUMBER),
    ATTRIBUTE("wounded_at", struct weasel, wounded_at, FORM_NUMBER),
    ATTRIBUTE("last_stand", struct weasel, last_stand, FORM_NUMBER),
    ATTRIBUTE("born_wedged", struct weasel, born_wedged, FORM_FLAG),
    {0},
};
