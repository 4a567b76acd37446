/* A grid level's text, read into cells for the length of one edit. Writing it back changes only the
 * lines that no longer say what the cells hold. It reads any text, whatever its mistakes. */
#ifndef WEASELS_EDIT_GRID_PLAN_H
#define WEASELS_EDIT_GRID_PLAN_H

#include "edit/grid/kit.h"

enum { NO_SYMBOL = -1 };

struct plan_symbol {
    char *name;
    struct square square;
    int32_t line;  /* in [legend], or 0 */
    bool is_sound; /* or else it is unknown, or its line is wrong, and it reads as floor */
    bool is_whole; /* the square holds all its actors */
    bool was_used, is_used;
};

struct plan_cell {
    struct square square;
    int32_t symbol; /* the one that it was written with, or NO_SYMBOL */
    int32_t actor;  /* in a burrow, 1 + the index of the actor that its piece was read as; or 0 */
};

struct plan_row {
    struct ini_line line; /* numbered 0 if it is new */
    bool is_ragged, is_touched;
};

/* A line of a burrow's [objects]. */
struct plan_actor {
    int32_t line;
    struct point at;
    struct piece piece;
};

enum tie_kind { TIE_WIRE, TIE_CLUE, TIE_AREA, TIE_KIND_COUNT };

/* Any other line that names cells. */
struct plan_tie {
    enum tie_kind kind;
    struct ini_line line; /* numbered 0 for a new wire */
    /* A wire's source and target; a clue's hint, twice; an area's first and last cell. */
    struct point ends[2];
    struct point was_at[2];
    int32_t hint_number; /* of a clue that names its hint so, or 0 */
    bool was_sound;      /* one that was not is the author's to mend, and is never dropped */
    bool is_copy, is_gone;
};

/* What went with an edit, besides the cells that it was aimed at. */
struct plan_losses {
    int32_t ties[TIE_KIND_COUNT];
    int32_t actors, tiles; /* cut off; floor and plain wall do not count */
    int32_t ragged_rows;   /* padded or cut to the map's width */
};

struct plan {
    const struct grid_kit *kit;
    char *text; /* a copy */
    struct box bounds;
    struct plan_cell *cells;
    struct plan_row *rows;
    struct box read_bounds; /* where the map that was read now lies */
    struct plan_row *read_rows;

    struct plan_symbol *symbols;
    size_t symbol_count, symbol_capacity;
    int32_t ascii_symbols[128]; /* 1 + the index of each that is one such character, or 0 */
    struct plan_actor *actors;  /* in their order */
    size_t actor_count, actor_capacity;
    struct plan_tie *ties;
    size_t tie_count, tie_capacity;
    struct plan_losses losses;
};

/* It has at least one cell. */
struct plan *plan_read(const struct grid_kit *kit, const char *text);
void plan_free(struct plan *plan);

/* Replaces `*text`, and completes the losses. Call it once. */
void plan_write(struct plan *plan, char **text);

static inline int32_t plan_area(const struct plan *plan)
{
    return plan->bounds.width * plan->bounds.height;
}

static inline struct point plan_place(const struct plan *plan, int32_t index)
{
    return (struct point){index % plan->bounds.width, index / plan->bounds.width};
}

/* The rest take cells that are within its bounds. */
static inline struct plan_cell *plan_at(const struct plan *plan, struct point at)
{
    return &plan->cells[at.y * plan->bounds.width + at.x];
}

void plan_put(struct plan *plan, struct point at, const struct square *square);

/* Whether its symbol is wrong or missing, or it is the last of a row that goes on too far. */
bool plan_is_flawed(const struct plan *plan, struct point at);

int32_t plan_count_actors(const struct plan *plan);

/* The first player: by its line, or else in reading order. False if there is none. */
bool plan_find_player(const struct plan *plan, struct point *at);

/* It lasts until the next is added. */
struct plan_tie *plan_add_tie(struct plan *plan, struct plan_tie tie);

/* Whether the cell can be that end of such a tie. It may be out of bounds. */
bool plan_can_tie(const struct plan *plan, enum tie_kind kind, int32_t end, struct point at);

#endif
