/* The player's hand: moving, turning and taking back objects; carrying and petting animals. */
#include "worlds/field/commands.h"

/* How far outside a thing's body the hand still finds it. */
enum { GRASP = 4 };

struct choice {
    struct entity *entity;
    int32_t distance;
};

static void consider(struct choice *choice, struct entity *entity, struct box body, struct point at,
                     int32_t handicap)
{
    int32_t distance = taxi_distance(box_middle(body), at) + handicap;
    if (box_contains(box_grown(body, GRASP, GRASP), at) &&
        (!choice->entity || distance < choice->distance))
        *choice = (struct choice){entity, distance};
}

static bool is_handled_by(const struct object *object, enum field_verb verb)
{
    enum field_kind kind = object_kind(object);
    return verb != VERB_PET && object_is_at_work(object) && object_rules(kind)->movable &&
           (verb == VERB_GRAB || kind != KIND_FRUIT);
}

/* Small things come before the animals that stand over them, and fixed things last. */
static struct entity *pick(const struct field *field, enum field_verb verb, struct point at)
{
    enum { ANIMAL_HANDICAP = 100, FIXED_HANDICAP = 200 };
    struct choice choice = {0};
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *object = &field->objects[i];
        if (is_handled_by(object, verb))
            consider(&choice, &object->entity, object_body(object), at,
                     object->anchored ? FIXED_HANDICAP : 0);
    }
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct actor *actor = &field->actors[i].actor;
        if ((verb == VERB_GRAB || verb == VERB_PET) && actor->entity.kind == KIND_TRICERATOPS &&
            actor->entity.state != TRICERATOPS_CARRIED && actor->entity.state != TRICERATOPS_DYING)
            consider(&choice, &actor->entity, actor_body(actor), at, ANIMAL_HANDICAP);
    }
    return choice.entity;
}

const struct entity *field_pick(const struct field *field, enum field_verb verb, struct point at)
{
    return pick(field, verb, at);
}

static const char *grab(struct field *field, struct entity *entity)
{
    if (entity->kind == KIND_TRICERATOPS) {
        if (!triceratops_cause(field, (struct triceratops *)entity, TRICERATOPS_WAS_GRABBED))
            return "it is busy in a scene";
    } else {
        struct object *object = (struct object *)entity;
        if (entity->kind == KIND_FRUIT)
            object->fruit.tree = NOBODY;
        object->fall_speed = 0;
        sim_cause(&field->sim, entity, OBJECT_WAS_GRABBED);
    }
    field->state->held_family = field_types[entity->kind].family;
    field->state->held = entity->id;
    return NULL;
}

static const char *drop(struct field *field, struct point at)
{
    struct field_state *state = field->state;
    if (state->held == NOBODY)
        return "you are holding nothing";
    if (scenery_solid(&field->scenery, at.x, at.y))
        return "that is inside the scenery";
    if (state->held_family == FAMILY_ACTOR) {
        struct triceratops *triceratops = &field_actor(field, state->held)->triceratops;
        if (!triceratops_fits(field, triceratops, &at))
            return "there is no room for it in the scenery there";
        triceratops_set_down(field, triceratops, at);
    } else {
        struct object *object = field_object(field, state->held);
        object->at = at;
        sim_cause(&field->sim, &object->entity, OBJECT_WAS_DROPPED);
    }
    state->held = NOBODY;
    return NULL;
}

static const char *take_back(struct field *field, struct object *object)
{
    if (object_kind(object) == KIND_DYNAMITE && object->explodes_at != 0)
        return "its fuse is burning";
    field->state->stock[kind_tool(object_kind(object))]++;
    field->state->tools_used -= object->bought;
    sim_fact(&field->sim, &object->entity, "the player took it back");
    field_remove(field, &object->entity);
    return NULL;
}

const char *field_use_hand(struct field *field, enum field_verb verb, struct point at, int32_t tic)
{
    if (verb == VERB_DROP)
        return drop(field, at);
    if (verb == VERB_GRAB && field->state->held != NOBODY)
        return "you are already holding something";
    struct entity *entity = pick(field, verb, at);
    if (!entity)
        return verb == VERB_PET ? "there is nobody there to pet"
                                : "there is nothing there that can be moved";
    if (verb == VERB_PET) {
        triceratops_pet((struct triceratops *)entity, tic);
        return NULL;
    }
    struct object *object = entity->kind == KIND_TRICERATOPS ? NULL : (struct object *)entity;
    if (object && object->anchored)
        return "it is fixed in place";
    if (verb == VERB_GRAB || !object)
        return grab(field, entity);
    if (verb == VERB_TAKE)
        return take_back(field, object);
    object->dir = -object->dir;
    return NULL;
}
