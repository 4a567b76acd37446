/* Reads a C2G script, once from top to bottom, for a pack's title, order and story. */
#ifndef WEASELS_PACKS_C2G_H
#define WEASELS_PACKS_C2G_H

#include "text/problems.h"

enum { C2G_MOST_MIB = 1, MOST_PACK_LEVELS = 10000, HIGHEST_LEVEL_NUMBER = 999999 };

struct c2g_map {
    char *path; /* from the script's folder, as pack_path_join gives it */
    int32_t number;
};

/* Stands in a page for the player's score, which only the game knows. */
enum { C2G_SCORE_MARK = '\1' };

struct c2g_page {
    char *text;    /* safe to print, but for its line ends and marks */
    size_t before; /* the index of the map that follows, or their count */
};

struct c2g {
    char *title; /* safe to print; NULL if there is none */
    struct c2g_map *maps;
    size_t map_count, map_capacity;
    struct c2g_page *pages;
    size_t page_count, page_capacity;
};

/* `path` names it in messages. False, with a problem and nothing to free, if it is refused. */
bool c2g_parse(struct c2g *script, const char *path, const char *bytes, size_t size,
               struct problems *problems);
void c2g_free(struct c2g *script);

#endif
