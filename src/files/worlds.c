#include "files/worlds.h"

#include "field/field.h"
#include "files/field_file.h"

const struct level_reader level_readers[] = {
    {&field_world, sizeof(struct field_level), field_file_read},
    {0},
};
