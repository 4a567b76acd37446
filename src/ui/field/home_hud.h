/* A home's figures, for the HUD. */
#ifndef WEASELS_UI_FIELD_HOME_HUD_H
#define WEASELS_UI_FIELD_HOME_HUD_H

#include "ui/widgets/strip.h"
#include "worlds/field/state/field.h"

/* The day, purse, paddock, nests and fruit; or a raid, while it is on. It takes the row. */
void home_hud_paint_status(const struct field *field, struct strip *strip);

/* The book, the next egg and the stable. */
void home_hud_paint_outlook(const struct field *field, struct strip *strip);

/* A raid that is yet to come, if there is one. */
void home_hud_paint_rumour(const struct field *field, struct strip *strip);

#endif
