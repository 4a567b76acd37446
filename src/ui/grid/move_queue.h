/* Makes commands out of presses. A press waits until the player can act on it, is held for that
 * one decision, and is let go. Keys that are known to be still down fill the gaps between. */
#ifndef WEASELS_UI_GRID_MOVE_QUEUE_H
#define WEASELS_UI_GRID_MOVE_QUEUE_H

#include "ui/grid/grid_rules.h"

/* Two moves are enough for quick fingers, and too few to run on after they stop. The rest of the
 * room is for dropping and cycling, which take next to no time, and for taps that are known not to
 * be repeats. */
enum { MOST_QUEUED_MOVES = 2, MOVE_QUEUE_ROOM = 6 };

/* One move's worth. With neither keys nor an action, it lets a move's time go by. */
struct queued_move {
    direction_set keys;
    enum grid_action action;
    direction_set joiners; /* keys that were down already, and join it if they still are */
    int64_t pressed_at;
    int64_t lapses_at; /* for a key's repeat, which counts only while more keep coming; or 0 */
    bool tried;        /* on a ride, without success so far */
    bool heard;        /* in one of those tries, the player was steering */
};

/* What the fingers are doing. Most terminals never report a release, and there no key is down. */
struct fingers {
    int64_t now;        /* in microseconds */
    bool take_turns;    /* time waits for each move */
    bool struck;        /* the press in hand is known not to be a repeat */
    direction_set down; /* at most one on each axis */
    direction_set walk; /* those of them that go on moving the player */
};

/* A zeroed queue has nothing to do. */
struct move_queue {
    struct queued_move moves[MOVE_QUEUE_ROOM];
    int32_t count;
    direction_set lean;  /* a key that joins the next press */
    direction_set fresh; /* keys pressed for this player; any other that is down is left over */
    struct queued_move last_press;

    bool has_goal;
    struct point goal;
    struct box goal_view;   /* what was on show when it was clicked */
    struct point step_from; /* these two are of the route's latest step */
    enum direction step_way;

    int32_t player; /* whom the moves are for; NOBODY while control passes */
    frame_count waits_until;
    frame_count helpless_for; /* since the player last had a say */
};

struct move_commands {
    struct command items[2];
    int32_t count;
    const char *refusal; /* of an action that was due; or NULL */
    bool idle;           /* the player could act on this frame, and has nothing to do */
};

void move_queue_press(struct move_queue *queue, struct grid_game game, struct queued_move press,
                      struct fingers fingers);

/* Leaning in the same direction again stops it. */
void move_queue_lean(struct move_queue *queue, enum direction direction);

/* Walks there over harmless ground. False if there is no such route. */
bool move_queue_go_to(struct move_queue *queue, struct grid_game game, struct point goal);

/* The commands for the frame that is about to run. */
struct move_commands move_queue_take(struct move_queue *queue, struct grid_game game,
                                     struct fingers fingers);

#endif
