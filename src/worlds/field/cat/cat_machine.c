/* The cat's tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/cat/cat.h"

static const char *const states[] = {"sitting", "chasing", "shimmying", "leaping",
                                     "falling", "cooling", "acting",    NULL};
NAMES_END(states, CAT_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(CAT_CARRIES_ON)] = {0},
    [ROW(CAT_SAW_DOT)] = {"lively-dot", "a lively dot was far enough off to be worth chasing"},
    [ROW(CAT_LOST_DOT)] = {"dot-off", "the dot went out"},
    [ROW(CAT_CAME_IN_RANGE)] = {"in-range", "it came within range of a lively dot"},
    [ROW(CAT_GOT_BORED)] = {"still-dot", "it came within range of a dot that had stopped moving"},
    [ROW(CAT_DOT_TOO_FAR)] = {"too-far", "the dot moved beyond its range and buffer"},
    [ROW(CAT_DOT_TOO_NEAR)] = {"too-near", "the dot came too near to pounce on"},
    [ROW(CAT_POUNCED)] = {"pounce", "its shimmy was done"},
    [ROW(CAT_LEAP_ENDED)] = {"leap-over", "its leap was over"},
    [ROW(CAT_LOST_GROUND)] = {"no-ground", "there was no ground under it"},
    [ROW(CAT_LANDED)] = {"landed", "it landed"},
    [ROW(CAT_GOT_WET)] = {"water", "it fell in the water, and went back to where it started"},
    [ROW(CAT_COOLED)] = {"cooled", "it had cooled off"},
    [ROW(CAT_WAS_CAST)] = {"cast", "a scene cast it"},
    [ROW(CAT_WAS_FREED)] = {"freed", "its scene let it go"},
};
TABLE_END(causes, CAT_CAUSE_COUNT);

#define IN(state) STATE_BIT(CAT_##state)
#define AFOOT (IN(SITTING) | IN(CHASING) | IN(SHIMMYING) | IN(COOLING))

static const struct edge edges[] = {
    {IN(SITTING), CAT_SAW_DOT, CAT_CHASING},
    {IN(CHASING), CAT_CAME_IN_RANGE, CAT_SHIMMYING},
    {IN(CHASING), CAT_GOT_BORED, CAT_SITTING},
    {IN(CHASING) | IN(SHIMMYING), CAT_LOST_DOT, CAT_SITTING},
    {IN(SHIMMYING), CAT_DOT_TOO_FAR, CAT_CHASING},
    {IN(SHIMMYING), CAT_DOT_TOO_NEAR, CAT_SITTING},
    {IN(SHIMMYING), CAT_POUNCED, CAT_LEAPING},
    {IN(LEAPING), CAT_LEAP_ENDED, CAT_FALLING},
    {AFOOT, CAT_LOST_GROUND, CAT_FALLING},
    {IN(FALLING), CAT_LANDED, CAT_COOLING},
    {IN(FALLING), CAT_GOT_WET, CAT_COOLING},
    {IN(COOLING), CAT_COOLED, CAT_SITTING},
    {AFOOT | IN(LEAPING) | IN(FALLING), CAT_WAS_CAST, CAT_ACTING},
    {IN(ACTING), CAT_WAS_FREED, CAT_FALLING},
};

const struct machine cat_machine = {states, causes, edges, COUNT_OF(edges)};

const struct attribute cat_attributes[] = {
    ACTOR_ATTRIBUTES(states),
    ATTRIBUTE("shimmy", struct cat, shimmy, FORM_NUMBER),
    ATTRIBUTE("target_x", struct cat, target.x, FORM_NUMBER),
    ATTRIBUTE("target_y", struct cat, target.y, FORM_NUMBER),
    ATTRIBUTE("vx", struct cat, flight.vx, FORM_FRACTION),
    ATTRIBUTE("vy", struct cat, flight.vy, FORM_FRACTION),
    ATTRIBUTE("walking", struct cat, walking, FORM_FLAG),
    ATTRIBUTE("sulking", struct cat, sulking, FORM_FLAG),
    ATTRIBUTE("home_x", struct cat, home.x, FORM_NUMBER),
    ATTRIBUTE("home_y", struct cat, home.y, FORM_NUMBER),
    {0},
};
