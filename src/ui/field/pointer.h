/* Tells the player what the cats will make of the dot, in the picture and in words. */
#ifndef WEASELS_UI_FIELD_POINTER_H
#define WEASELS_UI_FIELD_POINTER_H

#include "ui/field/controls.h"

void pointer_draw(const struct field_controls *controls, const struct painter *painter);

/* Says whether there was anything to tell. */
bool pointer_describe(const struct field_controls *controls, struct strip *strip);

#endif
