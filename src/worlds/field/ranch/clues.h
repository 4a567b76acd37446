/* A home's recipe book: what has been found, and what is known of the rest. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_CLUES_H
#define WEASELS_WORLDS_FIELD_RANCH_CLUES_H

#include "worlds/field/state/field.h"

/* Each tells what those before it do, about a variant's first recipe. */
enum clue {
    CLUE_NONE,         /* a parent has yet to be found */
    CLUE_FIRST_PARENT, /* which variant that is */
    CLUE_FRUIT,        /* what the second eats */
    CLUE_DESCENT,      /* and one parent of the second, from clue_grandparent */
};

enum { MOST_EARNED_CLUES = CLUE_DESCENT - CLUE_FIRST_PARENT };

/* For a variant that has not been found. */
enum clue clue_about(const struct field *field, int32_t variant);

/* A parent of the second parent; or NO_VARIANT if that one is wild. */
int32_t clue_grandparent(const struct variants *variants, int32_t variant);

/* Adds one if any is wanting: for choice, about a recipe that `parent` is in. That may be
 * NO_VARIANT. Away from home it does nothing. */
void clue_earn(struct field *field, int32_t parent);

/* Each variant has one clue to give, about a recipe that it is in, once there is such a one. */
void clue_confide(struct field *field, int32_t variant);

/* And found to make nothing new. A recipe whose egg was stolen has yet to be tried. */
static inline bool pair_was_tried(const struct homestead *home, int32_t one, int32_t other)
{
    return (home->tried[one] >> other & 1) != 0;
}

/* Two have left an egg. If they are a new pair that makes nothing new, that earns a clue. */
void pair_note_tried(struct field *field, int32_t one, int32_t other);

/* Enters an animal that has hatched or arrived. At home the first of a variant wins a prize. */
void variant_note_found(struct field *field, struct kin animal);

bool book_is_finished(const struct field *field);

#endif
