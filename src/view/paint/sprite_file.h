/* Reads .sprites files into a set of sprites. docs/art.md gives the format. */
#ifndef WEASELS_VIEW_PAINT_SPRITE_FILE_H
#define WEASELS_VIEW_PAINT_SPRITE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/assets.h"
#include "text/words.h"
#include "view/paint/sprite.h"

/* A zeroed set is a valid empty one. */
struct sprite_set {
    struct sprite *sprites; /* in order of name */
    size_t count, capacity;
};

/* Adds a file's sprites. It stops at the first problem, after which the set is only fit to free. */
bool sprite_set_read(struct sprite_set *set, const struct asset *file, struct problems *problems);
void sprite_set_free(struct sprite_set *set);

/* NULL if there is none of that name. */
const struct sprite *sprite_set_find(const struct sprite_set *set, const char *name);

/* A colour of the palette from 16 up, or "clear". */
uint8_t words_colour(struct words *words);

#endif
