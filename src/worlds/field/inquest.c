#include "worlds/field/inquest.h"

#include "worlds/field/foresight.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/stranding.h"

/* A longer run would take too long to play over. */
enum { LONGEST_RUN = 300 * FIELD_TICS_PER_SECOND };

/* What has gone amiss in one tic. */
struct witness {
    struct inquest seen;
    const struct entity *taken; /* a weasel or an animal is about to remove it */
};

static void testify(struct witness *witness, struct inquest finding)
{
    if (witness->seen.mishap == MISHAP_NONE || finding.mishap < witness->seen.mishap)
        witness->seen = finding;
}

/* The name of one that the goal descends from, and that wants the fruit. */
static int32_t find_needy(const struct field *field, enum fruit_kind fruit,
                          const struct triceratops *eater)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && animal != eater && triceratops_food(field, animal) == fruit &&
            !triceratops_is_full(field, animal) &&
            goal_descends_from(field, triceratops_variant(animal)))
            return animal->lineage.kin[KIN_SELF].name;
    }
    return NO_PET_NAME;
}

static void see_taking(struct witness *witness, const struct field *field,
                       const struct object *object, const struct entity *taker)
{
    if (object_kind(object) == KIND_EGG && taker->kind == KIND_WEASEL) {
        testify(witness, (struct inquest){.mishap = MISHAP_EGG_STOLEN});
        witness->taken = &object->entity;
    } else if (object_kind(object) == KIND_FRUIT && taker->kind == KIND_TRICERATOPS) {
        const struct triceratops *eater = (const struct triceratops *)taker;
        testify(witness, (struct inquest){.mishap = MISHAP_FRUIT_EATEN,
                                          .who = eater->lineage.kin[KIN_SELF].name,
                                          .other = find_needy(field, object->fruit.kind, eater),
                                          .fruit = object->fruit.kind});
        witness->taken = &object->entity;
    }
}

static void see_removal(struct witness *witness, const struct field *field,
                        const struct object *object)
{
    if (&object->entity == witness->taken)
        return;
    if (object_kind(object) == KIND_EGG) {
        if (egg_tics_left(field, object) > 0)
            testify(witness, (struct inquest){.mishap = MISHAP_EGG_FELL});
        return;
    }
    bool fell = object->at.y >= min32(field->level->water, field->sim.level->height);
    testify(witness, (struct inquest){.mishap = fell ? MISHAP_FRUIT_FELL : MISHAP_FRUIT_ROTTED,
                                      .fruit = object->fruit.kind});
}

/* The parent that was wanted for another is named first. */
static void see_laying(struct witness *witness, const struct field *field, const struct kin *kin)
{
    if (goal_descends_from(field, kin[KIN_SELF].variant) || kin[KIN_PARENT_1].variant == NO_VARIANT)
        return;
    bool is_first = goal_descends_from(field, kin[KIN_PARENT_1].variant);
    testify(witness, (struct inquest){.mishap = MISHAP_MISMATCH,
                                      .who = kin[is_first ? KIN_PARENT_1 : KIN_PARENT_2].name,
                                      .other = kin[is_first ? KIN_PARENT_2 : KIN_PARENT_1].name});
}

static void notice(void *context, const struct sim *sim, const struct event *event)
{
    const struct entity *entity = event->entity;
    if (!entity)
        return;
    const struct object *object = (const struct object *)entity;
    bool is_produce = entity->kind == KIND_EGG || entity->kind == KIND_FRUIT;
    if (is_produce && event->kind == EVENT_FACT && event->fact.other)
        see_taking(context, field_of(sim), object, event->fact.other);
    else if (is_produce && event->kind == EVENT_REMOVED)
        see_removal(context, field_of(sim), object);
    else if (entity->kind == KIND_EGG && event->kind == EVENT_CREATED)
        see_laying(context, field_of(sim), object->egg.kin);
    else if (entity->kind == KIND_TRICERATOPS && event->kind == EVENT_TRANSITION &&
             event->transition.edge->cause == TRICERATOPS_STARVED)
        testify(context,
                (struct inquest){
                    .mishap = MISHAP_STARVED,
                    .who = ((const struct triceratops *)entity)->lineage.kin[KIN_SELF].name});
}

static struct inquest watch_a_tic(struct field *field)
{
    struct witness witness = {0};
    field->sim.observer = &(struct observer){.notice = notice, .context = &witness};
    sim_run_until(&field->sim, clock_frame(field_tic(field) + 1, FRAME_THIRD));
    field->sim.observer = NULL;
    return witness.seen;
}

static struct inquest about(const struct field *field, enum mishap mishap, const struct kin *who)
{
    return (struct inquest){.mishap = mishap,
                            .who = who->name,
                            .fruit = field->level->variants.items[who->variant].fruit};
}

static struct inquest stranding_of(const struct field *field, struct stranded stranded)
{
    if (stranded.mate)
        return (struct inquest){
            .mishap = MISHAP_PARTED, .who = stranded.who->name, .other = stranded.mate->name};
    return stranded.who ? about(field, MISHAP_CUT_OFF, stranded.who) : (struct inquest){0};
}

/* What is amiss on the tic on which the count first fails is what made it fail. */
static struct inquest judge_a_tic(struct field *field, bool surveys)
{
    struct inquest finding = watch_a_tic(field);
    enum prospect prospect = breeding_prospect(field);
    struct stranded stranded;
    if (prospect == PROSPECT_FAMINE && finding.mishap != MISHAP_MISMATCH) {
        finding = about(field, MISHAP_FAMINE, breeding_starveling(field));
    } else if (prospect == PROSPECT_OPEN && surveys && !sim_has_ended(&field->sim) &&
               !scenes_may_interfere(field) && herd_is_stranded(field, &stranded)) {
        finding = stranding_of(field, stranded);
        prospect = PROSPECT_STRANDED;
    }
    finding.prospect = prospect;
    finding.tic = field_tic(field);
    return finding;
}

struct inquest inquest_hold(const struct field *field, enum prospect prospect)
{
    struct inquest finding = {0};
    struct sim *rerun = field_tic(field) < LONGEST_RUN ? sim_start(field->sim.level) : NULL;
    if (!rerun)
        return (struct inquest){.prospect = prospect};
    rerun->inputs = inputs_between(field->sim.inputs, 0, field->sim.state->frame);
    for (int32_t tic = 1;
         finding.prospect == PROSPECT_OPEN && tic <= LONGEST_RUN && !sim_has_ended(rerun); tic++)
        finding = judge_a_tic((struct field *)rerun,
                              tic % FIELD_TICS_PER_SECOND == 0 || tic == field_tic(field));
    sim_free(rerun);
    /* That time will run out says nothing of why nothing can be done. */
    bool is_idle = finding.mishap == MISHAP_NONE && finding.tic > field_tic(field);
    if (finding.prospect == PROSPECT_OPEN || is_idle)
        finding.prospect = prospect;
    return finding;
}
