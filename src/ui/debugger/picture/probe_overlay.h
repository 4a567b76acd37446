/* This tic's probes on the picture: one boldly, and the rest faintly. */
#ifndef WEASELS_UI_DEBUGGER_PICTURE_PROBE_OVERLAY_H
#define WEASELS_UI_DEBUGGER_PICTURE_PROBE_OVERLAY_H

#include "ui/debugger/picture/drawing.h"

/* The one that `why` has just led with, or NULL. */
const struct recorded_event *probe_explained(struct debugger *debugger);

/* That one; else the one that the debugger stands at; else the one that decided what the selection
 * did in this tic; else the selection's last. NULL if there is none. */
const struct recorded_event *probe_featured(struct debugger *debugger);

/* `featured` may be NULL. */
void probe_overlay_draw(const struct overlay_drawing *drawing, const struct journal *tic,
                        const struct recorded_event *featured);

#endif
