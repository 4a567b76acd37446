/* The player's own files. Writes are atomic and locked, and a damaged file is set aside. */
#ifndef WEASELS_PROFILE_STORE_H
#define WEASELS_PROFILE_STORE_H

#include <stdio.h>

#include "profile/notices.h"
#include "text/document.h"

enum store_place { STORE_DATA, STORE_CONFIG, STORE_PLACE_COUNT };

struct store {
    char *folders[STORE_PLACE_COUNT]; /* NULL without a home */
    struct notices *notices;          /* where it tells of what goes wrong */
};

/* One INI file. The store checks and writes its first section's heading and `format`. */
struct stored_file {
    enum store_place place;
    const char *name;    /* "progress.ini" */
    const char *section; /* "progress" */
    /* Adds a problem for each fault, and takes nothing unless the document is then sound. */
    void (*read)(void *context, const struct document *document);
    void (*write)(void *context, FILE *out);
    int32_t format; /* 0 for FILE_FORMAT */
    /* Optional. In a save, after `read`: whether the file is to stay as it is after all. */
    bool (*yields)(void *context);
};

/* Creates nothing until there is something to save. */
void store_open(struct store *store, struct notices *notices);
void store_close(struct store *store);

/* Says whether `read` took the file. A missing file is no fault. */
bool store_load(struct store *store, const struct stored_file *file, void *context);

/* Under the lock, calls `read` on what the file holds now, so that another copy's changes can be
 * merged, and then `write`. On false the old file stands and the player has been told. */
bool store_save(struct store *store, const struct stored_file *file, void *context);

/* The rest is for files of other forms. */

/* To be freed. NULL without a home. */
char *store_path(const struct store *store, enum store_place place, const char *name);

/* Makes the folders that a path needs. On false, errno says why. */
bool store_make_folders(const char *path);

/* Locks the folder itself, which a rename leaves in place, until the descriptor is closed. -1, and
 * errno, on failure. */
int store_lock_folder(const char *folder);

/* Renames a damaged file out of the way, and tells the player why. */
bool store_set_aside(struct store *store, const char *path, const char *problem);

/* Whether the file is of a later release's format, which must be left as it is. */
bool store_is_newer(const struct document *document, const char *section, int32_t format);

#endif
