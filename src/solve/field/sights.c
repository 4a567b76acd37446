#include "solve/field/sights.h"

#include <string.h>

#include "base/array.h"
#include "sim/random.h"

enum { ACTOR_BITS = 32 };

void sights_clear(struct run_sights *sights)
{
    sights->count = 0;
    memset(sights->slots, 0, sizeof sights->slots);
}

static uint32_t key_with(uint32_t key, int32_t detail)
{
    return key * 1021 + (uint32_t)detail;
}

static uint32_t key_of_place(int32_t kind, struct point at)
{
    return key_with(key_with((uint32_t)kind, floor_div(at.x, SIGHT_WIDTH)),
                    floor_div(at.y, SIGHT_HEIGHT));
}

static bool see(struct run_sights *sights, uint32_t key, const struct entity *entity, int32_t tic)
{
    key = random_scramble(key) | 1;
    size_t slot = (key >> 1) % COUNT_OF(sights->slots);
    while (sights->slots[slot] && sights->items[sights->slots[slot] - 1].key != key)
        slot = (slot + 1) % COUNT_OF(sights->slots);
    if (!sights->slots[slot]) {
        if (sights->count == MOST_RUN_SIGHTS)
            return true;
        sights->items[sights->count++] = (struct run_sight){key, .tic = tic};
        sights->slots[slot] = (uint16_t)sights->count;
    }
    struct run_sight *sight = &sights->items[sights->slots[slot] - 1];
    uint32_t before = sight->actors;
    sight->actors |= UINT32_C(1) << entity->id % ACTOR_BITS;
    return sight->actors != before;
}

/* 0 for what passes too quickly to build on. */
static uint32_t key_of_actor(const struct field *field, const union actor_slot *slot)
{
    const struct actor *actor = &slot->actor;
    int32_t state = actor->entity.state;
    uint32_t place = key_of_place(actor->entity.kind + 1, actor_at(actor));
    if (actor->entity.kind == KIND_WEASEL) {
        bool is_passing = state == WEASEL_FALLING || state == WEASEL_FLYING ||
                          state == WEASEL_EXITING || state == WEASEL_ACTING;
        return is_passing ? 0 : key_with(key_with(place, state), actor->dir);
    }
    if (actor->entity.kind == KIND_CAT)
        return state == CAT_LEAPING || state == CAT_FALLING ? 0
                                                            : key_with(place, field->state->killed);
    /* The hand can put a triceratops anywhere, so only how it does is news. */
    const struct triceratops *animal = &slot->triceratops;
    uint32_t key = key_with(key_with(field->state->hatched, triceratops_variant(animal)), state);
    return key_with(key_with(key, animal->condition.lunches), actor->entity.id);
}

/* Likewise for what the player puts where they please. */
static uint32_t key_of_object(const struct object *object)
{
    uint32_t place = key_of_place(object->entity.kind + 1, object->at);
    if (object->entity.state != OBJECT_RESTING || object->bought)
        return 0;
    if (object_kind(object) == KIND_EGG)
        return key_with(place, object->egg.kin[KIN_SELF].variant);
    if (object_kind(object) == KIND_DYNAMITE && object->anchored)
        return key_with(place, object->explodes_at != 0);
    return object_kind(object) == KIND_EXIT || object->anchored ? place : 0;
}

bool sights_look(struct run_sights *sights, const struct field *field)
{
    bool is_news = false;
    int32_t tic = field_tic(field);
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        uint32_t key = key_of_actor(field, &field->actors[i]);
        if (key)
            is_news |= see(sights, key, &field->actors[i].entity, tic);
    }
    for (int32_t i = 0; i < field_object_count(field); i++) {
        uint32_t key = key_of_object(&field->objects[i]);
        if (key)
            is_news |= see(sights, key, &field->objects[i].entity, tic);
    }
    return is_news;
}
