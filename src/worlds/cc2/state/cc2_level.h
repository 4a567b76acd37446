/* A Chip's Challenge 2 level as its file gives it. */
#ifndef WEASELS_WORLDS_CC2_STATE_CC2_LEVEL_H
#define WEASELS_WORLDS_CC2_STATE_CC2_LEVEL_H

#include "sim/level.h"
#include "worlds/cc2/state/tile.h"
#include "worlds/common/dialogue.h"

enum { CC2_LONGEST_SIDE = 255, CC2_USUAL_VIEW = 10, CC2_NARROW_VIEW = 9 };
enum { CC2_MOST_CLUES = CC2_LONGEST_SIDE * CC2_LONGEST_SIDE };

struct cc2_actor_start {
    enum cc2_kind kind;
    cell_index at;
    enum direction facing;
    direction_set arrows;
};

enum cc2_blob_mode { CC2_ONE_PATTERN, CC2_FOUR_PATTERNS, CC2_MANY_PATTERNS, CC2_BLOB_MODE_COUNT };
#define CC2_USUAL_BLOB_MODE CC2_FOUR_PATTERNS

struct cc2_level {
    struct level common;
    struct cc2_tile *tiles;         /* in reading order */
    struct cc2_actor_start *actors; /* in reading order; of two in a cell, the later occupies it */
    size_t actor_count;             /* at most MOST_ACTORS */

    int32_t view_size; /* 10 or 9 */
    bool hides_logic, has_cc1_boots;
    enum cc2_blob_mode blob_mode;

    /* UTF-8 with no control character but '\n'. */
    char *author, *comment, *default_clue; /* never NULL */
    char **clues; /* for the hints in reading order; NULL for one that shows the default */
    size_t clue_count;
    struct dialogue dialogue;

    uint8_t *c2m; /* the .c2m that it was read from, byte for byte; or NULL */
    size_t c2m_size;

    struct cc2_survey *survey; /* from cc2_survey_make, once the rest is read */
};

void cc2_level_free(struct level *common);

/* What the hint cell there shows. */
const char *cc2_level_clue(const struct cc2_level *level, cell_index hint);

static inline int32_t cc2_level_area(const struct cc2_level *level)
{
    return level->common.width * level->common.height;
}

static inline cell_index cc2_index_of(const struct cc2_level *level, struct point place)
{
    return place.y * level->common.width + place.x;
}

static inline struct point cc2_place_of(const struct cc2_level *level, cell_index at)
{
    return (struct point){at % level->common.width, at / level->common.width};
}

#endif
