/* The questions that the controls ask of a grid world. */
#ifndef WEASELS_UI_GRID_GRID_RULES_H
#define WEASELS_UI_GRID_GRID_RULES_H

#include "sim/sim.h"
#include "worlds/common/dialogue.h"
#include "worlds/common/direction.h"

/* In frames. */
enum { GRID_WALK_FRAMES = 12, GRID_SLIDE_FRAMES = 6 };

enum grid_action { GRID_NO_ACTION, GRID_SWAP, GRID_DROP, GRID_CYCLE };

/* The one whom the keys move. */
struct grid_player {
    int32_t id;
    struct point cell; /* during a move, the new one */
    enum direction facing;
    bool is_at_rest;
    bool is_sliding;
    bool rides;     /* on a slide that a key may override, such as a force floor's */
    bool is_pinned; /* it rides, but is getting nowhere */
    bool steers;    /* at rest, it would heed a direction */
};

struct grid_rules {
    /* False if there is none. */
    bool (*find_player)(const struct sim *sim, struct grid_player *player);
    /* The directions that the last `hold` left down. */
    direction_set (*held)(const struct sim *sim);
    /* Why the action would do nothing, as a sentence; or NULL. */
    const char *(*refusal)(const struct sim *sim, enum grid_action action);
    /* Whether a step there would be wasted on something that is about to go, such as a splash. */
    bool (*is_clearing)(const struct sim *sim, struct point cell);

    /* The cells on show. The next three go by what can be seen, and give no secret away. */
    struct box (*view)(const struct sim *sim);
    bool (*shows_player)(const struct sim *sim, struct point cell);
    /* Whether a route may take this step, if only as its last. No plain wall is open. */
    bool (*is_open)(const struct sim *sim, struct point from, enum direction way);
    /* Whether the player can cross it, and not push, slide, switch, spend or come to harm. */
    bool (*is_harmless)(const struct sim *sim, struct point cell);

    const struct conversation *(*conversation)(const struct sim *sim);

    struct command (*hold_command)(direction_set directions);
    struct command (*action_command)(enum grid_action action);

    const char *player_noun; /* "keeper" */
    bool has_tools;          /* to drop and cycle */
};

/* A running level, and its world's answers. */
struct grid_game {
    const struct grid_rules *rules;
    const struct sim *sim;
};

#endif
