/* The weasel: its state, its machine, and what others can do to it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_WEASEL_H
#define WEASELS_WORLDS_FIELD_WEASEL_WEASEL_H

#include "worlds/field/state/actor.h"

enum {
    WEASEL_WIDTH = 7,
    WEASEL_HEIGHT = 12,
    WEASEL_CENTRE = 6,   /* above its feet */
    BALLOON_HEIGHT = 22, /* the middle of a balloon or umbrella, above its feet */
    LONG_AGO = -100000,  /* the tic of what has not happened */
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
};

extern const struct machine weasel_machine;
extern const struct attribute weasel_attributes[];

static inline enum weasel_state weasel_state(const struct weasel *weasel)
{
    return (enum weasel_state)weasel->actor.entity.state;
}

static inline struct point weasel_centre(const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    return (struct point){at.x, at.y - WEASEL_CENTRE};
}

/* Not drowning, dying or exiting. */
bool weasel_is_lively(const struct weasel *weasel);

/* Whether the cause would do anything to it now. */
bool weasel_heeds(const struct weasel *weasel, enum weasel_cause cause);

/* The field has room for it. */
void weasel_create(struct field *field, struct point at, int32_t dir);
void weasel_take_turn(struct field *field, struct weasel *weasel);

/* Follows the machine's edge, if there is one, and does what the new activity begins with. */
bool weasel_cause(struct field *field, struct weasel *weasel, enum weasel_cause cause);

/* `by` completes "it was wounded by". */
void weasel_wound(struct field *field, struct weasel *weasel, fixed damage, const char *by);
void weasel_kill(struct field *field, struct weasel *weasel, const char *by);
void weasel_throw(struct field *field, struct weasel *weasel, fixed vx, fixed vy);

/* Adds to its speed, up to a bound that no usual level comes near. */
void weasel_push(struct weasel *weasel, fixed ax, fixed ay);

#endif
