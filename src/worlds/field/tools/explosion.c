#include "worlds/field/tools/explosion.h"

#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/weasel/weasel.h"

/* A blast throws those whose squared distance is under this many times its damage. */
enum { THROW_FACTOR = 12, NEAREST_THROW = 16, STARTLE_MARGIN = 16 };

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
                         struct blast_tuning blast, const char *what)
{
    struct point centre = weasel_centre(weasel);
    int64_t q = squared_distance(centre, charge->at);
    if (q >= THROW_FACTOR * blast.damage) {
        HINDER_AS(HINDRANCE_NEAR_MISS, &field->sim, &weasel->actor.entity,
                  CAUSE_BIT(WEASEL_WAS_THROWN),
                  "%s exploded %" PRIu32 " px from its centre, and throws only within %" PRIu32,
                  what, whole_root((uint64_t)q), whole_root(THROW_FACTOR * (uint64_t)blast.damage));
        return;
    }
    if (!weasel_is_lively(weasel))
        return;
    int64_t push = fixed_from(blast.strength);
    int64_t spread = q > NEAREST_THROW ? q : NEAREST_THROW;
    sim_fact_with(&field->sim, &weasel->actor.entity, (struct fact){.other = &charge->entity},
                  "%s, object %" PRId32 ", exploded %" PRIu32 " px from its centre", what,
                  charge->entity.id, whole_root((uint64_t)q));
    weasel_throw(field, weasel, (fixed)(push * (centre.x - charge->at.x) / spread),
                 (fixed)(push * (centre.y - charge->at.y) / spread));
    weasel_wound(field, weasel, (fixed)(10 * (int64_t)fixed_from(blast.damage) / (10 + q)),
                 "the blast", &charge->entity);
}

void explode(struct field *field, struct object *charge, struct blast_tuning blast,
             const char *what)
{
    /* Scenery is not saved, and a crater would trap the herd. */
    if (!field->home)
        dig_crater(field, charge, blast.radius);
    field_add_effect(field, EFFECT_BLAST, charge->at, blast.radius);

    int32_t reach = (int32_t)whole_root(THROW_FACTOR * (uint64_t)blast.damage);
    struct actor_search search =
        weasels_in(field, box_around(charge->at, reach, reach + WEASEL_CENTRE));
    for (struct weasel *weasel; (weasel = weasel_next(&search));)
        throw_weasel(field, weasel, charge, blast, what);

    int32_t alarm = max32(reach, blast.radius) + STARTLE_MARGIN;
    triceratops_startle(field, box_around(charge->at, alarm, alarm), charge->at, charge);

    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *other = &field->objects[i];
        if (object_takes_sparks(other) && is_within(other->at, charge->at, blast.radius))
            object_rules(object_kind(other))->on_spark(field, other, field_tic(field));
    }
    field_remove(field, &charge->entity);
}
