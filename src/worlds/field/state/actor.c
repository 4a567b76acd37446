#include "worlds/field/state/actor.h"

#include "worlds/field/state/field.h"

enum { FARTHEST = 8192 * FIXED_ONE };

void actor_move(struct actor *actor, fixed dx, fixed dy)
{
    actor->x = clamp32(actor->x + dx, -FARTHEST, FARTHEST);
    actor->y = clamp32(actor->y + dy, -FARTHEST, FARTHEST);
}

struct box actor_body(const struct actor *actor)
{
    if (actor->entity.kind == KIND_WEASEL)
        return box_standing(actor_at(actor), WEASEL_WIDTH, WEASEL_HEIGHT);
    if (actor->entity.kind == KIND_CAT)
        return box_standing(actor_at(actor), CAT_WIDTH, CAT_HEIGHT);
    return box_standing(actor_at(actor), TRICERATOPS_WIDTH, TRICERATOPS_HEIGHT);
}
