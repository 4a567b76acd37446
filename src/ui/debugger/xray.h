/* The world's picture with what is otherwise unseen drawn over it: probes, reaches and bones. */
#ifndef WEASELS_UI_DEBUGGER_XRAY_H
#define WEASELS_UI_DEBUGGER_XRAY_H

#include "debug/debugger.h"
#include "ui/debugger/lens.h"
#include "view/paint/art.h"

/* These follow enum shape_layer. */
enum { LAYER_BONES = LAYER_WIRES + 1, LAYER_TRAILS, LAYER_COUNT };

enum { COLOUR_MISS = CUBE(1, 5, 5) };

/* Start it zeroed, but for the art. */
struct xray {
    const struct art *art;
    struct display display;
    uint32_t flipped_layers; /* bits: those that the player has toggled */
    struct canvas picture;   /* the result */
    struct canvas unenlarged;
};

void xray_free(struct xray *xray);

/* All but ranges and trails show at first. */
static inline bool xray_shows(const struct xray *xray, int32_t layer)
{
    return (layer != LAYER_RANGES && layer != LAYER_TRAILS) != (xray->flipped_layers >> layer & 1);
}

void xray_draw(struct xray *xray, const struct debugger *debugger, const struct lens *lens,
               struct extent size);

/* For debugger_options: writes the whole level. The context is an xray. */
void xray_shoot(void *context, const struct debugger *debugger, const char *path,
                struct reply *reply);

#endif
