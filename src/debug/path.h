/* Names for parts of the state: actor[3].x, world.killed, cell[4,2], outcome. */
#ifndef WEASELS_DEBUG_PATH_H
#define WEASELS_DEBUG_PATH_H

#include "debug/moment.h"
#include "debug/name_list.h"
#include "debug/value.h"

/* The first three are the families. */
enum path_root {
    ROOT_WORLD = FAMILY_COUNT,
    ROOT_PIXEL,
    ROOT_CELL,
    ROOT_OUTCOME,
    ROOT_TIC,
    ROOT_FRAME,
    ROOT_PHASE,
};

extern const char *const path_roots[];

struct path {
    int32_t root;           /* indexes path_roots */
    struct subject subject; /* or NO_SUBJECT */
    struct point point;
    const char *field; /* NULL for a whole record */
};

/* Its punctuation has been turned into spaces: "actor 3 x". */
struct path path_parse(struct words *words, const struct world *world);
/* The same, but it must have a value, which the whole of `world` has not. */
struct path path_parse_valued(struct words *words, const struct world *world);

/* Every field that anything under that root has. */
void path_list_fields(int32_t root, const struct world *world, struct name_list *fields);

/* Every name that the path can hold; false if it holds numbers, or the names are not tabled. */
bool path_list_values(const struct path *path, const struct world *world, struct name_list *values);

struct short_text path_format_name(const struct path *path);

/* The attributes and the record that an entity's or the world's path leads to, or false. */
bool path_record(const struct path *path, const struct sim *sim, const struct attribute **table,
                 const void **record);

/* False if there is no such entity now, or it lacks the field. A whole entity always reads, as
 * "present" or "gone". */
bool path_read(const struct path *path, const struct moment *moment, struct value *value);

#endif
