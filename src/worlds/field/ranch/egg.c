/* An egg lets one weasel out, and goes with it. If none comes, it hatches. */
#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/ranch/lineage_attributes.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/weasel/doors.h"
#include "worlds/field/weasel/weasel.h"

/* It waits, if the field has no room for the young one. */
static void hatch(struct field *field, struct object *egg)
{
    if (!field_has_room(field, FAMILY_ACTOR) || !field_has_room(field, FAMILY_SCENE))
        return;
    struct triceratops *young = triceratops_create(
        field, egg->at, egg->dir, &egg->egg, (struct condition){.youth = field->tuning.grow_time});
    young->actor.name = egg->name;
    struct point clear = egg->at;
    if (triceratops_fits(field, young, &clear))
        actor_put(&young->actor, clear);
    field->state->hatched |= UINT32_C(1) << triceratops_variant(young);
    sim_fact(&field->sim, &egg->entity, "it hatched as actor %" PRId32, young->actor.entity.id);
    field_remove(field, &egg->entity);
    scene_start(field, field->level->hatch_scene, &young->actor, NULL);
}

static void work(struct field *field, struct object *egg)
{
    struct weasel *thief =
        first_weasel(weasels_in(field, exit_reach(field, egg)), WEASEL_REACHED_EXIT);
    if (thief) {
        exit_let_out(field, thief, egg);
        sim_fact_with(&field->sim, &egg->entity, (struct fact){.other = &thief->actor.entity},
                      "weasel %" PRId32 " stole it", thief->actor.entity.id);
        field_remove(field, &egg->entity);
    } else if (egg->age >= field->tuning.hatch_time) {
        hatch(field, egg);
    }
}

static void place(struct field *field, const struct placement *placement)
{
    struct object egg = object_from_placement(placement);
    egg.egg = placement->lineage;
    object_add(field, &egg);
}

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("variant", egg.kin[KIN_SELF].variant, FORM_NAME, .name_of = variant_name),
    OBJECT_ATTRIBUTE("name", egg.kin[KIN_SELF].name, FORM_NAME, .name_of = pet_name),
    ANCESTOR_ATTRIBUTES(struct object, egg),
    {0},
};

const struct field_type egg_type = {
    .entity = {"egg", FAMILY_OBJECT, &object_machine, attributes},
    .width = 7,
    .height = 9,
    .placed_as = PLACED_WITH_VARIANT,
    .place = place,
    .object = {.falls = true,
               .lure = LURE_EXIT,
               .work = work,
               .reach = exit_reach,
               .prompts = WEASEL_REACHED_EXIT,
               .on_trigger = hatch},
};
