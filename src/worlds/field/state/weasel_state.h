/* A weasel. Its timer counts tics. */
#ifndef WEASELS_WORLDS_FIELD_STATE_WEASEL_STATE_H
#define WEASELS_WORLDS_FIELD_STATE_WEASEL_STATE_H

#include "worlds/field/state/actor.h"

enum {
    WEASEL_WIDTH = 7,
    WEASEL_HEIGHT = 12,
    WEASEL_CENTRE = 6,   /* above its feet */
    BALLOON_HEIGHT = 22, /* the middle of a balloon or umbrella, above its feet */
};

enum weasel_state {
    WEASEL_WALKING,
    WEASEL_FALLING,
    WEASEL_FLOATING,
    WEASEL_BALLOONING,
    WEASEL_FLYING,
    WEASEL_BLOCKING,
    WEASEL_BUILDING,
    WEASEL_DIGGING,
    WEASEL_EXCAVATING,
    WEASEL_DROWNING,
    WEASEL_DYING,
    WEASEL_EXITING,
    WEASEL_ACTING,
    WEASEL_STATE_COUNT,
};

enum weasel_cause {
    WEASEL_CARRIES_ON,
    WEASEL_LOST_GROUND,
    WEASEL_LANDED,
    WEASEL_FELL_FAR,
    WEASEL_MET_WALL,
    WEASEL_MET_BLOCKER,
    WEASEL_WAS_WEDGED,
    WEASEL_SAW_WRONG_WAY,
    WEASEL_SAW_GAP,
    WEASEL_SAW_EXIT_BELOW,
    WEASEL_SAW_EXIT_BEYOND,
    WEASEL_HEARD_CALL,
    WEASEL_SAW_FLAME_NEAR,
    WEASEL_SAW_FLAME_FAR,
    WEASEL_FINISHED,
    WEASEL_HIT_HEAD,
    WEASEL_HIT_STEEL,
    WEASEL_TOOK_BALLOON,
    WEASEL_LET_GO,
    WEASEL_WAS_SHOT,
    WEASEL_WAS_THROWN,
    WEASEL_FELL_IN,
    WEASEL_WAS_KILLED,
    WEASEL_REACHED_EXIT,
    WEASEL_WAS_CAST,
    WEASEL_WAS_FREED,
    WEASEL_CAUSE_COUNT,
};

struct weasel {
    struct actor actor;
    fixed vx, vy;
    fixed life;
    int32_t fallen;
    int32_t duration;       /* of the stairs that it is building */
    int32_t wall_turned_at; /* a tic */
    int32_t wounded_at;     /* a tic */
    int32_t last_stand;     /* the id of the stand that gave its last balloon */
    bool born_wedged;       /* the level put it so, and it has yet to gnaw its way out */
};

static inline enum weasel_state weasel_state(const struct weasel *weasel)
{
    return (enum weasel_state)weasel->actor.entity.state;
}

static inline struct point weasel_centre(const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    return (struct point){at.x, at.y - WEASEL_CENTRE};
}

/* When this many calls are remembered, a new one takes the place of the oldest. */
enum { MOST_STAIR_REQUESTS = 128, REQUEST_REACH_X = 2, REQUEST_REACH_Y = 5 };

/* A call for stairs, which a weasel posts at a wall. */
struct stair_request {
    struct point spot;
    int32_t dir; /* toward the wall */
    int32_t duration;
    int32_t posted_at; /* a tic */
    bool open;
};

struct stair_requests {
    struct stair_request items[MOST_STAIR_REQUESTS];
    int32_t count, open_count;
};

#endif
