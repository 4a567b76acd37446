#include "worlds/field/state/field.h"

#include <assert.h>
#include <string.h>

struct roster field_roster(const struct sim *sim, enum family family)
{
    const struct field *field = field_of(sim);
    size_t count = (size_t)field->state->counts[family];
    if (family == FAMILY_ACTOR)
        return (struct roster){field->actors, count, sizeof *field->actors};
    if (family == FAMILY_OBJECT)
        return (struct roster){field->objects, count, sizeof *field->objects};
    return (struct roster){field->scene_players, count, sizeof *field->scene_players};
}

union actor_slot *field_actor(const struct field *field, int32_t id)
{
    return (union actor_slot *)roster_find(field_roster(&field->sim, FAMILY_ACTOR), id);
}

struct object *field_object(const struct field *field, int32_t id)
{
    return (struct object *)roster_find(field_roster(&field->sim, FAMILY_OBJECT), id);
}

static struct triceratops *as_living_animal(union actor_slot *slot)
{
    bool is_one = slot && slot->entity.kind == KIND_TRICERATOPS && !slot->entity.removed &&
                  slot->entity.state != TRICERATOPS_DYING;
    return is_one ? &slot->triceratops : NULL;
}

struct triceratops *field_animal_in_slot(const struct field *field, int32_t slot)
{
    return as_living_animal(&field->actors[slot]);
}

struct triceratops *field_animal(const struct field *field, int32_t id)
{
    return as_living_animal(field_actor(field, id));
}

struct triceratops *field_animal_on_show(const struct field *field, int32_t slot)
{
    struct triceratops *animal = field_animal_in_slot(field, slot);
    return animal && !triceratops_is_stabled(animal) ? animal : NULL;
}

int32_t field_count_objects(const struct field *field, enum field_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == kind && !field->objects[i].entity.removed)
            count++;
    return count;
}

bool field_has_room(const struct field *field, enum family family)
{
    return field->state->counts[family] < field->room[family];
}

void *field_add(struct field *field, const struct entity *entity, size_t size)
{
    enum family family = field_types[entity->kind]->family;
    struct roster roster = field_roster(&field->sim, family);
    assert(field_has_room(field, family) && size <= roster.slot_size);
    struct entity *added = memcpy(roster_at(roster, roster.count), entity, size);
    added->id = field->state->next_ids[family]++;
    field->state->counts[family]++;
    sim_created(&field->sim, added);
    return added;
}

struct entity *field_place(struct field *field, const struct placement *placement)
{
    const struct field_type *type = field_type(placement->kind);
    type->place(field, placement);
    struct roster roster = field_roster(&field->sim, type->entity.family);
    struct entity *placed = roster_at(roster, roster.count - 1);
    if (type->entity.family == FAMILY_ACTOR)
        ((struct actor *)placed)->name = placement->name;
    else
        ((struct object *)placed)->name = placement->name;
    return placed;
}

struct point field_entity_at(const struct entity *entity)
{
    return field_types[entity->kind]->family == FAMILY_ACTOR
               ? actor_at((const struct actor *)entity)
               : ((const struct object *)entity)->at;
}

int32_t field_entity_name(const struct entity *entity)
{
    return field_types[entity->kind]->family == FAMILY_ACTOR
               ? ((const struct actor *)entity)->name
               : ((const struct object *)entity)->name;
}

const char *given_name(const struct sim *sim, int32_t name)
{
    return name == UNNAMED ? "none" : field_level_name(field_of(sim)->level, name);
}

void field_remove(struct field *field, struct entity *entity)
{
    field->needs_sweep = true;
    sim_remove(&field->sim, entity);
}

void field_sweep(struct field *field)
{
    if (!field->needs_sweep)
        return;
    field->needs_sweep = false;
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        field->state->counts[family] = roster_sweep(field_roster(&field->sim, family));
}

void field_clear(struct field *field, const struct entity *entity, struct box box)
{
    scenery_clear(&field->scenery, box);
    sim_edited(&field->sim, entity, box);
}

void field_fill(struct field *field, const struct entity *entity, struct box box,
                enum addition addition)
{
    scenery_add(&field->scenery, box, addition);
    sim_edited(&field->sim, entity, box);
}

void field_add_effect(struct field *field, enum effect_kind kind, struct point at, int32_t size)
{
    struct field_state *state = field->state;
    state->effects[state->next_effect] = (struct effect){kind, at, size, state->sim.frame};
    state->next_effect = (state->next_effect + 1) % EFFECTS_KEPT;
}
