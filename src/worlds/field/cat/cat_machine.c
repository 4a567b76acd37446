/* The cat's tables: its state machine and its attributes. */
#include "base/array.h"
#include "base/table.h"
#include "worlds/field/cat/cat.h"
#include "worlds/field/physics/probe.h"

static const char *const states[] = {"sitting", "chasing", "shimmying", "leaping",
                                     "falling", "cooling", "acting",    NULL};
NAMES_END(states, CAT_STATE_COUNT);

TABLE_BEGIN(causes);
static const struct cause causes[] = {
    [ROW(CAT_CARRIES_ON)] = {0},
    [ROW(CAT_SAW_DOT)] = {"lively-dot", "a lively dot was far enough off to be worth chasing",
                          .unmet = "it has not looked at the dot"},
    [ROW(CAT_LOST_DOT)] = {"dot-off", "the dot went out", .unmet = "the dot is on"},
    [ROW(CAT_CAME_IN_RANGE)] = {"in-range", "it came within range of a lively dot",
                                .unmet = "it has not looked at the dot"},
    [ROW(CAT_GOT_BORED)] = {"still-dot", "it came within range of a dot that had stopped moving",
                            .unmet = "it has not looked at the dot"},
    [ROW(CAT_DOT_TOO_FAR)] = {"too-far", "the dot moved beyond its range and buffer",
                              .unmet = "it has not looked at the dot"},
    [ROW(CAT_DOT_TOO_NEAR)] = {"too-near", "the dot came too near to pounce on",
                               .unmet = "it has not looked at the dot"},
    [ROW(CAT_POUNCED)] = {"pounce", "its shimmy was done",
                          .unmet = "its shimmy has only just begun"},
    [ROW(CAT_LEAP_ENDED)] = {"leap-over", "its leap was over",
                             .unmet = "its leap has only just begun", .routine = true},
    [ROW(CAT_LOST_GROUND)] = {"no-ground", "there was no ground under it",
                              .on_miss = PROBE_BIT(PROBE_GROUND),
                              .probe_says = "there is ground under it", .routine = true},
    [ROW(CAT_LANDED)] = {"landed", "it landed", .on_hit = PROBE_BIT(PROBE_GROUND),
                         .probe_says = "there is no ground under it yet", .routine = true},
    [ROW(CAT_GOT_WET)] = {"water", "it fell in the water, and went back to where it started",
                          .unmet = "it is above the water"},
    [ROW(CAT_COOLED)] = {"cooled", "it had cooled off", .unmet = "it has only just landed",
                         .routine = true},
    [ROW(CAT_WAS_CAST)] = {"cast", "a scene cast it", .unmet = "no scene has cast it"},
    [ROW(CAT_WAS_FREED)] = {"freed", "its scene let it go", .unmet = "its scene has not ended",
                            .routine = true},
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
    ACTOR_ATTRIBUTES(states, IN_FRAMES),
    ATTRIBUTE("shimmy", struct cat, shimmy, FORM_NUMBER, .measure = IN_FRAMES, BLANK_AT(0)),
    ATTRIBUTE("target_x", struct cat, target.x, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    ATTRIBUTE("target_y", struct cat, target.y, FORM_NUMBER, .measure = IN_PIXELS, BLANK_AT(0)),
    ATTRIBUTE("vx", struct cat, flight.vx, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    ATTRIBUTE("vy", struct cat, flight.vy, FORM_FRACTION, .measure = IN_PIXELS_A_TIC),
    ATTRIBUTE("walking", struct cat, walking, FORM_FLAG),
    ATTRIBUTE("sulking", struct cat, sulking, FORM_FLAG),
    ATTRIBUTE("home_x", struct cat, home.x, FORM_NUMBER, .measure = IN_PIXELS),
    ATTRIBUTE("home_y", struct cat, home.y, FORM_NUMBER, .measure = IN_PIXELS),
    {0},
};
