/* When the cat can catch a weasel, and its catching one. */
#include <inttypes.h>

#include "worlds/field/cat/cat.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/weasel/weasel.h"

bool cat_has_claws_out(const struct field *field, const struct cat *cat)
{
    return cat_state(cat) == CAT_LEAPING || (field->tuning.cat_keen && cat->shimmy > 0);
}

bool cat_catch(struct field *field, struct cat *cat)
{
    struct weasel *prey =
        first_weasel(weasels_touching(field, actor_body(&cat->actor)), WEASEL_WAS_CAST);
    if (!prey)
        return false;
    sim_fact_with(&field->sim, &cat->actor.entity, (struct fact){.other = &prey->actor.entity},
                  "it caught weasel %" PRId32, prey->actor.entity.id);
    sim_fact_with(&field->sim, &prey->actor.entity, (struct fact){.other = &cat->actor.entity},
                  "cat %" PRId32 " caught it", cat->actor.entity.id);
    cat->shimmy = 0;
    scene_start(field, field->level->catch_scene, &prey->actor, &cat->actor);
    return true;
}
