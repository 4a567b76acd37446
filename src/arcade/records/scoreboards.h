/* Each player's best proved win of each version of each level, and the boards that these make.
 * Texts that are given back are as in accounts.h. */
#ifndef WEASELS_ARCADE_RECORDS_SCOREBOARDS_H
#define WEASELS_ARCADE_RECORDS_SCOREBOARDS_H

#include "arcade/records/accounts.h"
#include "sim/sim.h"

#define POINTS_RULE                                                                                \
    "A level won earns 10 points, and 5, 3 or 1 more for first, second or third place."

/* It differs whenever the level plays differently. Empty for NULL, a level that is gone. */
struct short_text level_version(const struct level *level);

struct score_row {
    struct account account;
    int32_t place; /* equals share one */

    /* On a level's board. */
    int64_t entry;
    int32_t score, tics;
    time_t won_at;

    /* On the overall one. */
    int32_t points, levels, firsts;
};

/* Start it zeroed. Loading replaces it, with no rows on failure. */
struct scoreboard {
    struct score_row *rows;
    size_t count, capacity;
};

/* Of that version of the level which has the name. */
const char *scoreboard_load(struct scoreboard *board, struct database *database,
                            const char *lasting_name, const struct level *level);

/* Of the versions that the levels had when they were last won or reviewed. */
const char *scoreboard_load_overall(struct scoreboard *board, struct database *database);

void scoreboard_free(struct scoreboard *board);

/* NULL if that player has no row. */
const struct score_row *scoreboard_find(const struct scoreboard *board, int64_t player);

struct proved_win {
    int64_t player;
    const char *name, *lasting_name;
    /* A player can make such a level easy, and in any number of versions. So it earns no points,
     * and keeps no entry of an old version. */
    bool is_published;
    const struct sim *run;
    time_t won_at;
    const char *replay;
};

/* It is dropped if its player has a better one, or has been removed. It fails rather than
 * wait long for a lock. */
const char *scoreboards_enter(struct database *database, const struct proved_win *win);

/* The text of an entry's replay, to be freed; or NULL. */
char *scoreboards_replay(struct database *database, int64_t entry);

/* Unless it was last done at this `stamp`, which changes when any level's files do: loads each
 * level that earns points, to learn its present version. */
void scoreboards_review(struct database *database, uint64_t stamp);

#endif
