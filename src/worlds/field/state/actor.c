#include "worlds/field/state/actor.h"

#include "worlds/field/state/field_type.h"

enum { FARTHEST = 8192 * FIXED_ONE };

void actor_move(struct actor *actor, fixed dx, fixed dy)
{
    actor->x = clamp32(actor->x + dx, -FARTHEST, FARTHEST);
    actor->y = clamp32(actor->y + dy, -FARTHEST, FARTHEST);
}

struct box actor_body(const struct actor *actor)
{
    const struct field_type *type = field_type_of(&actor->entity);
    return box_standing(actor_at(actor), type->width, type->height);
}
