/* A field's part of the HUD. */
#ifndef WEASELS_UI_FIELD_FIELD_HUD_H
#define WEASELS_UI_FIELD_FIELD_HUD_H

#include "ui/field/controls.h"

/* The preview must be up to date. */
void field_hud_paint(const struct field_controls *controls, struct hud *hud);

#endif
