/* What each cat is about to do, found by running a copy of the field on. */
#ifndef WEASELS_WORLDS_FIELD_FORECAST_H
#define WEASELS_WORLDS_FIELD_FORECAST_H

#include "worlds/field/state/field.h"

enum {
    FORECAST_FRAMES = 6 * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC,
    MOST_FORECAST_CATS = 16,
    NO_LEAP = -1,
};

/* What the player does with the dot once the run's own inputs are over. */
struct dot_plan {
    bool shakes;     /* once, at once, which makes it lively where it is */
    int32_t follows; /* the id of an actor that it is kept on, or NOBODY */
};

#define DOT_LEFT_ALONE ((struct dot_plan){.follows = NOBODY})

/* How a cat's path ends. */
enum cat_fate {
    FATE_UNSEEN, /* the forecast does not reach so far */
    FATE_LANDS,
    FATE_SWIMS,
    FATE_BLOCKED, /* it can come no nearer to a dot that is out of range */
    FATE_IGNORES, /* it sits, because the dot is too near */
    FATE_BORED,   /* it sits, because the dot is stale or off */
    CAT_FATE_COUNT,
};

/* Times are in frames from now. */
struct cat_forecast {
    int32_t cat; /* an id */
    enum cat_fate fate;
    int32_t leaps_in; /* 0 if it is in the air already; or NO_LEAP */
    int32_t ends_in;
    int32_t prey;                           /* the id of the next weasel it catches, or NOBODY */
    struct point path[FORECAST_FRAMES + 1]; /* its feet at each time, as far as `ends_in` */
};

struct cats_forecast {
    struct cat_forecast cats[MOST_FORECAST_CATS];
    int32_t count;
};

/* It looks less far ahead in a crowded field, and is empty if memory runs out. */
void forecast_make(struct cats_forecast *forecast, const struct sim *present, struct dot_plan plan);

/* NULL if that is not one of the forecast's cats. */
const struct cat_forecast *forecast_of_cat(const struct cats_forecast *forecast, int32_t id);

#endif
