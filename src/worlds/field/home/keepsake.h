/* What carries a home from one run to the next. */
#ifndef WEASELS_WORLDS_FIELD_HOME_KEEPSAKE_H
#define WEASELS_WORLDS_FIELD_HOME_KEEPSAKE_H

#include "worlds/field/state/field.h"

struct keepsake {
    struct homestead homestead;
    uint32_t found, random;
    int32_t stock[TOOL_COUNT];
    /* Animals first, and then eggs, trees, fruit and tools. Names index the level's. */
    struct placement *things;
    size_t count, capacity;
};

bool keepsake_keeps(enum field_kind kind);

/* False if memory runs out. */
bool keepsake_add(struct keepsake *keepsake, const struct placement *thing);
bool keepsake_take(struct keepsake *keepsake, const struct field *field);
void keepsake_free(struct keepsake *keepsake);

/* Makes the level begin with it, before any run starts. It keeps what is not saved, such as its
 * cat. Animals are moved into the paddock, and those for which it has no room go to the stable.
 * False if there are too many things, or memory runs out. */
bool keepsake_restore(const struct keepsake *keepsake, struct field_level *level);

#endif
