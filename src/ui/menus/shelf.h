/* The levels of one campaign. A level's file is read only when it is shown. */
#ifndef WEASELS_UI_MENUS_SHELF_H
#define WEASELS_UI_MENUS_SHELF_H

#include "profile/progress.h"

struct shelf_level {
    char *name;
    char *title; /* NULL until it has been looked at */
    int32_t par;
    bool broken;
};

struct shelf {
    struct shelf_level *levels;
    int32_t count;
};

/* The levels whose names begin so: "fields/". */
struct shelf shelf_open(const char *prefix);
void shelf_close(struct shelf *shelf);

/* Reads the level's title and par, which is much quicker than loading it. */
struct shelf_level *shelf_look(const struct shelf *shelf, int32_t index);

int32_t shelf_count_won(const struct shelf *shelf, const struct progress *progress);

/* The title of any level, or else its file's name. To be freed. */
char *level_title_of(const char *name);

#endif
