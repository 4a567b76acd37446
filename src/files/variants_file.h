/* Reads a .variants file. Each function says whether it found no problem. */
#ifndef WEASELS_FILES_VARIANTS_FILE_H
#define WEASELS_FILES_VARIANTS_FILE_H

#include "field/variants.h"
#include "files/document.h"

bool variants_read(const struct document *document, struct variants *variants);
bool variants_load(struct variants *variants, const char *path, struct problems *problems);
bool variants_load_builtin(struct variants *variants, struct problems *problems);

#endif
