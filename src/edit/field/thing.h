/* A line of a field that puts something somewhere: a shape, an image, a prop, an object or a
 * scene's area. It is read from the text, so that one with a mistake can still be moved. */
#ifndef WEASELS_EDIT_FIELD_THING_H
#define WEASELS_EDIT_FIELD_THING_H

#include "edit/text/source.h"
#include "worlds/field/level/kinds.h"
#include "worlds/field/terrain/landscape.h"

/* From the one that is least likely to be meant, where several overlap. */
enum thing_class { CLASS_SHAPE, CLASS_IMAGE, CLASS_AREA, CLASS_PROP, CLASS_OBJECT };

/* How its line gives its place. */
enum thing_form {
    THING_SPOT,    /* X Y */
    THING_BOX,     /* X Y WIDTH HEIGHT */
    THING_POLYGON, /* X Y X Y ... */
    THING_LINE,    /* the same, from left to right */
};

/* What a line's section and key make it. */
struct thing_type {
    enum thing_class class;
    enum thing_form form;
    enum landform landform; /* of a shape */
    enum field_kind kind;   /* of an object */
};

struct thing {
    struct thing_type type;
    int32_t line;
    char key[24];
    int32_t first_number, number_count; /* among the words of its value, as that stands */
    /* A box has its top left corner, and the one just past its bottom right. */
    struct point points[MOST_CORNERS];
    int32_t point_count;
};

/* False if no such line has a place. */
bool thing_type_of(const char *section, const char *key, struct thing_type *type);
const char *thing_section(enum thing_class class);
int32_t thing_fewest_points(enum thing_form form);

/* False if the line is no thing, or its numbers cannot be read. */
bool thing_read(const struct source_entry *entry, struct thing *thing);
bool thing_at_line(const char *text, int32_t line, struct thing *thing);

/* Gives its line these points, changing only the numbers that differ. A shape with too few has its
 * last one repeated. */
void thing_write(char **text, struct thing *thing);

/* "rect", "oak", "troll.png" */
struct short_text thing_name(const char *text, const struct thing *thing);

/* Of its points alone. */
struct box thing_extent(const struct thing *thing);

/* Whether a shape takes in any of those pixels, whatever it then does to them. */
bool thing_shape_touches(const struct source_entry *entry, const struct thing *thing,
                         struct box pixels);

/* The word after its numbers that is among `names`, or -1. A name that it is given does not count.
 */
int32_t thing_find_word(const char *text, const struct thing *thing, const char *const *names);

/* Puts `word` in place of those; with NULL, takes them away. */
void thing_set_word(char **text, const struct thing *thing, const char *const *names,
                    const char *word);

/* What follows `named` in an object's line; it is empty if nothing does. */
struct text_span thing_given_name(const char *text, const struct thing *thing);
/* NULL takes it away. */
void thing_set_given_name(char **text, const struct thing *thing, const char *name);

/* The line of the next pair in its section (1) or the one before (-1), or 0. */
int32_t thing_neighbour(const char *text, const struct thing *thing, int32_t way);

#endif
