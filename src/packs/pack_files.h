/* The files in a zip or under a folder, by their paths within it. */
#ifndef WEASELS_PACKS_PACK_FILES_H
#define WEASELS_PACKS_PACK_FILES_H

#include "text/problems.h"

enum { MOST_PACK_FILES = 100000 };

struct pack_file {
    char *path;
    char *folded;   /* by pack_path_fold */
    uint64_t index; /* in its zip */
    uint64_t size;  /* as its zip states it, unpacked; 0 in a folder that was listed */
    bool leaves;    /* it is a link to a file or a folder outside */
};

/* Start it zeroed, and close it whether or not it opens. */
struct pack_files {
    char *root;      /* the zip or the folder */
    struct zip *zip; /* NULL for a folder */
    struct pack_file *items;
    size_t count, capacity;
    bool has_links_out;
};

/* On false there is a problem. */
bool pack_files_open(struct pack_files *files, const char *root, bool is_zip,
                     struct problems *problems);
void pack_files_close(struct pack_files *files);

/* The file with exactly that path, or else one that differs in letter case, or NULL. */
const struct pack_file *pack_files_find(const struct pack_files *files, const char *path);

/* The outermost pack.ini, in any letter case, or NULL. */
const struct pack_file *pack_files_find_ini(const struct pack_files *files);

/* Whether a path climbs out of the pack, or passes through a link that does. */
bool pack_files_left_by(const struct pack_files *files, const char *path);

/* Whether its name ends so, and it is not the twin that macOS adds to a file. */
bool pack_file_is(const struct pack_file *file, const char *ending);

/* "ROOT/PATH", to be freed: what messages call a file, and in a folder where it is. */
char *pack_files_place(const struct pack_files *files, const char *path);

/* As file_read. */
char *pack_files_read(const struct pack_files *files, const struct pack_file *file, size_t most_mib,
                      size_t *size, struct problems *problems);

/* The rest is for making such a list. */

/* Takes the path over, and fills in `folded`. */
void pack_files_add(struct pack_files *files, struct pack_file file);
void pack_files_sort(struct pack_files *files);

bool folder_files_list(struct pack_files *files, struct problems *problems);
bool zip_files_open(struct pack_files *files, struct problems *problems);
bool zip_files_list(struct pack_files *files, struct problems *problems);
char *zip_files_read(struct zip *zip, const struct pack_file *file, const char *place,
                     struct problems *problems);
void zip_files_close(struct zip *zip);

#endif
