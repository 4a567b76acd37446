/* A pack of Chip's Challenge 2 levels: a zip or a folder, with or without a C2G script. */
#ifndef WEASELS_PACKS_PACK_H
#define WEASELS_PACKS_PACK_H

#include "lookup/pack_form.h"
#include "packs/c2g.h"
#include "packs/pack_files.h"

struct level;

enum pack_presence { PACK_PRESENT, PACK_MISSING, PACK_OUTSIDE };

struct pack_level {
    char *path; /* within the pack, as the script spells it */
    enum pack_presence presence;
    const struct pack_file *file; /* if it is present */
    int32_t number;
    int32_t repeat; /* 1, unless earlier levels have the same number */
};

struct pack {
    char *path; /* as it was given */
    char *absolute_path;
    char *origin; /* of an installed one, the absolute path that its zip had; or NULL */
    char *title;  /* its script's, or else from its path; safe to print */
    struct pack_files files;
    struct c2g script; /* zeroed if there is none */
    struct pack_level *levels;
    size_t count; /* at least 1 */
};

/* Whether a folder has any level or script in it. */
bool pack_folder_has_any(const char *path);

/* A script stands for its folder. NULL, and a problem, if the pack as a whole is refused; no level
 * is read yet. */
struct pack *pack_open(const char *path, struct problems *problems);
void pack_free(struct pack *pack);

/* What tells it from other packs: its script's title, or else only where it is, or came from. */
const char *pack_identity(const struct pack *pack);

/* What messages call a level's file: "PACK/PATH". To be freed. */
char *pack_level_place(const struct pack *pack, size_t index);

/* NULL, and a problem that names its file, if it is missing or cannot be read. Only one thread may
 * do this at a time. */
struct level *pack_load_level(const struct pack *pack, size_t index, struct problems *problems);

/* Of a level that a pack gave; empty if it names none. */
const char *pack_level_author(const struct level *level);

/* Whether it loads. */
bool pack_can_play(const struct pack *pack, size_t index);

/* The first level after that one which loads, or else the count. */
size_t pack_next_playable(const struct pack *pack, size_t index);

#endif
