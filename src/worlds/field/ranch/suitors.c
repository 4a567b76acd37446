#include "worlds/field/ranch/suitors.h"

#include <inttypes.h>
#include <stdio.h>

#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

/* From the farthest from courting to the nearest. */
enum objection {
    SPOKEN_FOR,
    UNPAIRED,
    TOO_YOUNG,
    TOO_HUNGRY,
    TOO_SAD,
    TOO_BUSY,
    IN_FAR_ZONE,
    OFF_ITS_FLOOR,
    WALLED_OFF,
    NO_NEST,
    NO_OBJECTION,
};

static enum objection own_objection(const struct field *field, const struct triceratops *animal)
{
    enum triceratops_state state = triceratops_state(animal);
    if (field->level->only_pairs_court && animal->betrothed == NOBODY)
        return UNPAIRED;
    if (field->level->tended && animal->condition.youth > 0)
        return TOO_YOUNG;
    if (!triceratops_is_full(field, animal))
        return TOO_HUNGRY;
    if (triceratops_is_sad(field, animal))
        return TOO_SAD;
    return state == TRICERATOPS_ROAMING || state == TRICERATOPS_COURTING ? NO_OBJECTION : TOO_BUSY;
}

bool is_ready_to_breed(const struct field *field, const struct triceratops *triceratops)
{
    enum objection objection = own_objection(field, triceratops);
    return objection == NO_OBJECTION || objection == TOO_BUSY;
}

bool is_suitor(const struct field *field, const struct triceratops *triceratops)
{
    return own_objection(field, triceratops) == NO_OBJECTION;
}

static enum objection objection_to(const struct field *field, const struct triceratops *wooer,
                                   const struct triceratops *other)
{
    bool either_is_paired = wooer->betrothed != NOBODY || other->betrothed != NOBODY;
    if (other != wooer && either_is_paired && wooer->betrothed != other->actor.entity.id)
        return SPOKEN_FOR;
    enum objection own = own_objection(field, other);
    if (own != NO_OBJECTION)
        return own;
    if (wooer->zoned && other->zoned &&
        abs32(wooer->zone.x - other->zone.x) > 2 * field->tuning.zone_radius)
        return IN_FAR_ZONE;
    enum reachability way =
        triceratops_reachability(field, wooer, actor_at(&other->actor), MEETING_REACH);
    if (way == WITHIN_REACH)
        return field->home && paddock_free_nests(field) == 0 ? NO_NEST : NO_OBJECTION;
    return way == BEYOND_BARRIER ? WALLED_OFF : OFF_ITS_FLOOR;
}

struct excuse {
    char text[160];
    frame_count since;
};

/* What keeps the wooer from `other`, which may be the wooer itself. */
static struct excuse excuse_for(const struct field *field, const struct triceratops *wooer,
                                const struct triceratops *other)
{
    struct excuse excuse = {"it ", 0};
    char *text = excuse.text;
    const size_t size = sizeof excuse.text;
    if (other != wooer)
        snprintf(text, size, "triceratops %" PRId32 " ", other->actor.entity.id);
    const struct barrier *barrier = triceratops_barrier_toward(wooer, actor_at(&other->actor));
    switch (objection_to(field, wooer, other)) {
    case SPOKEN_FOR:
        text_append(text, size, "%s",
                    wooer->betrothed == NOBODY ? "is paired with another"
                                               : "is not the one that it is paired with");
        break;
    case UNPAIRED:
        text_append(text, size, "has not been paired, and here only pairs court");
        break;
    case TOO_YOUNG:
        text_append(text, size, "is young for %" PRId32 " more tics", other->condition.youth);
        break;
    case NO_NEST:
        text_append(text, size, "is ready, but every nest has an egg");
        break;
    case TOO_HUNGRY:
        text_append(text, size, "has had %" PRId32 " of the %" PRId32 " lunches that it needs",
                    other->condition.lunches, field->tuning.lunches);
        break;
    case TOO_SAD:
        text_append(text, size, "is sad: it has %s for %" PRId32 " tics",
                    field->level->tended ? "not been petted" : "been neither fed nor petted",
                    other->condition.neglect);
        break;
    case TOO_BUSY:
        text_append(text, size, "is %s", triceratops_machine.states[triceratops_state(other)]);
        break;
    case IN_FAR_ZONE:
        text_append(text, size, "keeps to a zone %" PRId32 " px off, which must be within %" PRId32,
                    abs32(wooer->zone.x - other->zone.x), 2 * field->tuning.zone_radius);
        break;
    case OFF_ITS_FLOOR:
        text_append(text, size, "is on another floor, which it ignores until tic %" PRId32,
                    wooer->aloof_until);
        break;
    case WALLED_OFF:
        text_append(text, size,
                    "is beyond the wall or cliff that stopped it at x = %" PRId32
                    ", which it remembers until tic %" PRId32,
                    barrier->x, barrier->until);
        excuse.since = clock_frame(barrier->until - BARRIER_MEMORY, FRAME_THIRD);
        break;
    case NO_OBJECTION:
        text_append(text, size, "has only just become free to court");
        break;
    }
    return excuse;
}

/* The other that comes nearest to being its mate, or NULL. */
static const struct triceratops *best_prospect(const struct field *field,
                                               const struct triceratops *wooer)
{
    const struct triceratops *best = NULL;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *other = &field->actors[i].triceratops;
        if (field->actors[i].entity.kind == KIND_TRICERATOPS && other != wooer &&
            (!best || objection_to(field, wooer, other) > objection_to(field, wooer, best)))
            best = other;
    }
    return best;
}

/* It is a fact for one that was courting, and a hindrance for one that would. */
static void tell_why_alone(const struct field *field, const struct triceratops *wooer)
{
    const struct entity *entity = &wooer->actor.entity;
    const union actor_slot *partner = field_actor(field, wooer->partner);
    if (!partner && !sim_asks_about(&field->sim, entity))
        return;
    const struct triceratops *other = partner ? &partner->triceratops : best_prospect(field, wooer);
    const struct triceratops *at_fault = is_suitor(field, wooer) ? other : wooer;
    struct excuse excuse = at_fault ? excuse_for(field, wooer, at_fault)
                                    : (struct excuse){"there is no other triceratops", 0};
    if (partner)
        sim_fact_with(&field->sim, entity, (struct fact){&partner->entity, .since = excuse.since},
                      "%s", excuse.text);
    else
        TRICERATOPS_HINDER(field, wooer, TRICERATOPS_SAW_MATE, "%s", excuse.text);
}

void triceratops_note_mate(const struct field *field, const struct triceratops *triceratops,
                           const struct triceratops *mate)
{
    sim_fact_with(&field->sim, &triceratops->actor.entity,
                  (struct fact){&mate->actor.entity, .routine = true},
                  "its mate was triceratops %" PRId32, mate->actor.entity.id);
}

struct wooing {
    const struct field *field;
    const struct triceratops *wooer;
};

static bool is_eligible(const void *context, int32_t slot)
{
    const struct wooing *wooing = context;
    const struct triceratops *other = &wooing->field->actors[slot].triceratops;
    return other != wooing->wooer &&
           objection_to(wooing->field, wooing->wooer, other) == NO_OBJECTION;
}

struct triceratops *triceratops_choose_mate(struct field *field, struct triceratops *triceratops)
{
    struct nearest_filter filter = {is_eligible, &(struct wooing){field, triceratops}};
    int32_t slot =
        is_suitor(field, triceratops)
            ? nearest_find(&field->spatial_index->suitors, actor_at(&triceratops->actor), &filter)
            : -1;
    if (slot < 0) {
        if (field->sim.observer)
            tell_why_alone(field, triceratops);
        triceratops->partner = NOBODY;
        return NULL;
    }
    struct triceratops *mate = &field->actors[slot].triceratops;
    if (field->sim.observer)
        triceratops_note_mate(field, triceratops, mate);
    triceratops->partner = mate->actor.entity.id;
    return mate;
}
