/* The kinds of level that there are, and how each is read. */
#ifndef WEASELS_FORMATS_WORLDS_H
#define WEASELS_FORMATS_WORLDS_H

#include "text/document.h"
#include "sim/world.h"

/* level_file.c reads these, in [level], for every world. */
#define COMMON_LEVEL_KEYS "format", "kind", "title", "hint", "time", "par"
enum { COMMON_LEVEL_KEY_COUNT = 6 };

struct level_reader {
    const struct world *world; /* NULL ends the table */
    size_t level_size;
    /* Fills in the rest of a zeroed level whose common keys are read, or adds problems. It reports
     * unknown sections and keys, and may add to the digest. */
    void (*read)(const struct document *document, struct level *level);
};

/* The first is the kind of a level that names none. */
extern const struct level_reader level_readers[];

#endif
