/* What the recipe book knows, and says, of each variant. */
#ifndef WEASELS_UI_RANCH_PAGES_BOOK_TEXT_H
#define WEASELS_UI_RANCH_PAGES_BOOK_TEXT_H

#include "profile/store.h"
#include "worlds/field/state/field.h"

enum { BOOK_TEXT_SIZE = 1280 };

struct book_text {
    char facts[BOOK_TEXT_SIZE];
    char advice[BOOK_TEXT_SIZE];
};

/* These give a bit for each variant. A level that is tended, but no home, shows whole its goal and
 * all that lead to it. */
uint32_t book_way_to_goal(const struct field *field);
uint32_t book_known(struct store *store, const struct field *field);

/* "moss + clay", "moss + ?", "wild" */
struct short_text book_summary(const struct field *field, uint32_t known, int32_t variant);

/* At home, why a variant has no clues yet: "a parent is still to be bred". */
const char *book_hindrance(const struct field *field, int32_t variant);

/* What the clues tell of it: "The other eats plums, and is wild." */
struct short_text book_second_parent(const struct field *field, int32_t variant);

/* "?" if it is a secret. */
const char *book_name(const struct field *field, uint32_t known, int32_t variant);

struct book_text book_text_about(const struct field *field, uint32_t known, int32_t variant);

#endif
