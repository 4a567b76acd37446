/* The HUD's account of a tended herd: the chosen animal, a pairing, and the keys for them. */
#ifndef WEASELS_UI_FIELD_HERD_HUD_H
#define WEASELS_UI_FIELD_HERD_HUD_H

#include "ui/field/controls.h"

/* Tells of the pair that is being made, or else of the chosen animal. False if there is neither. */
bool herd_hud_describe(const struct field_controls *controls, struct strip *strip);

/* False if a tool is in hand or at the cursor, whose hints are those of any field. */
bool herd_hud_add_hints(const struct field_controls *controls, struct strip *strip);

/* What is left of each ration of the hand. */
void herd_hud_paint_rations(const struct field *field, struct strip *strip);

#endif
