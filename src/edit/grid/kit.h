/* What the editor needs to know of a grid world: what its cells can hold, and how that is said. */
#ifndef WEASELS_EDIT_GRID_KIT_H
#define WEASELS_EDIT_GRID_KIT_H

#include <stdio.h>

#include "edit/grid/square.h"
#include "sim/sim.h"
#include "text/words.h"

struct brush_list {
    struct listed_brush {
        struct grid_brush brush;
        bool is_variant; /* turning or varying an earlier one gives it */
    } * items;
    size_t count, capacity;
};

void brush_list_add(struct brush_list *list, enum square_layer layer, struct square square,
                    bool is_variant);

enum { MOST_FACETS = 16, MOST_FACET_VALUES = 128 };

/* One byte of a square, as a row of a form. */
struct square_facet {
    const char *label; /* NULL ends a table */
    const char *about;
    size_t offset;
    const char *(*name)(int32_t value);           /* NULL for a value that it cannot have */
    bool (*applies)(const struct square *square); /* NULL: always */
};

#define FACET_OF(member) offsetof(struct square, member)

/* Gives the square another form of one of its layers, if that has any. */
typedef void square_change(struct square *square, enum square_layer layer);

struct grid_kit {
    const struct world *world;
    int32_t longest_side;
    uint8_t wall;     /* the plain one, which shares its cell with nothing unless it is told to */
    uint32_t players; /* a bit for each kind */
    struct piece player; /* the usual one */
    const struct square_facet *facets;

    void (*list_brushes)(struct brush_list *list);
    /* The built-in symbols, from 0. False past the last. */
    bool (*built_in)(int32_t index, struct character_text *name, struct square *square);
    void (*put_words)(FILE *stream, const struct square *square);
    /* Only for a world that has a [legend], whose symbols then give the actors and wires too.
     * False if the square has more actors than can be held; it gets the topmost. */
    bool (*parse)(struct words *words, struct square *square);

    /* Drops what the square's terrain or actor cannot have. */
    void (*settle)(struct square *square);
    square_change *turn, *vary;
    /* Makes a terrain follow a stroke, which came in going one way and leaves going another. */
    void (*steer)(struct square *square, enum direction in, enum direction out);
};

extern const struct grid_kit burrow_kit, cc2_kit;

static inline bool kit_has_legend(const struct grid_kit *kit)
{
    return kit->parse != NULL;
}

static inline bool kit_is_player(const struct grid_kit *kit, const struct square *square)
{
    return square->piece_count > 0 && kit->players >> square->pieces[0].kind & 1;
}

struct square_words {
    char text[512];
};

struct square_words kit_words(const struct grid_kit *kit, const struct square *square);

/* The result is always a square that a level can have. */
void kit_paint(const struct grid_kit *kit, struct square *square, const struct grid_brush *brush);

/* Applies it to the topmost layer that it changes. False if there is none. */
bool kit_change_top(const struct grid_kit *kit, struct square *square, square_change *change);

/* The next in a run of values that goes round, or the value itself if it is in none of them. A run
 * whose `last` is 0 ends the list. */
struct value_run {
    uint8_t first, last;
};
uint8_t value_after(const struct value_run *runs, uint8_t value);

/* For tables of facets. */
const char *facet_direction(int32_t value);
bool square_has_actor(const struct square *square);

/* The actor's kind has one more value, NO_ACTOR. */
enum { NO_ACTOR = MOST_FACET_VALUES - 1 };
int32_t facet_get(const struct square_facet *facet, const struct square *square);
const char *facet_name(const struct square_facet *facet, int32_t value);
void facet_set(const struct grid_kit *kit, const struct square_facet *facet, struct square *square,
               int32_t value);

#endif
