/* A world's picture in glyphs, with its probes and shapes marked so that the cells stay legible. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_GLYPH_OVERLAYS_H
#define WEASELS_UI_DEBUGGER_PICTURE_GLYPH_OVERLAYS_H

#include "ui/debugger/picture/overlays.h"

struct glyph_pane {
    struct cells *cells;
    struct box area;
    const struct zoom *zoom; /* at GLYPH_ZOOM_LEVEL */
    const struct overlays *overlays;
};

/* `selected` is the body of the selection, and may be empty. */
void glyph_overlays_paint(struct glyph_pane *pane, struct debugger *debugger, struct box selected);

#endif
