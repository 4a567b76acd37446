/* The page of help for a field whose herd is tended. */
#ifndef WEASELS_UI_FIELD_RANCH_HELP_H
#define WEASELS_UI_FIELD_RANCH_HELP_H

#include "ui/play/run/mode.h"
#include "worlds/field/level/field_level.h"

/* NULL for any other. */
const struct help_sheet *ranch_help(const struct field_level *level);

#endif
