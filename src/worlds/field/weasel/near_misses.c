#include "worlds/field/weasel/near_misses.h"

#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/weasel/exits.h"

static void note_nearest(const struct field *field, const struct weasel *weasel, int32_t cause)
{
    struct point at = actor_at(&weasel->actor);
    const struct object *nearest = NULL;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_is_at_work(object) && object_rules(object_kind(object))->prompts == cause &&
            (!nearest || taxi_distance(object->at, at) < taxi_distance(nearest->at, at)))
            nearest = object;
    }
    if (nearest && !box_contains(object_reach(field, nearest), at))
        HINDER_ROUTINELY(&field->sim, &weasel->actor.entity, CAUSE_BIT(cause),
                         "it is out of the reach of the %s (object %" PRId32 "), %s",
                         field_types[nearest->entity.kind]->name, nearest->entity.id,
                         weasel_describe_place(weasel, nearest->at).text);
}

void field_note_near_misses(const struct field *field)
{
    const struct entity *asked = sim_asked_about(&field->sim);
    if (!asked || asked->kind != KIND_WEASEL)
        return;
    const struct weasel *weasel = (const struct weasel *)asked;
    uint32_t prompted = 0;
    for (enum field_kind kind = 0; kind < KIND_COUNT; kind++)
        prompted |= CAUSE_BIT(object_rules(kind)->prompts);
    for (int32_t cause = CAUSE_NONE + 1; cause < WEASEL_CAUSE_COUNT; cause++)
        if (prompted & CAUSE_BIT(cause))
            note_nearest(field, weasel, cause);
    if (weasel->actor.y < field->water_line)
        HINDER_ROUTINELY(&field->sim, asked, CAUSE_BIT(WEASEL_FELL_IN),
                         "the water is %" PRId32 " px below its feet",
                         field->level->water - fixed_floor(weasel->actor.y));
    HINDER_ROUTINELY(&field->sim, asked, CAUSE_BIT(WEASEL_WAS_KILLED),
                     "it has %" PRId32 " life left", fixed_ceiling(weasel->life));
}
