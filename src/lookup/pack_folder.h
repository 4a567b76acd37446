/* A folder of levels of any world, as its pack.ini arranges them: see weasels-pack(5). */
#ifndef WEASELS_LOOKUP_PACK_FOLDER_H
#define WEASELS_LOOKUP_PACK_FOLDER_H

#include "text/paths.h"

#define PACK_INI "pack.ini"

enum { MOST_FOLDER_LEVELS = 1000, DEEPEST_IN_PACK = 8, NO_CHAPTER = -1, USUAL_PLACE = 100 };

struct folder_level {
    char *file;      /* from the pack's folder: "caves/1.level" */
    char *name;      /* the same, but without the ending .level */
    int32_t chapter; /* an index, or NO_CHAPTER */
};

/* Its texts are never NULL, and are safe to print. */
struct pack_folder {
    char *path;
    char *title; /* or else the folder's name */
    char *author, *description;
    int32_t place; /* among packs, lowest first */
    struct path_list chapters;
    struct folder_level *levels; /* in the order of play */
    size_t count;
};

/* Takes the folder or its pack.ini. Whatever problems it adds, it gives all that it can make out,
 * so that one slip hides no level. NULL only if memory runs out. */
struct pack_folder *pack_folder_open(const char *path, struct problems *problems);
void pack_folder_free(struct pack_folder *pack);

/* The path of a file in it; to be freed, and NULL if memory runs out. */
char *pack_folder_file(const struct pack_folder *pack, const char *file);

/* The title of the chapter that begins with that level, or NULL if none does. */
const char *pack_folder_heading_before(const struct pack_folder *pack, size_t index);

/* Says that the folder or zip has no pack.ini, and shows the least that one holds. */
void pack_ini_ask_for(const char *path, struct problems *problems);

/* For pack_folder_open, once the levels are found: reads the file, and puts them in its order.
 * False if memory runs out. */
bool pack_ini_read(struct pack_folder *pack, const char *path, struct problems *problems);

#endif
