/* A burrow's part of the HUD. */
#ifndef WEASELS_UI_BURROW_BURROW_HUD_H
#define WEASELS_UI_BURROW_BURROW_HUD_H

#include "ui/burrow/burrow_rules.h"

void burrow_hud_paint(const struct grid_controls *controls, struct hud *hud);

#endif
