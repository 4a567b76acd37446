#include "ui/modes.h"

#include "ui/burrow/burrow_mode.h"
#include "ui/cc2/cc2_mode.h"
#include "ui/field/field_mode.h"

const struct play_mode *const play_modes[] = {&field_mode, &burrow_mode, &cc2_mode, NULL};
