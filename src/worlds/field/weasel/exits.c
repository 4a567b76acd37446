#include "worlds/field/weasel/exits.h"

#include <inttypes.h>

#include "worlds/field/physics/neighbours.h"

static struct bearing bearing_of(const struct field *field, const struct weasel *weasel,
                                 const struct object *exit)
{
    struct bearing bearing = {.exit = exit};
    if (!exit)
        return bearing;
    struct point at = actor_at(&weasel->actor);
    int32_t ahead = (exit->at.x - at.x) * weasel->actor.dir;
    int32_t margin = field->tuning.exit_margin;
    bearing.behind = -ahead > margin;
    bearing.ahead = ahead > margin;
    bearing.lower = exit->at.y - at.y > margin;
    bearing.higher = at.y - exit->at.y > margin;
    bearing.straight_below = bearing.lower && !bearing.behind && !bearing.ahead;
    return bearing;
}

struct bearing weasel_intent(const struct field *field, const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    const struct object *nearest = NULL;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_is_at_work(object) && object_rules(object_kind(object))->lure == LURE_EXIT &&
            (!nearest || taxi_distance(object->at, at) < taxi_distance(nearest->at, at)))
            nearest = object;
    }
    return bearing_of(field, weasel, nearest);
}

struct bearing weasel_bearing(const struct field *field, const struct weasel *weasel)
{
    const struct nearest_set *exits = &field->spatial_index->exits;
    if (exits->count == 0)
        return (struct bearing){0};
    int32_t nearest = exits->count == 1 ? exits->members[0].item
                                        : nearest_find(exits, actor_at(&weasel->actor), NULL);
    return bearing_of(field, weasel, &field->objects[nearest]);
}

struct short_text weasel_describe_place(const struct weasel *weasel, struct point place)
{
    struct point at = actor_at(&weasel->actor);
    int32_t ahead = (place.x - at.x) * weasel->actor.dir;
    int32_t lower = place.y - at.y;
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%" PRId32 " px %s and %" PRId32 " px %s",
                abs32(ahead), ahead < 0 ? "behind" : "ahead", abs32(lower),
                lower < 0 ? "higher" : "lower");
    return words;
}

void weasel_note_exit(const struct field *field, const struct weasel *weasel,
                      const struct object *exit)
{
    if (field->sim.observer)
        sim_fact(&field->sim, &weasel->actor.entity, "the nearest %s, object %" PRId32 ", was %s",
                 field_types[exit->entity.kind]->name, exit->entity.id,
                 weasel_describe_place(weasel, exit->at).text);
}
