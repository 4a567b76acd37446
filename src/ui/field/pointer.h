/* Tells the player what the cats will make of the dot, in the picture and in words. */
#ifndef WEASELS_UI_FIELD_POINTER_H
#define WEASELS_UI_FIELD_POINTER_H

#include "ui/field/controls.h"

void pointer_draw(struct field_controls *controls, const struct painter *painter);

/* Puts what pointer_draw has just shown in words. Says whether there was anything to tell. */
bool pointer_describe(const struct field_controls *controls, struct strip *strip);

#endif
