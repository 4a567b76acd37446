/* What `weasels install` notes in the folder of a Chip's Challenge 2 pack: where its zip was, and
 * each level's file, by which the library finds NAME:12 without reading the script. Strings that
 * are returned are to be freed. */
#ifndef WEASELS_LOOKUP_RECEIPT_H
#define WEASELS_LOOKUP_RECEIPT_H

#include <stdbool.h>
#include <stdio.h>

/* No hidden file is taken from a zip, so a pack cannot bring its own. */
#define RECEIPT_FILE ".receipt"

/* The zip's absolute path comes first. `number` is "12" or "12.2". False if memory runs out. */
bool receipt_write_origin(FILE *out, const char *origin);
bool receipt_write_level(FILE *out, const char *number, const char *file);

/* NULL unless it is the folder of such a pack. */
char *receipt_origin(const char *folder);

/* The path of NAME:12, or NULL if there is no such level. */
char *receipt_find_level(const char *name);

#endif
