#include "worlds/field/ranch/bowling.h"

#include <inttypes.h>

#include "worlds/field/physics/neighbours.h"
#include "worlds/field/weasel/weasel.h"

enum { BOWLING_VX = 2 * FIXED_ONE, BOWLING_VY = -5 * FIXED_ONE / 2 };

static void bowl_over(struct field *field, const struct triceratops *triceratops,
                      struct weasel *weasel)
{
    if (weasel_state(weasel) == WEASEL_FLYING || !weasel_is_lively(weasel))
        return;
    sim_fact_with(&field->sim, &weasel->actor.entity,
                  (struct fact){.other = &triceratops->actor.entity},
                  "triceratops %" PRId32 " bowled it over", triceratops->actor.entity.id);
    weasel_throw(field, weasel, BOWLING_VX * triceratops->actor.dir, BOWLING_VY);
}

void triceratops_bowl_weasels(struct field *field, const struct triceratops *triceratops)
{
    struct actor_search search = weasels_touching(field, actor_body(&triceratops->actor));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        bowl_over(field, triceratops, weasel);
}

/* A raider that has been hurt ducks, or one bold animal would beat a raid by itself. */
static bool is_wary(const struct field *field, const struct weasel *weasel)
{
    return field->home && weasel->life < field->tuning.life;
}

void triceratops_toss_weasels(struct field *field, const struct triceratops *triceratops)
{
    const struct actor *actor = &triceratops->actor;
    struct actor_search search = weasels_touching(field, actor_body(actor));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        if (weasel->actor.dir != actor->dir && sign32(weasel->actor.x - actor->x) == actor->dir &&
            !is_wary(field, weasel))
            bowl_over(field, triceratops, weasel);
}
