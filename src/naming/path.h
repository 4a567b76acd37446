/* Names for parts of the state: actor[3].x, world.killed, cell[4,2], cell[4,2].item, outcome. */
#ifndef WEASELS_NAMING_PATH_H
#define WEASELS_NAMING_PATH_H

#include "naming/moment.h"
#include "naming/name_list.h"
#include "naming/subject.h"

/* The word that a path begins with. */
enum path_root {
    ROOT_ACTOR,
    ROOT_OBJECT,
    ROOT_SCENE,
    ROOT_WORLD,
    ROOT_PIXEL,
    ROOT_CELL,
    ROOT_OUTCOME,
    ROOT_TIC,
    ROOT_FRAME,
    ROOT_PHASE,
    PATH_ROOT_COUNT,
};

const char *path_root_name(enum path_root root);
void path_list_roots(struct name_list *names);

/* False if no root has that name. */
bool path_root_find(const char *name, enum path_root *root);

/* What is typed straight after the root's name: '[', '.' or a space. */
char path_root_follower(enum path_root root);

struct path {
    enum path_root root;
    struct subject subject; /* or NO_SUBJECT */
    struct point point;
    const char *field; /* NULL for a whole record */
};

/* The whole record of an entity. */
struct path path_of_subject(struct subject subject);

/* Whether it names all of an entity or of the world, rather than one value. */
bool path_is_record(const struct path *path);

/* Its punctuation has been spread: "actor 3 x". An id may be `*`, for ANYONE. */
struct path path_parse(struct words *words, const struct world *world);

/* The same, but it must have one value, which a `*` or the whole of `world` has not. */
struct path path_parse_valued(struct words *words, const struct world *world);

/* Visits the path itself; or, for ANYONE, the path of each entity that has the field. */
void path_visit_each(const struct path *path, const struct sim *sim,
                     void (*visit)(void *context, const struct path *path), void *context);

/* Every field that anything under that root has. */
void path_list_fields(enum path_root root, const struct world *world, struct name_list *fields);

/* All that a path can hold. Start it zeroed. */
struct path_values {
    struct name_list names;
    bool numbers, flags;
};

void path_list_values(const struct path *path, const struct sim *sim, struct path_values *values);

struct short_text path_format_name(const struct path *path);

/* The attributes and record that an entity's, a cell's or the world's path leads to, or false. */
bool path_record(const struct path *path, const struct sim *sim, const struct attribute **table,
                 const void **record);

/* False if there is no such entity now, or it lacks the field. A whole entity always reads, as
 * "present" or "gone". */
bool path_read(const struct path *path, const struct moment *moment, struct value *value);

/* Why a path into an entity or a cell has no value. */
struct short_text path_describe_absence(const struct path *path, const struct sim *sim);

#endif
