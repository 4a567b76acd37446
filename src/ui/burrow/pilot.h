/* Makes `hold` and `swap` commands out of presses, since terminals never report a key's release.
 * A press waits until the keeper can act on it, is held for that one decision, and is let go. */
#ifndef WEASELS_UI_BURROW_PILOT_H
#define WEASELS_UI_BURROW_PILOT_H

#include "worlds/burrow/state/burrow.h"

/* Enough for quick fingers, and too few to run on after they stop. */
enum { MOST_ORDERS = 2 };

/* One move's worth. With neither keys nor a swap, it lets a move's time go by. */
struct order {
    direction_set keys;
    bool swap;
    int64_t lapses_at; /* for a key's repeat, which counts only while more keep coming; or 0 */
    bool tried;        /* on a force floor, without success so far */
};

/* A zeroed pilot has nothing to do. Times are in microseconds. */
struct pilot {
    struct order orders[MOST_ORDERS];
    int32_t order_count;
    direction_set lean; /* a key that joins the next press */
    struct order last_press;
    int64_t pressed_at;
    bool has_goal;
    struct point goal;
    int32_t keeper; /* whom the orders are for; NOBODY while control passes */
    frame_count waits_until;
};

struct pilot_commands {
    struct command items[2];
    int32_t count;
    bool idle; /* the keeper could act on this frame, and has nothing to do */
};

void pilot_press(struct pilot *pilot, const struct burrow *burrow, struct order press, int64_t now);

/* Leaning the same way again stops it. */
void pilot_lean(struct pilot *pilot, enum direction direction);

/* Walks there over harmless ground. False if there is no such route. */
bool pilot_go_to(struct pilot *pilot, const struct burrow *burrow, struct point goal);

/* The commands for the frame that is about to run. */
struct pilot_commands pilot_steer(struct pilot *pilot, const struct burrow *burrow, int64_t now);

#endif
