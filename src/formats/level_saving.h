/* Writes levels, for the worlds that have a writer. */
#ifndef WEASELS_FORMATS_LEVEL_SAVING_H
#define WEASELS_FORMATS_LEVEL_SAVING_H

#include "worlds/common/level_reader.h"

/* NULL if the level's world has none. */
const struct level_writer *level_writer_for(const struct level *level);

/* The reader of the own form that a file's name asks for by its ending, or NULL. */
const struct level_reader *own_form_named_by(const char *path);

/* Atomically. On false there is a problem, and the old file is untouched. */
bool level_save_text(const struct level *level, const char *path, struct problems *problems);

/* Likewise. The solution is a whole take; with NULL it is the one that the level carries. */
bool level_save_own_form(const struct level *level, const struct take *solution, const char *path,
                         struct problems *problems);

#endif
