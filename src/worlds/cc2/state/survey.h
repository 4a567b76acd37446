/* What is worked out once from a level's map, and never changes: links and circuits. */
#ifndef WEASELS_WORLDS_CC2_STATE_SURVEY_H
#define WEASELS_WORLDS_CC2_STATE_SURVEY_H

#include "worlds/cc2/state/cc2_level.h"

enum { NO_CIRCUIT = -1, NO_MORE_MEMBERS = -1 };

struct cc2_site {
    cell_index link;                   /* what a button works, or NO_CELL */
    direction_set terminals;           /* any makes the cell wired */
    int32_t circuits[DIRECTION_COUNT]; /* of each side, or NO_CIRCUIT */
};

struct cc2_circuit_plan {
    cell_index first_cell;
    int32_t first_member;
};

/* A gate or a listener, in its circuit's list. */
struct cc2_member {
    cell_index at;
    int32_t next;
};

struct cc2_survey {
    struct cc2_site *sites; /* for each cell */
    struct cc2_circuit_plan *circuits;
    int32_t circuit_count;
    struct cc2_member *members;
    int32_t member_count;
    cell_index *toggles; /* the cells that a green button changes */
    int32_t toggle_count;
    int32_t chip_count, player_count;
};

/* NULL if memory runs out. */
struct cc2_survey *cc2_survey_make(const struct cc2_level *level);
void cc2_survey_free(struct cc2_survey *survey);

/* The next cell that way, where the map's left and right edges join as rows do in reading; or
 * NO_CELL. Wires and hooks reach so. */
static inline cell_index cc2_next_in_reading(const struct cc2_level *level, cell_index at,
                                             enum direction way)
{
    cell_index next = at + cc2_index_of(level, point_moved((struct point){0, 0}, way, 1));
    return next >= 0 && next < cc2_level_area(level) ? next : NO_CELL;
}

#endif
