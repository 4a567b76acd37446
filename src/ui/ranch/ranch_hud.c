#include "ui/ranch/ranch_hud.h"

#include "ui/ranch/needs.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"

static int32_t whole_seconds(int32_t tics)
{
    return ceiling_div(tics, FIELD_TICS_PER_SECOND);
}

static void describe_triceratops(struct strip *strip, const struct field *field,
                                 const struct triceratops *triceratops)
{
    strip_text(strip, PEN_STRONG, "%s", animal_name(field, triceratops));
    strip_text(strip, PEN_QUIET, ", %s ", animal_variant(field, triceratops)->name);
    needs_paint_lunches(strip, field, triceratops);
    needs_paint_wish(strip, field, triceratops);
}

/* Names the variants that eat it, of those that are in the field. */
static void describe_eaters(struct strip *strip, const struct field *field, enum fruit_kind fruit)
{
    uint32_t named = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (!triceratops || animal_variant(field, triceratops)->fruit != fruit ||
            named >> triceratops_variant(triceratops) & 1)
            continue;
        strip_text(strip, PEN_TEXT, "%s%s", named ? ", " : ": food for ",
                   animal_variant(field, triceratops)->name);
        named |= 1U << triceratops_variant(triceratops);
    }
    if (!named)
        strip_text(strip, PEN_QUIET, ": nobody here eats %s", fruit_plural(fruit));
}

static void describe_parents(struct strip *strip, const struct field *field,
                             const struct lineage *egg)
{
    const struct variant *variants = field->level->variants.items;
    int32_t one = egg->kin[KIN_PARENT_1].variant;
    int32_t other = egg->kin[KIN_PARENT_2].variant;
    if (field->level->tended && one != NO_VARIANT && other != NO_VARIANT)
        strip_text(strip, PEN_QUIET, ", of %s and %s", variants[one].name, variants[other].name);
}

bool ranch_describe(struct strip *strip, const struct field *field, const struct entity *entity)
{
    const struct object *object = (const struct object *)entity;
    switch (entity->kind) {
    case KIND_TRICERATOPS:
        describe_triceratops(strip, field, (const struct triceratops *)entity);
        return true;
    case KIND_FRUIT:
        strip_text(strip, PEN_STRONG, "%s", fruit_names[object->fruit.kind]);
        describe_eaters(strip, field, object->fruit.kind);
        return true;
    case KIND_EGG:
        strip_text(strip, PEN_STRONG, "egg");
        strip_text(strip, PEN_TEXT, ": hatches in %s",
                   time_of_tics(egg_tics_left(field, object)).text);
        describe_parents(strip, field, &object->egg);
        return true;
    default:
        return false;
    }
}

bool ranch_warning(struct strip *strip, const struct field *field)
{
    const struct triceratops *weakest = NULL;
    int32_t starving = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (!triceratops || triceratops_state(triceratops) == TRICERATOPS_DYING ||
            !triceratops_is_starving(field, triceratops))
            continue;
        starving++;
        if (!weakest || triceratops->condition.hunger > weakest->condition.hunger)
            weakest = triceratops;
    }
    if (!weakest)
        return false;
    const struct variant *variant = animal_variant(field, weakest);
    strip_text(
        strip, PEN_CHIP(COLOUR_BAD), " %s starves in %d s: needs %s ", animal_name(field, weakest),
        whole_seconds(triceratops_tics_to_starve(field, weakest)), fruit_plural(variant->fruit));
    if (starving > 1)
        strip_text(strip, PEN_BAD, " +%d more", starving - 1);
    return true;
}

void ranch_advise(struct strip *strip, const struct field *field)
{
    /* There the chosen animal tells what keeps it from its mate. */
    if (field->level->tended)
        return;
    /* Suitors that could reach each other would have begun courting within a tic. */
    int32_t stranded = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (triceratops && is_suitor(field, triceratops) &&
            triceratops_state(triceratops) == TRICERATOPS_ROAMING &&
            triceratops->actor.entity.timer > 1)
            stranded++;
    }
    if (stranded >= 2)
        strip_text(strip, PEN_COOL, "Mates are apart: carry one over");
}
