/* What an animal of a tended herd most wants of the player, and what a pair would give. */
#ifndef WEASELS_UI_RANCH_PAGES_WANTS_H
#define WEASELS_UI_RANCH_PAGES_WANTS_H

#include "ui/widgets/pens.h"
#include "worlds/field/state/field.h"

/* From the most pressing to the least. */
enum want {
    WANT_RESCUE,
    WANT_FOOD_AND_PETTING,
    WANT_FOOD,
    WANT_PETTING,
    WANT_FILLING, /* it is paired, and courts only when full */
    WANT_HEART,
    WANT_REARING, /* it is young, and at home lunches hasten its growth */
    WANT_NEST,
    WANT_ONLY_ITS_MATE,
    WANT_NOTHING,
    WANT_STABLED,
};

struct herd_remark {
    struct short_text words;
    struct pen pen;
};

PRINTF_LIKE(2) struct herd_remark herd_remark(struct pen pen, const char *format, ...);

/* Fruit that lies before it counts as eaten. */
enum want want_of(const struct field *field, const struct triceratops *animal);
struct herd_remark want_remark(const struct field *field, const struct triceratops *animal);

/* Fruit of its own lies before it. */
bool want_is_served(const struct field *field, const struct triceratops *animal);

/* The tics of youth that it will have left when it has eaten that. */
int32_t want_youth_left(const struct field *field, const struct triceratops *animal);

/* The egg of that variant which will hatch first, or NULL. */
const struct object *pair_find_egg(const struct field *field, int32_t variant);

/* What the player can know of the young of two variants, given those that are in the book. */
struct herd_remark pair_remark(const struct field *field, uint32_t known, int32_t one,
                               int32_t other);

#endif
