/* ranch.ini, the home ranch's save. weasels-ranch(5) gives its form. */
#ifndef WEASELS_PROFILE_RANCH_RANCH_FILE_H
#define WEASELS_PROFILE_RANCH_RANCH_FILE_H

#include "text/document.h"
#include "worlds/field/home/keepsake.h"
#include <stdio.h>
#include <time.h>

enum { RANCH_FORMAT = 2 };

struct ranch_file {
    int32_t format;
    int32_t visit; /* counts the times that it has been opened */
    time_t left;   /* the moment that the rest describes; 0 if it is not known */
    struct keepsake keepsake;
};

/* The level takes any new names. Unless the document is sound
 * afterwards, the file is only to be freed. */
struct ranch_file ranch_file_read(const struct document *document, struct field_level *level);

/* That figure alone; 0 if it has none. */
int32_t ranch_file_visit(const struct document *document);

/* Writes what follows `format`. */
void ranch_file_write(const struct ranch_file *file, const struct variants *variants, FILE *out);

#endif
