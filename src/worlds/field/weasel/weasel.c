/* A weasel's turn, its three endings, and what others can do to it. */
#include "worlds/field/weasel/weasel.h"

#include <inttypes.h>

#include "worlds/field/weasel/activities.h"

enum { FASTEST = 256 * FIXED_ONE };

void weasel_create(struct field *field, struct point at, int32_t dir)
{
    struct weasel weasel = {.actor = actor_make(KIND_WEASEL, at, dir),
                            .life = field->tuning.life,
                            .wall_turned_at = LONG_AGO,
                            .wounded_at = LONG_AGO,
                            .last_stand = NOBODY};
    field_add(field, &weasel.actor.entity, sizeof weasel);
}

bool weasel_heeds(const struct weasel *weasel, enum weasel_cause cause)
{
    return machine_edge(&weasel_machine, weasel->actor.entity.state, (int32_t)cause) != NULL;
}

bool weasel_cause(struct field *field, struct weasel *weasel, enum weasel_cause cause)
{
    enum weasel_state before = weasel_state(weasel);
    if (!sim_cause(&field->sim, &weasel->actor.entity, (int32_t)cause))
        return false;
    enum weasel_state state = weasel_state(weasel);
    if (state == before)
        return true;
    if (state == WEASEL_WALKING)
        actor_put(&weasel->actor, actor_at(&weasel->actor));
    if (state == WEASEL_WALKING || before == WEASEL_BALLOONING)
        weasel->fallen = 0;
    if (state == WEASEL_DROWNING)
        field_add_effect(field, EFFECT_SPLASH,
                   (struct point){fixed_floor(weasel->actor.x), field->level->water}, WEASEL_WIDTH);
    if (state == WEASEL_EXITING)
        field->state->escaped++;
    return true;
}

void weasel_wound(struct field *field, struct weasel *weasel, fixed damage, const char *by)
{
    if (damage <= 0 || (!weasel_is_lively(weasel) && weasel_state(weasel) != WEASEL_DROWNING))
        return;
    weasel->life = max32(0, weasel->life - damage);
    weasel->wounded_at = field_tic(field);
    sim_fact(&field->sim, &weasel->actor.entity, "it was wounded by %s, leaving %" PRId32 " life",
             by, fixed_ceiling(weasel->life));
    if (weasel->life == 0)
        weasel_cause(field, weasel, WEASEL_WAS_KILLED);
}

void weasel_kill(struct field *field, struct weasel *weasel, const char *by)
{
    weasel_wound(field, weasel, weasel->life, by);
}

void weasel_throw(struct field *field, struct weasel *weasel, fixed vx, fixed vy)
{
    if (!weasel_heeds(weasel, WEASEL_WAS_THROWN))
        return;
    weasel->vx = vx;
    weasel->vy = vy;
    weasel_cause(field, weasel, WEASEL_WAS_THROWN);
}

void weasel_push(struct weasel *weasel, fixed ax, fixed ay)
{
    weasel->vx = clamp32(weasel->vx + ax, -FASTEST, FASTEST);
    weasel->vy = clamp32(weasel->vy + ay, -FASTEST, FASTEST);
}

static enum weasel_cause perish(struct field *field, struct weasel *weasel)
{
    field->state->killed++;
    field_remove(field, &weasel->actor.entity);
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause drown(struct field *field, struct weasel *weasel)
{
    weasel->life = max32(0, weasel->life - field->tuning.drown_damage);
    return weasel->life == 0 ? perish(field, weasel) : WEASEL_CARRIES_ON;
}

static enum weasel_cause die(struct field *field, struct weasel *weasel)
{
    /* Well under the water there is no more to see, and a long death must not overflow. */
    if (fixed_floor(weasel->actor.y) < field->level->water + TALLEST_FIELD)
        drop(field, weasel, field->tuning.fall_speed);
    return weasel->actor.entity.timer >= field->tuning.dying_time ? perish(field, weasel)
                                                                  : WEASEL_CARRIES_ON;
}

static enum weasel_cause leave(struct field *field, struct weasel *weasel)
{
    if (weasel->actor.entity.timer >= field->tuning.exit_time)
        field_remove(field, &weasel->actor.entity);
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause await_direction(struct field *field, struct weasel *weasel)
{
    (void)field, (void)weasel;
    return WEASEL_CARRIES_ON;
}

static enum weasel_cause (*const activities[])(struct field *, struct weasel *) = {
    [WEASEL_WALKING] = weasel_walk,
    [WEASEL_FALLING] = weasel_fall,
    [WEASEL_FLOATING] = weasel_float,
    [WEASEL_BALLOONING] = weasel_balloon,
    [WEASEL_FLYING] = weasel_fly,
    [WEASEL_BLOCKING] = weasel_block,
    [WEASEL_BUILDING] = weasel_build,
    [WEASEL_DIGGING] = weasel_dig,
    [WEASEL_EXCAVATING] = weasel_excavate,
    [WEASEL_DROWNING] = drown,
    [WEASEL_DYING] = die,
    [WEASEL_EXITING] = leave,
    [WEASEL_ACTING] = await_direction,
};

void weasel_take_turn(struct field *field, struct weasel *weasel)
{
    weasel->actor.entity.timer++;
    if (weasel->actor.y >= fixed_from(field->level->water) &&
        !(weasel_state(weasel) == WEASEL_FLYING && weasel->vy < 0))
        weasel_cause(field, weasel, WEASEL_FELL_IN);
    enum weasel_cause cause = activities[weasel_state(weasel)](field, weasel);
    if (cause != WEASEL_CARRIES_ON)
        weasel_cause(field, weasel, cause);
}
