/* The actors and objects of another run, seen through the present one. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_GHOST_OVERLAY_H
#define WEASELS_UI_DEBUGGER_PICTURE_GHOST_OVERLAY_H

#include "ui/debugger/picture/overlays.h"

/* Adds them, pale, to the overlays' unenlarged picture, where that does not show them already. */
void ghost_overlay_draw(struct overlays *overlays, const struct sim *ghost,
                        const struct camera *camera);

#endif
