/* Which way a thing in a field faces. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_FACING_H
#define WEASELS_WORLDS_FIELD_LEVEL_FACING_H

#include "sim/attribute.h"

/* A facing is a factor of x, so it is kept as a number. */
enum { LEFT = -1, RIGHT = 1 };

/* As files and commands spell it. */
enum facing_choice { CHOICE_LEFT, CHOICE_RIGHT };
extern const char *const facing_names[];

static inline int32_t facing_of_choice(int32_t choice)
{
    return choice == CHOICE_LEFT ? LEFT : RIGHT;
}

const char *facing_word(int32_t facing);

/* The same, for an attribute's `name_of`. */
const char *facing_name(const struct sim *sim, int32_t facing);

#endif
