/* The herd in the order in which it is listed. */
#ifndef WEASELS_UI_RANCH_PAGES_ROLL_H
#define WEASELS_UI_RANCH_PAGES_ROLL_H

#include "worlds/field/state/field.h"

enum roll_column {
    ROLL_NAME,
    ROLL_VARIANT,
    ROLL_TRAITS,
    ROLL_BREEDING, /* what it lacks before it can */
    ROLL_HEARTS,
    ROLL_NEEDS,
    ROLL_COLUMN_COUNT,
};

struct roll {
    int32_t *ids;
    int32_t count;
    enum roll_column column; /* by which it was last sorted */
    bool is_reversed;
};

struct roll roll_make(const struct field *field, enum roll_column column);
void roll_free(struct roll *roll);

/* Drops those that have gone and adds newcomers at the end. The rest keep their order, so that no
 * row moves from under the player who tends it. */
void roll_update(struct roll *roll, const struct field *field);

void roll_sort(struct roll *roll, const struct field *field);

/* Its place, or -1. */
int32_t roll_find(const struct roll *roll, int32_t id);

#endif
