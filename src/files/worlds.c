#include "files/worlds.h"

#include "burrow/burrow.h"
#include "field/field.h"
#include "files/burrow_file.h"
#include "files/field_file.h"

const struct level_reader level_readers[] = {
    {&field_world, sizeof(struct field_level), field_file_read},
    {&burrow_world, sizeof(struct burrow_level), burrow_file_read},
    {0},
};
