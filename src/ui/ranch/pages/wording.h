/* Animals, traits and times in the words and colours of the ranch's pages. */
#ifndef WEASELS_UI_RANCH_PAGES_WORDING_H
#define WEASELS_UI_RANCH_PAGES_WORDING_H

#include "ui/widgets/figures.h"
#include "ui/widgets/pens.h"
#include "worlds/field/state/field.h"

#define PEN_HEARTS ((struct pen){CUBE(5, 2, 3), COLOUR_PANEL, 0})

/* Its hide's colour, light enough to read. */
struct pen wording_pen(const struct variant *variant);

/* "large bold": those in which it differs from the usual one of its variant. */
struct short_text wording_unusual_traits(const struct field *field, struct kin kin);

/* The same, shortened to fit, and failing that counted: "large longhorn +2". */
struct short_text wording_traits_within(const struct field *field, struct kin kin, int32_t width);

/* "1 berry", "3 berries" */
struct figure wording_fruit(int32_t count, enum fruit_kind fruit);

/* "an amber", "a long-horned amber", "a fern with spots". The trait may be ANY_TRAIT. */
struct short_text wording_kind(const struct variant *variant, int32_t trait, int32_t form);

/* "land", "pear tree", "mine" */
struct figure wording_ware(enum ware ware);

/* "♥♥···" */
struct figure wording_hearts(int32_t hearts);

/* Appends the names of the variants whose bits are set: "moss, clay and sky". */
void wording_append_variants(char *text, size_t size, const struct variants *variants,
                             uint32_t which);

#endif
