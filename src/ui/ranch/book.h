/* The recipe book: every variant, with those not yet hatched as shadows and clues. */
#ifndef WEASELS_UI_RANCH_BOOK_H
#define WEASELS_UI_RANCH_BOOK_H

#include "ui/app/app.h"
#include "worlds/field/state/field.h"

/* The recipe book of the field's variants. */
void book_open(struct app *app, const struct field *field);

#endif
