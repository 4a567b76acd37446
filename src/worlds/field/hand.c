#include "worlds/field/hand.h"

#include "base/table.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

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
           (verb == VERB_GRAB || kind_is_tool(kind));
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

struct point target_middle(const struct field *field, const struct entity *entity)
{
    return box_middle(field->sim.world->body(&field->sim, entity));
}

const struct entity *field_held(const struct field *field)
{
    const struct field_state *state = field->state;
    return state->held == NOBODY ? NULL : sim_find(&field->sim, state->held_family, state->held);
}

bool animals_may_be_carried(const struct field *field)
{
    const struct entity *held = field_held(field);
    return field->state->handlings[HANDLING_ANIMALS] != 0 ||
           (held && held->kind == KIND_TRICERATOPS);
}

const struct entity *field_pick(const struct field *field, enum field_verb verb, struct point at)
{
    return pick(field, verb, at);
}

/* 0, 1, -1, 2, -2 and so on. */
static int32_t outward(int32_t step)
{
    return step % 2 ? (step + 1) / 2 : -step / 2;
}

bool field_find_spot(const struct field *field, enum field_verb verb, const struct entity *entity,
                     struct point *spot)
{
    struct box body = box_grown(field->sim.world->body(&field->sim, entity), 2, 2);
    struct point middle = target_middle(field, entity);
    for (int32_t row = 0; row < body.height; row++) {
        for (int32_t column = 0; column < body.width; column++) {
            struct point at = {middle.x + outward(column), middle.y + outward(row)};
            if (box_contains(level_bounds(field->sim.level), at) &&
                !scenery_solid(&field->scenery, at.x, at.y) &&
                field_pick(field, verb, at) == entity) {
                *spot = at;
                return true;
            }
        }
    }
    return false;
}

/* Why what was picked cannot be handled, or NULL. */
static const char *refuse_handling(const struct entity *entity)
{
    if (!entity)
        return "there is nothing there that can be moved";
    bool is_object = field_type_of(entity)->entity.family == FAMILY_OBJECT;
    return is_object && ((const struct object *)entity)->anchored ? "it is fixed in place" : NULL;
}

static void lift_object(struct field *field, struct object *object)
{
    const struct object_rules *rules = object_rules(object_kind(object));
    if (rules->on_grab)
        rules->on_grab(object);
    object->fall_speed = 0;
    sim_cause(&field->sim, &object->entity, OBJECT_WAS_GRABBED);
}

TABLE_BEGIN(rations_spent);
static const char *const rations_spent[] = {
    [ROW(HANDLING_FRUIT)] = "you may pick up no more fruit in this level",
    [ROW(HANDLING_ANIMALS)] = "you may pick up no more animals in this level",
    [ROW(HANDLING_PAIRS)] = "you may make no more pairs in this level",
};
TABLE_END(rations_spent, HANDLING_COUNT);

static const char *spend(struct field *field, enum handling handling)
{
    int32_t *left = &field->state->handlings[handling];
    if (*left == 0)
        return rations_spent[handling];
    if (*left != STOCK_UNLIMITED)
        --*left;
    return NULL;
}

static const char *pay_for_lifting(struct field *field, const struct entity *entity)
{
    if (entity->kind == KIND_FRUIT)
        return spend(field, HANDLING_FRUIT);
    if (entity->kind != KIND_TRICERATOPS)
        return NULL;
    return entity->state == TRICERATOPS_ACTING ? "it is busy in a scene"
                                               : spend(field, HANDLING_ANIMALS);
}

const char *hand_grab(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    if (field->state->held != NOBODY)
        return "you are already holding something";
    struct entity *entity = pick(field, VERB_GRAB, order.at);
    const char *refusal = refuse_handling(entity);
    if (!refusal)
        refusal = pay_for_lifting(field, entity);
    if (refusal)
        return refusal;

    enum family family = field_type_of(entity)->entity.family;
    if (family == FAMILY_OBJECT)
        lift_object(field, (struct object *)entity);
    else
        triceratops_cause(field, (struct triceratops *)entity, TRICERATOPS_WAS_GRABBED);
    field->state->held_family = family;
    field->state->held = entity->id;
    return NULL;
}

const struct entity *field_receiver(const struct field *field, struct point at)
{
    const struct entity *held = field_held(field);
    bool can_be_given = field->level->tended && held && held->kind == KIND_FRUIT;
    return can_be_given ? pick(field, VERB_PET, at) : NULL;
}

const char *hand_drop(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct point at = order.at;
    struct field_state *state = field->state;
    if (state->held == NOBODY)
        return "you are holding nothing";
    if (scenery_solid(&field->scenery, at.x, at.y))
        return "that is inside the scenery";
    if (state->held_family == FAMILY_ACTOR) {
        struct triceratops *triceratops = &field_actor(field, state->held)->triceratops;
        if (!triceratops_fits(field, triceratops, &at))
            return "there is no room for it in the scenery there";
        if (field->home && !box_contains(box_grown(paddock_floor(field), 0, TALLEST_FIELD), at))
            return "that is outside the paddock";
        triceratops_set_down(field, triceratops, at);
    } else {
        struct object *object = field_object(field, state->held);
        object->at = at;
        const struct entity *receiver = field_receiver(field, at);
        if (receiver)
            object->fruit.owner = receiver->id;
        sim_cause(&field->sim, &object->entity, OBJECT_WAS_DROPPED);
    }
    state->held = NOBODY;
    return NULL;
}

const char *hand_turn(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct entity *entity = pick(field, VERB_TURN, order.at);
    const char *refusal = refuse_handling(entity);
    if (refusal)
        return refusal;
    struct object *tool = (struct object *)entity;
    tool->dir = -tool->dir;
    return NULL;
}

const char *hand_take(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct entity *entity = pick(field, VERB_TAKE, order.at);
    const char *refusal = refuse_handling(entity);
    if (refusal)
        return refusal;
    const struct object *tool = (const struct object *)entity;
    const struct object_rules *rules = object_rules(object_kind(tool));
    refusal = rules->refuse_taking ? rules->refuse_taking(tool) : NULL;
    if (refusal)
        return refusal;

    field->state->stock[kind_tool(object_kind(tool))]++;
    if (tool->bought && (field->level->refunds || tool->age == 0))
        field->state->tools_used--;
    sim_fact(&field->sim, entity, "the player took it back");
    field_remove(field, entity);
    return NULL;
}

const char *hand_pet(struct field *field, struct field_order order, int32_t tic)
{
    struct entity *animal = pick(field, VERB_PET, order.at);
    if (!animal)
        return "there is nobody there to pet";
    triceratops_pet(field, (struct triceratops *)animal, tic);
    return NULL;
}

const char *hand_pet_animal(struct field *field, struct field_order order, int32_t tic)
{
    struct triceratops *animal = field_animal(field, order.animal);
    if (!animal)
        return "there is no such animal";
    if (triceratops_is_stabled(animal))
        return "it needs no petting in the stable";
    if (triceratops_state(animal) == TRICERATOPS_CARRIED)
        return "put it down first";
    triceratops_pet(field, animal, tic);
    return NULL;
}

const char *hand_pair(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *one = field_animal(field, order.animal);
    struct triceratops *other = field_animal(field, order.number);
    if (!field->level->tended)
        return "animals cannot be paired in this level";
    if (!one || !other)
        return "there is no such animal";
    if (one == other) {
        triceratops_unpair(field, one);
        return NULL;
    }
    if (triceratops_is_stabled(one) || triceratops_is_stabled(other))
        return "one that is in the stable cannot be paired";
    if (one->betrothed == order.number)
        return "those two are already paired";
    if (triceratops_state(one) == TRICERATOPS_RUNNING ||
        triceratops_state(other) == TRICERATOPS_RUNNING)
        return "one that is running with a mate cannot be paired";
    const char *refusal = spend(field, HANDLING_PAIRS);
    if (refusal)
        return refusal;

    triceratops_unpair(field, one);
    triceratops_unpair(field, other);
    one->betrothed = order.number;
    other->betrothed = order.animal;
    one->zoned = other->zoned = false;
    return NULL;
}
