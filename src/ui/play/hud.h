/* The three rows round the picture, and the banners over it. */
#ifndef WEASELS_UI_PLAY_HUD_H
#define WEASELS_UI_PLAY_HUD_H

#include "ui/play/play.h"

void hud_paint(struct play *play, struct cells *cells);

/* Text at the top of the picture or at its foot, whichever hides less. In a low window it has no
 * frame, and the pen goes unused. The title may be NULL, and the text may name {CONTROL}s. Returns
 * the cells that it took. */
struct box hud_banner(const struct play *play, struct cells *cells, const char *title,
                      struct pen pen, const char *text);

/* The box of cells, moved to the top or foot of the picture if it would hide fewer actors there. */
struct box hud_clear_of_actors(const struct play *play, struct box box);

#endif
