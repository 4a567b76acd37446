/* Text over the picture, put where it hides the least. */
#ifndef WEASELS_UI_PLAY_RUN_BANNER_H
#define WEASELS_UI_PLAY_RUN_BANNER_H

#include "ui/play/run/play.h"

enum { BANNER_SIZE = 2048 /* the most text that one shows, in bytes */ };

/* Text at the top of the picture or at its foot, whichever hides less, and clear of a scene's
 * words. In a low window it has no frame, and the pen goes unused. The title may be NULL, and the
 * text may name {CONTROL}s. Returns the cells that it took. */
struct box banner_paint(const struct play *play, struct cells *cells, const char *title,
                        struct pen pen, const char *text);

/* The same, but never over the world itself: above it if there is room, and otherwise below, over
 * the HUD if need be. What does not fit there is left for the hint's key to show. */
struct box banner_paint_beside(const struct play *play, struct cells *cells, const char *title,
                               const char *text);

/* The box of cells, moved to the top or foot of the picture if it would hide fewer actors there. */
struct box box_clear_of_actors(const struct play *play, struct box box);

#endif
