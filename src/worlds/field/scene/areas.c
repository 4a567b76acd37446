#include "worlds/field/scene/areas.h"

#include "worlds/field/scene/acting.h"
#include "worlds/field/scene/casting.h"

/* For the free one with the lowest id. */
static void start_once(struct field *field, int32_t index)
{
    const struct scene_area *area = &field->level->areas[index];
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (!box_contains(area->box, actor_at(&slot->actor)) ||
            !scene_may_be_started_by(field, area->scene, slot))
            continue;
        if (field_has_room(field, FAMILY_SCENE)) {
            field->state->areas_entered[index] = true;
            scene_start(field, area->scene, &slot->actor, NULL);
        }
        return;
    }
}

static bool has_room_to_repeat(const struct field *field)
{
    return field_scene_player_count(field) + field->room_for_cues < field->room[FAMILY_SCENE];
}

/* One that a scene takes out and brings back has not left, or the scene would start itself. */
static void start_for_each(struct field *field, const struct scene_area *area, uint32_t bit)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        struct actor *actor = &slot->actor;
        bool is_noted = actor->in_areas & bit;
        if (!box_contains(area->box, actor_at(actor))) {
            if (is_noted && !actor_is_acting(slot))
                actor->in_areas &= ~bit;
        } else if (!is_noted && has_room_to_repeat(field) &&
                   scene_may_be_started_by(field, area->scene, slot)) {
            actor->in_areas |= bit;
            scene_start(field, area->scene, actor, NULL);
        }
    }
}

void areas_start_scenes(struct field *field)
{
    const struct field_level *level = field->level;
    int32_t repeating = 0;
    for (int32_t i = 0; i < level->area_count; i++) {
        if (level->areas[i].repeats)
            start_for_each(field, &level->areas[i], UINT32_C(1) << repeating++);
        else if (!field->state->areas_entered[i])
            start_once(field, i);
    }
}

void areas_overlook(const struct field *field, struct actor *actor)
{
    const struct field_level *level = field->level;
    int32_t repeating = 0;
    for (int32_t i = 0; i < level->area_count; i++)
        if (level->areas[i].repeats)
            actor->in_areas |= (uint32_t)box_contains(level->areas[i].box, actor_at(actor))
                               << repeating++;
}
