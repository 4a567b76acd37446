/* A level while it is edited: the text of its files, and every edit to them. The text is all that
 * is kept, so what an edit does not touch cannot change. */
#ifndef WEASELS_EDIT_DRAFT_DRAFT_H
#define WEASELS_EDIT_DRAFT_DRAFT_H

#include "edit/text/change.h"
#include "worlds/common/level_reader.h"

/* Any others are files that the level names, such as scenes. */
enum { DRAFT_LEVEL, DRAFT_REPLAY, MOST_DRAFT_FILES = 128 };

/* An empty text stands for no file. */
struct draft_file {
    char *path;
    char *text;     /* as it is being changed; see edit/text/source.h */
    char *settled;  /* as the last whole edit left it */
    char *saved;    /* as it is on disk, so far as has been taken in */
    uint64_t stamp; /* the path_stamp of what was there at the last look */
    bool clashes;   /* it has since been changed on disk, in a way that cannot be merged */
};

/* One file's part of an edit. */
struct draft_step {
    size_t file;
    struct text_change change;
    char *label;         /* "move the exit"; only the last step of an edit has one */
    struct point cursor; /* where the edit was made */
};

struct draft {
    struct draft_file files[MOST_DRAFT_FILES];
    size_t file_count;
    bool is_new;                         /* the level is a template that has not been written yet */
    const struct level_reader *own_form; /* of a level that is not text on disk, or NULL */
    char *fence;                         /* the folder that it may name no file outside, or NULL */
    struct draft_step *steps;
    size_t steps_done, step_count, step_capacity; /* the rest have been undone */
};

/* With no files yet; disk.h opens them. */
struct draft *draft_new(const char *fence);
/* One that stands for no file on disk. */
struct draft *draft_of_texts(const char *name, const char *level, const char *replay);
void draft_free(struct draft *draft);

/* Adds an empty file, and gives its index. There must be room. */
size_t draft_add_file(struct draft *draft, const char *path);
void draft_drop_last_file(struct draft *draft);

/* Its index, or `file_count` if it is not open. */
size_t draft_find_file(const struct draft *draft, const char *path);

static inline char **draft_level_text(struct draft *draft)
{
    return &draft->files[DRAFT_LEVEL].text;
}

void draft_set_text(struct draft *draft, size_t file, const char *text);

/* Makes one edit of all that has changed since the last, and says whether anything had. */
bool draft_settle(struct draft *draft, const char *label, struct point cursor);

/* Drops those changes instead. */
void draft_revert(struct draft *draft);

/* These drop them too. Each gives the last step of the edit, or NULL if there is none. */
const struct draft_step *draft_undo(struct draft *draft);
const struct draft_step *draft_redo(struct draft *draft);

/* Undo has gone back to before the draft made this file. Other levels may name it by now, so
 * whatever is on disk is left alone. */
bool draft_has_let_go(const struct draft *draft, size_t file);

bool draft_file_is_unsaved(const struct draft *draft, size_t file);
bool draft_is_unsaved(const struct draft *draft);

/* It differs whenever any text does, settled or not. */
uint64_t draft_edition(const struct draft *draft);

#endif
