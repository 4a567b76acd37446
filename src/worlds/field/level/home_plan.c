#include "worlds/field/level/home_plan.h"

#include "base/array.h"
#include "base/table.h"

#define AS_NAME(tool, kind, name, type) name,

const char *const ware_names[] = {"land",
                                  "apple-tree",
                                  "berry-tree",
                                  "plum-tree",
                                  "pear-tree",
                                  "melon-tree",
                                  PLACED_TOOLS(AS_NAME) "shotgun",
                                  NULL};
NAMES_END(ware_names, WARE_COUNT);
