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
    weasel.born_wedged = scenery_any(&field->scenery, weasel_probe_box(&weasel, PROBE_BACK)) &&
                         scenery_any(&field->scenery, weasel_probe_box(&weasel, PROBE_WALL));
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
                         (struct point){fixed_floor(weasel->actor.x), field->level->water},
                         WEASEL_WIDTH);
    if (state == WEASEL_EXITING)
        field->state->escaped++;
    return true;
}

void weasel_wound(struct field *field, struct weasel *weasel, fixed damage, const char *by,
                  const struct entity *culprit)
{
    if (damage <= 0 || (!weasel_is_lively(weasel) && weasel_state(weasel) != WEASEL_DROWNING))
        return;
    weasel->life = max32(0, weasel->life - damage);
    weasel->wounded_at = field_tic(field);
    sim_fact_with(&field->sim, &weasel->actor.entity, (struct fact){.other = culprit},
                  "it was wounded by %s, leaving %" PRId32 " life", by,
                  fixed_ceiling(weasel->life));
    if (weasel->life == 0)
        weasel_cause(field, weasel, WEASEL_WAS_KILLED);
    else
        WEASEL_HINDER(field, weasel, WEASEL_WAS_KILLED, "%s left it %" PRId32 " life", by,
                      fixed_ceiling(weasel->life));
}

void weasel_kill(struct field *field, struct weasel *weasel, const char *by,
                 const struct entity *culprit)
{
    weasel_wound(field, weasel, weasel->life, by, culprit);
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

struct weasel *first_weasel(struct actor_search search, enum weasel_cause heeding)
{
    struct weasel *first = NULL;
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        if ((!first || weasel < first) && weasel_heeds(weasel, heeding))
            first = weasel;
    return first;
}
