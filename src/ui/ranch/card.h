/* A triceratops's card: its portrait, its needs and its family tree. */
#ifndef WEASELS_UI_RANCH_CARD_H
#define WEASELS_UI_RANCH_CARD_H

#include "ui/app/app.h"
#include "worlds/field/state/field.h"

/* The card of that triceratops, or of the first if `actor` is none. False if the field has none at
 * all. The field must not change while the card is open. */
bool card_open(struct app *app, const struct field *field, int32_t actor);

#endif
