#include "formats/worlds.h"

#include "worlds/burrow/state/burrow.h"
#include "worlds/field/state/field.h"
#include "worlds/burrow/format/burrow_file.h"
#include "worlds/field/format/field_file.h"

const struct level_reader level_readers[] = {
    {&field_world, sizeof(struct field_level), field_file_read},
    {&burrow_world, sizeof(struct burrow_level), burrow_file_read},
    {0},
};
