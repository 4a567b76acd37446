/* What scenes say: an actor in a bubble over its head, and the narrator in a banner. */
#ifndef WEASELS_UI_FIELD_SPEECH_H
#define WEASELS_UI_FIELD_SPEECH_H

#include "ui/field/controls.h"

void speech_paint(const struct field_controls *controls, struct cells *cells, struct box area);

#endif
