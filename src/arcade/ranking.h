/* From a win to the boards. A win first becomes a file in pending/, which stays until the database
 * has taken it, so that neither a lock, a full database nor a kill can lose it. */
#ifndef WEASELS_ARCADE_RANKING_H
#define WEASELS_ARCADE_RANKING_H

#include "arcade/arcade.h"
#include "arcade/records/scoreboards.h"

/* Gives the file's path, to be freed. On NULL, errno says why. */
char *ranking_post(const struct arcade *arcade, int64_t player, const char *name,
                   const struct sim *run);

enum ruling {
    RULING_ENTERED,
    RULING_REFUSED, /* it is no win of the level as that now is, and the file is set aside */
    RULING_LATER,   /* the database cannot take it now */
};

/* Loads the level afresh, and runs the replay in the file. */
enum ruling ranking_judge(const struct arcade *arcade, const char *path);

/* The same for every file that waits, but one whose level does not load is left for a day. False if
 * the database would not take them all. */
bool ranking_judge_all(const struct arcade *arcade);

/* As scoreboard_load, by the level's name. */
const char *ranking_of_level(const struct arcade *arcade, const char *name,
                             const struct level *level, struct scoreboard *board);

/* As scoreboard_load_overall, of the levels as they are now. */
const char *ranking_overall(const struct arcade *arcade, struct scoreboard *board);

#endif
