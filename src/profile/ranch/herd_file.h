/* The home ranch's save: a section for each triceratops and egg. docs/ranch.md shows one. */
#ifndef WEASELS_PROFILE_RANCH_HERD_FILE_H
#define WEASELS_PROFILE_RANCH_HERD_FILE_H

#include <stdio.h>

#include "profile/ranch/herd_list.h"
#include "text/document.h"

/* The list is empty unless the document is sound afterwards. */
struct herd_list herd_file_read(const struct document *document, const struct field_level *level);

/* Writes what follows the [ranch] section. */
void herd_file_write(const struct herd_list *herd, const struct variants *variants, FILE *out);

#endif
