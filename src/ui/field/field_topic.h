/* What the field guide opens on. */
#ifndef WEASELS_UI_FIELD_FIELD_TOPIC_H
#define WEASELS_UI_FIELD_FIELD_TOPIC_H

#include "ui/field/controls.h"

/* What is carried or pointed at, or else the chosen tool, or else the ground under the cursor.
 * NULL if there is none of these. The preview must be up to date. */
const char *field_topic(const struct field_controls *controls);

#endif
