/* What the exact search must know of a grid world. */
#ifndef WEASELS_SOLVE_GRID_GAME_H
#define WEASELS_SOLVE_GRID_GAME_H

#include "sim/sim.h"
#include "worlds/common/direction.h"

enum { MOST_PRESSES = 3 };

/* What the player does in one tic. */
struct choice {
    uint8_t keys;    /* a direction_set */
    uint8_t presses; /* a bit for each of the world's other keys */
    bool is_heeded;  /* if not, nothing that is held or pressed in this tic matters */
};

struct searched_game {
    /* Clears all that no rule reads and sets the time back, so that positions which play alike are
     * the same bytes. It leaves the level's clock alone. */
    void (*simplify)(struct sim *sim);
    /* Clears, besides, what rules read but seldom turn on. The result is only compared, never run.
     */
    void (*blur)(struct sim *sim);
    /* Where the state keeps its clock. With more on it a position is never worse. */
    int32_t *(*clock)(struct sim *sim);

    /* Whether keys could matter before this tic ends, and which presses then could. */
    bool (*may_heed)(const struct sim *sim);
    uint32_t (*presses)(const struct sim *sim);
    /* Optional: whether one key at a time all but surely does all that two could. */
    bool (*is_plain)(const struct sim *sim);
    struct command (*hold)(direction_set keys);
    struct command (*press)(int32_t which);
    /* Optional: lets go of any other keys that the given inputs have left down. */
    struct command (*release)(void);

    /* What is still to be collected, and who is still to leave. */
    int32_t (*left_to_do)(const struct sim *sim);
};

extern const struct searched_game burrow_game, cc2_game;

/* NULL for a world that is no grid. */
const struct searched_game *grid_game_of(const struct world *world);

enum { MOST_KEY_CHOICES = 9 << MOST_PRESSES };

/* All that could differ in their outcome, or if `roughly` all that are likely to; the plainest
 * first. Gives how many. */
size_t grid_choices(const struct searched_game *game, const struct sim *sim, bool roughly,
                    struct choice choices[MOST_KEY_CHOICES]);

/* Runs to the end of the tic, with that choice on the next frame. */
void grid_step(const struct searched_game *game, struct sim *sim, struct choice choice);

/* The frame at the end of the tic that the next one is in. */
static inline frame_count next_tic_end(frame_count frame)
{
    return clock_frame(clock_tic(frame + 1), FRAME_THIRD);
}

/* An early frame that is as far into a cycle of so many tics. It is past any frame on which a world
 * does something for being the first. */
static inline frame_count frame_set_back(frame_count frame, int32_t cycle)
{
    frame_count frames = cycle * FRAMES_PER_TIC;
    return frames + frame % frames;
}

#endif
