#include "solve/field/plan.h"

#include <string.h>

#include "base/table.h"
#include "worlds/field/commands.h"
#include "worlds/field/hand.h"
#include "worlds/field/level/verbs.h"
#include "worlds/field/physics/object.h"

void plan_add(struct move_plan *plan, struct move move)
{
    if (plan->count == MOST_MOVES)
        return;
    int32_t place = plan->count++;
    for (; place > 0 && plan->moves[place - 1].tic > move.tic; place--)
        plan->moves[place] = plan->moves[place - 1];
    plan->moves[place] = move;
}

struct move plan_remove(struct move_plan *plan, int32_t index)
{
    struct move removed = plan->moves[index];
    plan->count--;
    memmove(&plan->moves[index], &plan->moves[index + 1],
            (size_t)(plan->count - index) * sizeof removed);
    return removed;
}

static bool moves_same(const struct move *a, const struct move *b)
{
    return a->tic == b->tic && a->deed == b->deed && a->kind == b->kind &&
           points_same(a->from, b->from) && points_same(a->to, b->to) && a->dir == b->dir &&
           a->animal == b->animal && a->mate == b->mate;
}

static int32_t tic_of_move(const struct move_plan *plan, int32_t index)
{
    return index < plan->count ? plan->moves[index].tic : INT32_MAX;
}

int32_t plans_parting(const struct move_plan *one, const struct move_plan *other)
{
    int32_t same = 0;
    while (same < one->count && same < other->count &&
           moves_same(&one->moves[same], &other->moves[same]))
        same++;
    return min32(tic_of_move(one, same), tic_of_move(other, same));
}

bool can_be_carried(const struct entity *entity)
{
    if (field_type_of(entity)->entity.family == FAMILY_ACTOR)
        return entity->kind == KIND_TRICERATOPS;
    const struct object *object = (const struct object *)entity;
    return object_rules(object_kind(object))->movable && !object->anchored && !object->off;
}

static const struct entity *object_of_move(const struct field *field, const struct move *move)
{
    struct roster roster = field_roster(&field->sim, field_types[move->kind]->family);
    const struct entity *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (entity->kind != (int32_t)move->kind ||
            (move->deed != DEED_LIGHT && !can_be_carried(entity)))
            continue;
        int32_t distance = taxi_distance(field_entity_at(entity), move->from);
        if (distance < least) {
            nearest = entity;
            least = distance;
        }
    }
    return nearest;
}

struct giving {
    struct field *field;
    const struct move *move;
    struct input_list *inputs;
};

static bool give(const struct giving *giving, struct command command)
{
    int32_t tic = giving->move->tic;
    if (field_carry_out(giving->field, &command, tic) != NULL)
        return false;
    input_list_add(giving->inputs, (struct input){clock_frame(tic, FRAME_FIRST), command});
    return true;
}

static bool give_at_object(const struct giving *giving, enum field_verb verb)
{
    const struct entity *entity = object_of_move(giving->field, giving->move);
    return entity && give(giving, field_command_at(verb, target_middle(giving->field, entity)));
}

static bool place(const struct giving *giving)
{
    const struct move *move = giving->move;
    return give(giving, field_command_place(kind_tool(move->kind), move->to, move->dir));
}

/* If something is in the hand already, it is that which is put down. */
static bool carry(const struct giving *giving)
{
    struct field *field = giving->field;
    const struct move *move = giving->move;
    if (field->state->held == NOBODY && !give_at_object(giving, VERB_GRAB))
        return false;
    const struct entity *held = field_held(field);
    struct point lifted_from = field_entity_at(held);
    if (!give(giving, field_command_at(VERB_DROP, move->to)))
        give(giving, field_command_at(VERB_DROP, lifted_from));
    bool is_aimed = kind_is_tool((enum field_kind)held->kind) &&
                    object_rules((enum field_kind)held->kind)->aimed;
    if (is_aimed && ((const struct object *)held)->dir != move->dir)
        give(giving, field_command_at(VERB_TURN, target_middle(field, held)));
    return true;
}

static bool lift(const struct giving *giving)
{
    return give_at_object(giving, VERB_GRAB);
}

static bool take(const struct giving *giving)
{
    return give_at_object(giving, VERB_TAKE);
}

static bool light(const struct giving *giving)
{
    return give_at_object(giving, VERB_SHOOT);
}

static bool shoot(const struct giving *giving)
{
    return give(giving, field_command_at(VERB_SHOOT, giving->move->to));
}

static bool point(const struct giving *giving)
{
    return give(giving, field_command_at(VERB_POINT, giving->move->to));
}

static bool give_fruit(const struct giving *giving)
{
    struct move move = *giving->move;
    const struct triceratops *animal = field_animal(giving->field, move.animal);
    return animal && field_find_spot(giving->field, VERB_PET, &animal->actor.entity, &move.to) &&
           carry(&(struct giving){giving->field, &move, giving->inputs});
}

static bool pet(const struct giving *giving)
{
    return give(giving, field_command_for(VERB_PET_ANIMAL, giving->move->animal, 0));
}

static bool pair(const struct giving *giving)
{
    return give(giving, field_command_for(VERB_PAIR, giving->move->animal, giving->move->mate));
}

TABLE_BEGIN(deeds);
static bool (*const deeds[])(const struct giving *giving) = {
    [ROW(DEED_PLACE)] = place, [ROW(DEED_CARRY)] = carry,     [ROW(DEED_LIFT)] = lift,
    [ROW(DEED_TAKE)] = take,   [ROW(DEED_LIGHT)] = light,     [ROW(DEED_SHOOT)] = shoot,
    [ROW(DEED_POINT)] = point, [ROW(DEED_GIVE)] = give_fruit, [ROW(DEED_PET)] = pet,
    [ROW(DEED_PAIR)] = pair,
};
TABLE_END(deeds, DEED_COUNT);

bool move_make(struct field *field, const struct move *move, struct input_list *inputs)
{
    return deeds[move->deed](&(struct giving){field, move, inputs});
}
