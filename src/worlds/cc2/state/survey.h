/* What is worked out once from a level's map, and never changes: links and circuits. */
#ifndef WEASELS_WORLDS_CC2_STATE_SURVEY_H
#define WEASELS_WORLDS_CC2_STATE_SURVEY_H

#include "worlds/cc2/state/cc2_level.h"

enum { NO_CIRCUIT = -1 };

struct cc2_site {
    cell_index link;                   /* what a button works, or NO_CELL */
    direction_set terminals;           /* any makes the cell wired */
    int32_t circuits[DIRECTION_COUNT]; /* of each side, or NO_CIRCUIT */
};

struct cc2_circuit_plan {
    cell_index first_cell;
    int32_t first_member, member_count; /* its gates and listeners, within `members` */
};

struct cc2_survey {
    struct cc2_site *sites; /* for each cell */
    struct cc2_circuit_plan *circuits;
    int32_t circuit_count;
    cell_index *members;
    cell_index *toggles; /* the cells that a green button changes */
    int32_t toggle_count;
    int32_t chip_count, player_count;
};

/* NULL if memory runs out. */
struct cc2_survey *cc2_survey_make(const struct cc2_level *level);
void cc2_survey_free(struct cc2_survey *survey);

#endif
