/* The sections of ranch.ini that each hold an animal, an egg, a tree, a fruit or a tool. */
#ifndef WEASELS_PROFILE_RANCH_THING_SECTIONS_H
#define WEASELS_PROFILE_RANCH_THING_SECTIONS_H

#include "text/document.h"
#include "worlds/field/level/field_level.h"
#include <stdio.h>

/* The heading is the name of the kind. Problems go to the document. */
struct placement thing_section_read(const struct entry *heading, enum field_kind kind,
                                    struct field_level *level);
void thing_section_write(const struct placement *thing, const struct variants *variants, FILE *out);

#endif
