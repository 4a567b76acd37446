/* What Chip's Challenge 2 puts in the rows above and below the map. */
#ifndef WEASELS_UI_CC2_CC2_HUD_H
#define WEASELS_UI_CC2_CC2_HUD_H

#include "ui/cc2/cc2_screen.h"

struct cc2_figure {
    const char *label;
    struct figure value;
    struct pen pen;
};

struct cc2_figure cc2_clock_figure(const struct cc2 *cc2);
struct cc2_figure cc2_chips_figure(const struct cc2 *cc2);
struct cc2_figure cc2_bonus_figure(const struct cc2 *cc2);

void cc2_hud_paint(const struct cc2_screen *screen, struct hud *hud);

#endif
