/* What a weasel does each tic. An activity reports a cause, and the machine does the rest. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_ACTIVITIES_H
#define WEASELS_WORLDS_FIELD_WEASEL_ACTIVITIES_H

#include "worlds/field/physics/probe.h"
#include "worlds/field/physics/waiting.h"
#include "worlds/field/weasel/trunk.h"
#include "worlds/field/weasel/weasel.h"

enum weasel_cause weasel_walk(struct field *field, struct weasel *weasel);

enum weasel_cause weasel_fall(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_float(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_balloon(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_fly(struct field *field, struct weasel *weasel);

enum weasel_cause weasel_block(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_build(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_dig(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_excavate(struct field *field, struct weasel *weasel);

/* Whether its time in this state has reached `tics`, after which its task is done. */
static inline bool has_worked_for(const struct field *field, const struct weasel *weasel,
                                  int32_t tics)
{
    return has_waited(field, &weasel->actor.entity, tics, WEASEL_FINISHED);
}

/* The walker's choices. The first is only asked while there is an exit. */
enum weasel_cause weasel_decide(struct field *field, struct weasel *weasel);
enum weasel_cause weasel_meet_wall(struct field *field, struct weasel *weasel);

PROBE_INLINE struct box weasel_probe_box(const struct weasel *weasel, enum probe_name name)
{
    int32_t x = fixed_floor(weasel->actor.x);
    int32_t y = fixed_floor(weasel->actor.y);
    int32_t d = weasel->actor.dir;
    switch (name) {
    case PROBE_GROUND:
        return (struct box){x - 3, y + 1, 7, 1};
    case PROBE_CLIFF:
        return (struct box){d == RIGHT ? x - 1 : x - 5, y + 1, 7, 5};
    case PROBE_STEP:
        return (struct box){x + 3 * d, y - 1, 1, 2};
    case PROBE_WALL:
        return (struct box){x + 3 * d, y - 11, 1, 12};
    case PROBE_BACK:
        return (struct box){x - 3 * d, y - 11, 1, 10};
    case PROBE_ROCK:
    case PROBE_STEEL_AHEAD:
        return (struct box){d == RIGHT ? x + 4 : x - 8, y - 11, 5, 12};
    case PROBE_SIDE:
        return (struct box){weasel->vx < 0 ? x - 4 : x + 4, y - 11, 1, 12};
    case PROBE_CEILING:
        return (struct box){weasel->vx < 0 ? x - 4 : x - 2, y - 12, 7, 1};
    case PROBE_LANDING:
        return (struct box){weasel->vx < 0 ? x - 4 : x - 2, y + 1, 7, 1};
    case PROBE_HEADROOM:
        return (struct box){x + 5 * d, y - 10, 1, 1};
    case PROBE_BUMP:
        return (struct box){x - 3, y - 10, 7, 8};
    case PROBE_STEEL_BELOW:
        return (struct box){x - 4, y + 1, 9, 1};
    case PROBE_CLEARANCE: /* its trunk and head, after a builder's next step */
        return (struct box){d == RIGHT ? x : x - 4, y - 13, 5, 9};
    case PROBE_STEEL_FRONT:
        return (struct box){x + 3 * d, y - 11, 1, 10};
    default:
        return (struct box){x - 3, y - 11, WEASEL_WIDTH, WEASEL_HEIGHT};
    }
}

PROBE_INLINE bool is_solid(const struct field *field, const struct weasel *weasel,
                           enum probe_name name)
{
    return probe(field, &weasel->actor.entity, name, weasel_probe_box(weasel, name));
}

PROBE_INLINE bool is_steel(const struct field *field, const struct weasel *weasel,
                           enum probe_name name)
{
    return probe_steel(field, &weasel->actor.entity, name, weasel_probe_box(weasel, name));
}

static inline bool guard_is_solid(const struct field *field, const struct weasel *weasel,
                                  enum probe_name name)
{
    struct box box = weasel_probe_box(weasel, name);
    return guard_report(field, &weasel->actor.entity, name, box, scenery_any(&field->scenery, box));
}

/* A walker stops with its front column in a wall, where `steel-ahead` does not look. */
static inline bool faces_steel(const struct field *field, const struct weasel *weasel)
{
    struct box front = weasel_probe_box(weasel, PROBE_STEEL_FRONT);
    return is_steel(field, weasel, PROBE_STEEL_AHEAD) ||
           guard_steel(field, &weasel->actor.entity, PROBE_STEEL_FRONT, front);
}

/* A thin ledge may run through its feet, above where `steel-below` looks. */
static inline bool stands_on_steel(const struct field *field, const struct weasel *weasel)
{
    struct box ledge = row_under_trunk(weasel);
    return is_steel(field, weasel, PROBE_STEEL_BELOW) ||
           guard_steel(field, &weasel->actor.entity, PROBE_STEEL_WITHIN, ledge);
}

/* Goes down by up to `most` pixels, and says whether the weasel is supported. */
PROBE_INLINE bool drop(const struct field *field, struct weasel *weasel, int32_t most)
{
    for (int32_t i = 0; i < most; i++) {
        if (is_solid(field, weasel, PROBE_GROUND))
            return true;
        if (trunk_has_scenery_under(field, weasel) && weasel_catches_on_ledge(field, weasel))
            return true;
        weasel->actor.y += FIXED_ONE;
        weasel->fallen++;
    }
    return false;
}

static inline void turn(struct weasel *weasel)
{
    weasel->actor.dir = -weasel->actor.dir;
}

#endif
