#include "formats/worlds.h"

#include "base/array.h"
#include "worlds/burrow/format/burrow_file.h"
#include "worlds/cc2/format/cc2_file.h"
#include "worlds/field/format/field_file.h"

const struct level_reader *const level_readers[] = {&field_reader, &burrow_reader, &cc2_reader,
                                                    NULL};
_Static_assert(COUNT_OF(level_readers) <= MOST_WORLDS + 1, "raise MOST_WORLDS");
