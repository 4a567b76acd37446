#include "worlds/field/foresight.h"

#include "worlds/field/goal.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/stranding.h"

/* Beyond these a copy would take too long to run. */
enum { FARTHEST_SIGHT = 180 * FIELD_TICS_PER_SECOND, MOST_ACTORS_SEEN = 32 };

bool scenes_may_interfere(const struct field *field)
{
    return field->level->on_start.count > 0 || field->level->area_count > 0 || field->has_cats ||
           field_scene_player_count(field) > 0;
}

static bool has_tools(const struct field *field)
{
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (field->state->stock[tool] != 0)
            return true;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        enum field_kind kind = object_kind(object);
        if (kind_is_tool(kind) && object_rules(kind)->movable && !object->anchored)
            return true;
    }
    return false;
}

/* Petting and parting a pair are never rationed. The shy are sad in half the time. */
static bool has_say_over_herd(const struct field *field, int32_t tics_left)
{
    for (enum handling handling = 0; handling < HANDLING_COUNT; handling++)
        if (field->state->handlings[handling] != 0)
            return true;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && (animal->betrothed != NOBODY ||
                       animal->condition.neglect + tics_left >= field->tuning.sad_time / 2))
            return true;
    }
    return field->state->held != NOBODY || tics_left >= field->tuning.sad_time / 2;
}

static bool has_egg_since(const struct field *field, int32_t first_id)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG && field->objects[i].entity.id >= first_id)
            return true;
    return false;
}

/* It looks no farther than the next egg. Petting bears on that egg's traits, and so on every draw
 * of chance after it. */
static bool is_doomed(struct field *copy)
{
    int32_t tics_left = field_tics_left(copy);
    if (tics_left < 0 || tics_left > FARTHEST_SIGHT ||
        field_actor_count(copy) + copy->state->waiting > MOST_ACTORS_SEEN || has_tools(copy) ||
        has_say_over_herd(copy, tics_left))
        return false;
    int32_t first_id = copy->state->next_ids[FAMILY_OBJECT];
    while (!sim_has_ended(&copy->sim) && !has_egg_since(copy, first_id))
        sim_run_until(&copy->sim, clock_frame(field_tic(copy) + 1, FRAME_THIRD));
    return copy->state->sim.outcome == OUTCOME_LOST || breeding_prospect(copy) != PROSPECT_OPEN;
}

enum prospect breeding_foresight(const struct field *field)
{
    enum prospect prospect = breeding_prospect(field);
    if (prospect != PROSPECT_OPEN || field->level->goal.kind != GOAL_BREED ||
        sim_has_ended(&field->sim) || scenes_may_interfere(field))
        return prospect;
    struct field *copy = (struct field *)sim_clone(&field->sim);
    if (!copy)
        return PROSPECT_OPEN;
    copy->sim.inputs = (struct input_span){0};
    if (herd_is_stranded(copy, &(struct stranded){0}))
        prospect = PROSPECT_STRANDED;
    else if (is_doomed(copy))
        prospect = PROSPECT_NO_MOVES;
    sim_free(&copy->sim);
    return prospect;
}
