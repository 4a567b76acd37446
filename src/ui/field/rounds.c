#include "ui/field/rounds.h"

#include "worlds/field/hand.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/weasel/weasel.h"

/* Where a trap stops a weasel short of an egg. */
enum { FROM_EGG = 24 };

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

/* The raider and the egg that it is nearest, or the egg alone if there is no raider. */
struct threat {
    int32_t raider_x, egg_x;
};

static struct threat threat_of(const struct field *field, const struct entity *raider)
{
    int32_t from = field->home->raid.side == RAID_FROM_LEFT ? 0 : field->sim.level->width;
    if (raider)
        from = actor_at((const struct actor *)raider).x;
    const struct object *egg = egg_nearest(field, from);
    int32_t egg_x = egg ? egg->at.x : box_middle(paddock_floor(field)).x;
    return (struct threat){raider ? from : egg_x, egg_x};
}

struct box round_front(const struct field *field, const struct entity *raider, int32_t widest)
{
    if (!raider)
        return (struct box){0};
    struct threat threat = threat_of(field, raider);
    int32_t end = clamp32(threat.egg_x, threat.raider_x - widest, threat.raider_x + widest);
    return (struct box){min32(threat.raider_x, end), field->level->home.corner.y,
                        abs32(end - threat.raider_x) + 1, 1};
}

/* The first place from there on that has no tool. */
static struct point free_post(const struct field *field, int32_t x, int32_t dir)
{
    enum { TOOL_GAP = 14 };
    struct point post = {x, field->level->home.corner.y};
    while (field_pick(field, VERB_TAKE, post))
        post.x += dir * TOOL_GAP;
    post.x = clamp32(post.x, 0, field->sim.level->width - 1);
    return post;
}

static struct point post_toward(const struct field *field, int32_t dir)
{
    const struct object *egg = egg_nearest(field, dir == RIGHT ? field->sim.level->width : 0);
    return free_post(field, egg ? egg->at.x + dir * FROM_EGG : box_middle(paddock_floor(field)).x,
                     dir);
}

/* Against a raid from both sides or from the sky, the side with the fewer tools. */
static struct point post_in_waiting(const struct field *field)
{
    struct point left = post_toward(field, LEFT);
    struct point right = post_toward(field, RIGHT);
    int32_t side = field->home->raid.side;
    if (side == RAID_FROM_LEFT || side == RAID_FROM_RIGHT)
        return side == RAID_FROM_LEFT ? left : right;
    const struct object *first = egg_nearest(field, left.x);
    const struct object *last = egg_nearest(field, right.x);
    return first && last && first->at.x - left.x <= right.x - last->at.x ? left : right;
}

struct point round_guard_post(const struct field *field)
{
    enum { LEAD = 80 };
    const struct entity *raider = round_worst_raider(field);
    if (!raider)
        return post_in_waiting(field);
    struct threat threat = threat_of(field, raider);
    int32_t dir = threat.raider_x < threat.egg_x ? LEFT : RIGHT;
    int32_t from_egg = max32(FROM_EGG, abs32(threat.raider_x - threat.egg_x) - LEAD);
    return free_post(field, threat.egg_x + dir * from_egg, dir);
}

struct point round_lookout(const struct field *field)
{
    return (struct point){threat_of(field, round_worst_raider(field)).egg_x,
                          field->level->home.corner.y / 2};
}
