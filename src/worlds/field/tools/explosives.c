#include "worlds/field/tools/explosives.h"

#include <inttypes.h>

#include "worlds/field/spatial/spatial_index.h"
#include "worlds/field/tools/traps.h"

/* A blast throws those whose squared distance is under this many times its damage. */
enum { THROW_FACTOR = 12, NEAREST_THROW = 16, STARTLE_MARGIN = 16 };

void dynamite_light(const struct field *field, struct object *dynamite, int32_t tic)
{
    dynamite->explodes_at = tic + field->tuning.dynamite_fuse;
}

static void dig_crater(struct field *field, const struct object *charge, int32_t radius)
{
    for (int32_t j = -radius; j <= radius; j++) {
        int32_t half = (int32_t)whole_root((uint64_t)(radius * radius - j * j));
        scenery_clear(&field->scenery,
                      box_around((struct point){charge->at.x, charge->at.y + j}, half, 0));
    }
    sim_edited(&field->sim, &charge->entity, box_around(charge->at, radius, radius));
}

static void throw_weasel(struct field *field, struct weasel *weasel, const struct object *charge,
                         struct blast_tuning blast)
{
    struct point centre = weasel_centre(weasel);
    int64_t q = squared_distance(centre, charge->at);
    if (q >= THROW_FACTOR * blast.damage || !weasel_is_lively(weasel))
        return;
    int64_t push = fixed_from(blast.strength);
    int64_t spread = q > NEAREST_THROW ? q : NEAREST_THROW;
    sim_fact(&field->sim, &weasel->actor.entity,
             "%s, object %" PRId32 ", exploded %" PRIu32 " px from its centre",
             object_kind(charge) == KIND_MINE ? "a mine" : "dynamite", charge->entity.id,
             whole_root((uint64_t)q));
    weasel_throw(field, weasel, (fixed)(push * (centre.x - charge->at.x) / spread),
                 (fixed)(push * (centre.y - charge->at.y) / spread));
    weasel_wound(field, weasel, (fixed)(10 * (int64_t)fixed_from(blast.damage) / (10 + q)),
                 "the blast");
}

static void explode(struct field *field, struct object *charge, struct blast_tuning blast)
{
    dig_crater(field, charge, blast.radius);
    field_add_effect(field, EFFECT_BLAST, charge->at, blast.radius);

    int32_t reach = (int32_t)whole_root(THROW_FACTOR * (uint64_t)blast.damage);
    struct actor_search search =
        weasels_in(field, box_around(charge->at, reach, reach + WEASEL_CENTRE));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        throw_weasel(field, weasel, charge, blast);

    int32_t alarm = max32(reach, blast.radius) + STARTLE_MARGIN;
    triceratops_startle(field, box_around(charge->at, alarm, alarm), charge->at);

    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *other = &field->objects[i];
        if (is_unlit_dynamite(other) && is_within(other->at, charge->at, blast.radius))
            dynamite_light(field, other, field_tic(field));
    }
    field_remove(field, &charge->entity);
}

void mine_work(struct field *field, struct object *mine)
{
    struct actor_search search = weasels_in(field, object_reach(field, mine));
    for (const struct weasel *weasel; (weasel = weasel_next(&search));)
        if (squared_distance(weasel_centre(weasel), mine->at) < field->tuning.mine_trigger) {
            sim_fact(&field->sim, &mine->entity, "actor %" PRId32 " set it off",
                     weasel->actor.entity.id);
            explode(field, mine, field->tuning.mine);
            return;
        }
}

static bool is_in_flame(const struct field *field, const struct object *dynamite)
{
    struct grid_search search =
        grid_search(field->spatial_index->flames,
                    box_around(dynamite->at, field->tuning.flame_reach, FLAME_HALF_HEIGHT));
    for (int32_t item; (item = grid_next(&search)) != GRID_END;)
        if (box_contains(object_reach(field, &field->objects[item]), dynamite->at))
            return true;
    return false;
}

void dynamite_work(struct field *field, struct object *dynamite)
{
    if (is_unlit_dynamite(dynamite)) {
        if (is_in_flame(field, dynamite))
            dynamite_light(field, dynamite, field_tic(field));
    } else if (field_tic(field) >= dynamite->explodes_at) {
        sim_fact(&field->sim, &dynamite->entity, "its fuse had burnt down");
        explode(field, dynamite, field->tuning.dynamite);
    }
}
