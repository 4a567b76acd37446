/* A field's part in the hint "from here": the members of a `struct play_mode`. */
#ifndef WEASELS_UI_FIELD_FIELD_ADVICE_H
#define WEASELS_UI_FIELD_FIELD_ADVICE_H

#include "ui/play/run/mode.h"

bool field_advise(void *context, struct sim *sim, struct input_span found, struct advice *advice);
void field_point_out(void *context, const struct advice *advice);

#endif
