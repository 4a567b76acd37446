/* The mouse in a field: pointing, clicking, and drag and drop. */
#ifndef WEASELS_UI_FIELD_GESTURES_H
#define WEASELS_UI_FIELD_GESTURES_H

#include "ui/field/controls.h"

void gestures_handle(struct field_controls *controls, const struct input_event *event,
                     struct point world);

#endif
