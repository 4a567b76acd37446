/* Keeps a draft and its files on disk in step, while other programs may change them too. */
#ifndef WEASELS_EDIT_DRAFT_DISK_H
#define WEASELS_EDIT_DRAFT_DISK_H

#include "edit/draft/draft.h"

/* A level that is not there yet starts from `blank`. NULL, and a problem, if it cannot be read as
 * text; mistakes in the text are no hindrance. */
struct draft *draft_open(const char *path, const char *blank, const char *fence,
                         struct problems *problems);

/* Opens a text file that the level names, or is to name, unless it is open. The path is one that
 * is within the draft's fence. False, and a problem, if it cannot be. */
bool draft_open_file(struct draft *draft, const char *path, size_t *index,
                     struct problems *problems);

/* From the least news to the most. */
enum disk_news { DISK_UNCHANGED, DISK_RELOADED, DISK_MERGED, DISK_CLASHES };

/* Takes in what has changed on disk since the last look, as an edit that can be undone. There
 * must be no unsettled change. */
enum disk_news draft_look_at_disk(struct draft *draft, struct point cursor);

/* The first file that clashes, or NULL. */
const struct draft_file *draft_clash(const struct draft *draft);

enum clash_remedy {
    REMEDY_TAKE_THEIRS, /* as an edit, so that undo brings back the draft's own */
    REMEDY_KEEP_BOTH,   /* what is on disk is first copied to its path_unused_old */
};

/* Ends every clash. On false there is a problem. */
bool draft_end_clashes(struct draft *draft, enum clash_remedy remedy, struct point cursor,
                       struct problems *problems);

/* Writes the files that have changed, but never over a change on disk that it has not taken in.
 * A replay that has been undone is renamed, with a warning. On false there is a problem. */
bool draft_save(struct draft *draft, struct problems *problems);

#endif
