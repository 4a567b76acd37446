#include "ui/field/rounds.h"

#include "worlds/field/hand.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/weasel/weasel.h"

int64_t round_place(const struct entity *entity)
{
    enum { HERD, FRUIT, TOOLS, OTHERS };
    enum { ID_BITS = 33, COLUMN_BITS = 24 };
    bool is_actor = field_type_of(entity)->entity.family == FAMILY_ACTOR;
    int64_t group = is_actor ? OTHERS : TOOLS;
    if (entity->kind == KIND_TRICERATOPS || entity->kind == KIND_EGG)
        group = HERD;
    else if (entity->kind == KIND_FRUIT)
        group = FRUIT;
    int32_t x =
        is_actor ? actor_at((const struct actor *)entity).x : ((const struct object *)entity)->at.x;
    int64_t column = clamp32(x, 0, (1 << COLUMN_BITS) - 1);
    return (((group << COLUMN_BITS) + column) << ID_BITS) + 2 * (int64_t)entity->id + is_actor;
}

/* NULL if there is no egg. */
static const struct object *egg_nearest(const struct field *field, int32_t x)
{
    const struct object *nearest = NULL;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *egg = &field->objects[i];
        if (object_kind(egg) == KIND_EGG && object_is_about(egg) &&
            (!nearest || abs32(egg->at.x - x) < abs32(nearest->at.x - x)))
            nearest = egg;
    }
    return nearest;
}

const struct entity *round_worst_raider(const struct field *field)
{
    const struct entity *worst = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != KIND_WEASEL || !weasel_is_lively(&slot->weasel))
            continue;
        int32_t x = actor_at(&slot->actor).x;
        const struct object *egg = egg_nearest(field, x);
        if (egg && abs32(egg->at.x - x) < least) {
            least = abs32(egg->at.x - x);
            worst = &slot->entity;
        }
    }
    return worst;
}

static struct point post_toward(const struct field *field, int32_t dir)
{
    enum { FROM_EGG = 28, TOOL_GAP = 14 };
    struct point post = field->level->home.corner;
    int32_t last = field->sim.level->width - 1;
    const struct object *egg = egg_nearest(field, dir == RIGHT ? last : 0);
    post.x = egg ? egg->at.x + dir * FROM_EGG : box_middle(paddock_floor(field)).x;
    while (field_pick(field, VERB_TAKE, post))
        post.x += dir * TOOL_GAP;
    post.x = clamp32(post.x, 0, last);
    return post;
}

/* Against a raid from both sides, the side with the fewer tools. */
struct point round_guard_post(const struct field *field)
{
    struct point left = post_toward(field, LEFT);
    struct point right = post_toward(field, RIGHT);
    if (field->home->raid.side != RAID_FROM_BOTH)
        return field->home->raid.side == RAID_FROM_LEFT ? left : right;
    const struct object *first = egg_nearest(field, left.x);
    const struct object *last = egg_nearest(field, right.x);
    return first && last && first->at.x - left.x < right.x - last->at.x ? left : right;
}
