/* Values that field levels, scenes and variants files share. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_FIELD_WORDS_H
#define WEASELS_WORLDS_FIELD_FORMAT_FIELD_WORDS_H

#include "base/geometry.h"
#include "text/words.h"
#include "worlds/field/level/placement.h"

enum { FARTHEST_SHAPE = 16384, LARGEST_FIGURE = 1000000 };

/* X Y, anywhere near the level. */
struct point words_point(struct words *words);

/* X Y WIDTH HEIGHT */
struct box words_box(struct words *words);
/* With no variants, as when their file is at fault, any word passes. */
int32_t words_variant(struct words *words, const struct variants *variants);

/* LEFT or RIGHT. */
int32_t words_facing(struct words *words, const char *what);

/* What follows X Y in [objects], up to any name: facing, `fixed`, and a variant or a fruit. */
void words_placement(struct words *words, const struct variants *variants,
                     struct placement *placement);

/* For an entry whose whole value is a file's name: that, and its entry_path. */
char *entry_file_path(const struct entry *entry, char name[WORD_SIZE]);

/* Takes `keyword NAME` if that comes next, and otherwise leaves `name` as it is. */
void words_optional_name(struct words *words, const char *keyword, char name[GIVEN_NAME_SIZE]);

/* Lists the kinds that can be placed, and gives their number. `names` is left ending with NULL. */
size_t list_placed_kinds(const char *names[KIND_COUNT + 1], enum field_kind kinds[KIND_COUNT]);

/* Takes the next word only if it is a form of some trait, such as "bold". */
bool words_trait(struct words *words, struct traits *traits);

#endif
