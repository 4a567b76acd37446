/* How a world's levels are read: it describes their text form as tables, and may add a form of its
 * own. */
#ifndef WEASELS_WORLDS_COMMON_LEVEL_READER_H
#define WEASELS_WORLDS_COMMON_LEVEL_READER_H

#include "sim/world.h"
#include "text/words.h"
#include "worlds/common/level_writer.h"

/* A key of [level]. It has one of the two functions, or neither if it is read elsewhere. */
struct level_key {
    const char *name; /* NULL ends a table */
    /* For each line that gives the key, in the order of the file. */
    void (*read)(struct level *level, struct words *value);
    /* Once, before any other line, for a key that they depend on. `entry` is the last line that
     * gives it, or NULL. */
    void (*read_first)(struct level *level, const struct document *document,
                       const struct entry *entry);
    bool cosmetic; /* it does not bear on play, and so is left out of the digest */
};

/* A section other than [level]. */
struct level_section {
    const char *name; /* NULL ends a table */
    /* For each KEY = VALUE line. `reading` is what the world gave to level_read_entries. NULL
     * for a section that is read as a whole, elsewhere. */
    void (*read)(void *reading, const struct entry *entry);
    const char *cosmetic_key; /* or NULL */
    bool verbatim;            /* letter case and spacing count in its values */
    bool cosmetic;            /* none of it bears on play */
    /* Optional: another world's section that an author may try for it, and what to write here. */
    const char *instead_of, *example;
};

struct level_reader {
    const struct world *world;
    size_t level_size;

    /* The text form, chosen by `kind`. `read_text` fills in the rest of a zeroed level whose first
     * keys are read, or adds problems. It may add to the digest. */
    const struct level_key *keys; /* beyond the common ones */
    const struct level_section *sections;
    void (*read_text)(const struct document *document, struct level *level);

    /* Optional: a form of the world's own, which may be binary and carry its own solution. It is
     * chosen by content, whatever the file is called. NULL, and a problem, if it cannot be read. */
    const char *own_ending; /* ".c2m" */
    bool (*recognises)(const char *bytes, size_t size);
    struct level *(*read_own_form)(const char *path, const char *bytes, size_t size,
                                   struct problems *problems);
    const struct level_writer *writer;
};

/* The keys that every world has. */
extern const struct level_key common_level_keys[];

/* NULL for [level], and for a section that the world does not have. */
const struct level_section *level_section_named(const struct level_reader *reader,
                                                const char *name);

/* Hands each line to its key's or its section's function, and reports the unknown ones. */
void level_read_entries(const struct level_reader *reader, const struct document *document,
                        struct level *level, void *reading);

/* Adds a file that the level names to its `sources_digest`. Built-in ones do not count. */
void level_note_source(struct level *level, const struct document *source);

#endif
