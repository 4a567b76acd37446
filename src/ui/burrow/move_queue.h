/* Makes `hold` and `swap` commands out of presses, since terminals never report a key's release.
 * A press waits until the keeper can act on it, is held for that one decision, and is let go. */
#ifndef WEASELS_UI_BURROW_MOVE_QUEUE_H
#define WEASELS_UI_BURROW_MOVE_QUEUE_H

#include "worlds/burrow/state/burrow.h"

/* Enough for quick fingers, and too few to run on after they stop. */
enum { MOST_QUEUED_MOVES = 2 };

/* One move's worth. With neither keys nor a swap, it lets a move's time go by. */
struct queued_move {
    direction_set keys;
    bool swap;
    int64_t lapses_at; /* for a key's repeat, which counts only while more keep coming; or 0 */
    bool tried;        /* on a force floor, without success so far */
};

/* A zeroed queue has nothing to do. Times are in microseconds. */
struct move_queue {
    struct queued_move moves[MOST_QUEUED_MOVES];
    int32_t count;
    direction_set lean; /* a key that joins the next press */
    struct queued_move last_press;
    int64_t pressed_at;
    bool has_goal;
    struct point goal;
    int32_t keeper; /* whom the moves are for; NOBODY while control passes */
    frame_count waits_until;
};

struct move_commands {
    struct command items[2];
    int32_t count;
    bool idle; /* the keeper could act on this frame, and has nothing to do */
};

void move_queue_press(struct move_queue *queue, const struct burrow *burrow,
                      struct queued_move press, int64_t now);

/* Leaning in the same direction again stops it. */
void move_queue_lean(struct move_queue *queue, enum direction direction);

/* Walks there over harmless ground. False if there is no such route. */
bool move_queue_go_to(struct move_queue *queue, const struct burrow *burrow, struct point goal);

/* The commands for the frame that is about to run. */
struct move_commands move_queue_take(struct move_queue *queue, const struct burrow *burrow,
                                     int64_t now);

#endif
