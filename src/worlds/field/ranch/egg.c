#include "worlds/field/ranch/egg.h"

#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/ranch/lineage_attributes.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/scene/casting.h"
#include "worlds/field/weasel/doors.h"
#include "worlds/field/weasel/weasel.h"

/* At home. The first egg of all is quick, so that a first visit sees one hatch. */
enum { FIRST_BROODING = 15, LEAST_BROODING = HOUR, BROODING_A_GENERATION = 3 * HOUR };

static int32_t brooding_at_home(const struct field *field, int32_t variant)
{
    int32_t seconds = LEAST_BROODING +
                      BROODING_A_GENERATION * variants_generation(&field->level->variants, variant);
    return (field->home->eggs_laid == 0 ? FIRST_BROODING : seconds) * FIELD_TICS_PER_SECOND;
}

void egg_lay(struct field *field, struct point at, const struct lineage *young)
{
    int32_t variant = young->kin[KIN_SELF].variant;
    struct object egg = object_make(KIND_EGG, at, RIGHT);
    egg.egg = *young;
    egg.age = -1; /* it has its first turn later in this very tic */
    if (field->home) {
        egg.age = max32(0, field->tuning.hatch_time - brooding_at_home(field, variant));
        field->home->eggs_laid++;
    }
    object_add(field, &egg);
    news_add_about(field, NEWS_EGG_LAID, young->kin[KIN_PARENT_1],
                   !field_has_hatched(field, variant));
}

struct triceratops *egg_hatch(struct field *field, struct object *egg)
{
    if (!field_has_room(field, FAMILY_ACTOR))
        return NULL;
    struct triceratops *young = triceratops_create(
        field, egg->at, egg->dir, &egg->egg, (struct condition){.youth = field->tuning.grow_time});
    young->actor.name = egg->name;
    struct point clear = egg->at;
    if (triceratops_fits(field, young, &clear))
        actor_put(&young->actor, clear);
    sim_fact(&field->sim, &egg->entity, "it hatched as actor %" PRId32, young->actor.entity.id);
    field_remove(field, &egg->entity);
    triceratops_welcome(field, young, NEWS_HATCHED);
    return young;
}

static void hatch(struct field *field, struct object *egg)
{
    struct triceratops *young = field_has_room(field, FAMILY_SCENE) ? egg_hatch(field, egg) : NULL;
    if (young && !triceratops_is_stabled(young))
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
        news_add(field, NEWS_EGG_STOLEN, 0);
        if (field->home)
            field->home->raid.stolen++;
    } else if (egg_tics_left(field, egg) <= 0) {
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
    OBJECT_ATTRIBUTE("traits", egg.kin[KIN_SELF].traits, FORM_NUMBER, BLANK_AT(0)),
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
