#include "ui/burrow/burrow_mode.h"
#include "ui/field/field_mode.h"
#include "ui/play/mode.h"

const struct play_mode *const play_modes[] = {&field_mode, &burrow_mode, NULL};

const struct play_mode *play_mode_of(const struct world *world)
{
    const struct play_mode *const *mode = play_modes;
    while (mode[1] && (*mode)->world != world)
        mode++;
    return *mode;
}
