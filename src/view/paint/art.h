/* All the compiled-in sprites and themes. Load them once, and pass them to whatever draws. */
#ifndef WEASELS_VIEW_PAINT_ART_H
#define WEASELS_VIEW_PAINT_ART_H

#include "screen/cells.h"
#include "view/paint/sprite.h"

struct art;
struct skin;
struct theme;

/* A bad asset is a fault in the build: this prints FILE:LINE and the cause, and aborts. */
struct art *art_load(void);
void art_free(struct art *art);

/* NULL if no file in assets/sprites draws it. */
const struct sprite *art_sprite(const struct art *art, const char *name);

/* The theme of that index in theme_names, or the plain one that the display needs instead. */
const struct theme *art_theme(const struct art *art, int32_t theme, struct display display);

/* Whether to draw the plain picture: black sky, flat ground and bright sprites. */
static inline bool display_is_plain(struct display display)
{
    return display.colours != COLOURS_256 || display.ascii;
}

enum skin_name { SKIN_TRICERATOPS, SKIN_TREE, SKIN_COUNT };

const struct skin *art_skin(const struct art *art, enum skin_name name);

#endif
