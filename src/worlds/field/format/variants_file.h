/* Reads a .variants file. Each function says whether it found no problem, and only then leaves
 * anything for variants_free. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_VARIANTS_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_VARIANTS_FILE_H

#include "text/document.h"
#include "worlds/field/level/variants.h"

bool variants_read(const struct document *document, struct variants *variants);
bool variants_load_builtin(struct variants *variants, struct problems *problems);

#endif
