#include "worlds/field/ranch/triceratops.h"

#include <inttypes.h>

#include "base/array.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"

enum { NAME_STEP = 23 };

static bool is_given(const struct field_level *level, int32_t pet_name)
{
    return field_level_find_name(level, level->variants.pet_names[pet_name]) != UNNAMED;
}

/* By id, so that the names in the file do not change any draw; and one not in use, if near. */
static int32_t choose_name(const struct field *field)
{
    const struct field_level *level = field->level;
    int32_t count = level->stock_pet_names;
    bool used[PET_NAME_ROOM] = {false};
    for (int32_t i = 0; i < min32(field_actor_count(field), 4 * MOST_PET_NAMES); i++)
        if (field->actors[i].entity.kind == KIND_TRICERATOPS)
            used[field->actors[i].triceratops.lineage.kin[KIN_SELF].name] = true;
    uint32_t start = (uint32_t)field->state->next_ids[FAMILY_ACTOR] * NAME_STEP + level->seed;
    int32_t name = (int32_t)(start % (uint32_t)count);
    for (int32_t tries = 0; tries < count && (used[name] || is_given(level, name)); tries++)
        name = (name + 1) % count;
    return name;
}

struct triceratops *triceratops_create(struct field *field, struct point at, int32_t dir,
                                       const struct lineage *lineage, struct condition condition)
{
    struct triceratops triceratops = {.actor = actor_make(KIND_TRICERATOPS, at, dir),
                                      .lineage = *lineage,
                                      .condition = condition,
                                      .heading = dir * TURN_TICS,
                                      .partner = NOBODY,
                                      .betrothed = NOBODY,
                                      .petted_at = LONG_AGO,
                                      .stood = at};
    if (lineage->kin[KIN_SELF].name == NO_PET_NAME)
        triceratops.lineage.kin[KIN_SELF].name = choose_name(field);
    return field_add(field, &triceratops.actor.entity, sizeof triceratops);
}

bool triceratops_cause(struct field *field, struct triceratops *triceratops,
                       enum triceratops_cause cause)
{
    if (!sim_cause(&field->sim, &triceratops->actor.entity, (int32_t)cause))
        return false;
    enum triceratops_state state = triceratops_state(triceratops);
    if (state != TRICERATOPS_COURTING && state != TRICERATOPS_RUNNING)
        triceratops->partner = NOBODY;
    triceratops->resting = false;
    return true;
}

void triceratops_startle(struct field *field, struct box box, struct point source,
                         const struct object *culprit)
{
    if (!field->has_ranch)
        return;
    struct actor_search search = actors_in(
        field, KIND_TRICERATOPS, feet_touching(box, TRICERATOPS_WIDTH, TRICERATOPS_HEIGHT));
    for (union actor_slot *slot; (slot = actor_next(&search));) {
        sim_fact_with(&field->sim, &slot->entity, (struct fact){.other = &culprit->entity},
                      "it was near the %s at %" PRId32 ",%" PRId32,
                      field_types[culprit->entity.kind]->name, culprit->at.x, culprit->at.y);
        if (triceratops_cause(field, &slot->triceratops, TRICERATOPS_WAS_STARTLED))
            slot->actor.dir = fixed_floor(slot->actor.x) < source.x ? LEFT : RIGHT;
    }
}

bool triceratops_fits(const struct field *field, const struct triceratops *triceratops,
                      struct point *at)
{
    /* Straight up first, and then a little to each side. */
    static const int32_t nudges[] = {0, -4, 4, -8, 8};
    for (size_t i = 0; i < COUNT_OF(nudges); i++)
        for (int32_t lift = 0; lift <= TRICERATOPS_HEIGHT / 2; lift++) {
            struct point spot = {at->x + nudges[i], at->y - lift};
            if (locomotion_is_clear(field, &triceratops->actor, spot)) {
                *at = spot;
                return true;
            }
        }
    return false;
}

void triceratops_set_down(struct field *field, struct triceratops *triceratops, struct point at)
{
    actor_put(&triceratops->actor, at);
    triceratops->zone = at;
    triceratops->zoned = !field->home;
    triceratops->flight = (struct flight){0};
    triceratops->left_barrier.until = 0;
    triceratops->right_barrier.until = 0;
    triceratops->aloof_until = 0;
    triceratops_cause(field, triceratops, TRICERATOPS_WAS_DROPPED);
}

void triceratops_unpair(struct field *field, struct triceratops *triceratops)
{
    union actor_slot *other = field_actor(field, triceratops->betrothed);
    if (other)
        other->triceratops.betrothed = NOBODY;
    triceratops->betrothed = NOBODY;
}

bool triceratops_stable(struct field *field, struct triceratops *triceratops)
{
    enum { OUT_OF_SIGHT = -2 * WIDEST_FIELD };
    if (!triceratops_cause(field, triceratops, TRICERATOPS_WAS_STABLED))
        return false;
    triceratops_unpair(field, triceratops);
    actor_put(&triceratops->actor, (struct point){OUT_OF_SIGHT, triceratops->stood.y});
    return true;
}

static bool has_twin_on_show(const struct field *field, const struct triceratops *animal)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *other = field_animal_on_show(field, i);
        if (other && other != animal && triceratops_variant(other) == triceratops_variant(animal))
            return true;
    }
    return false;
}

/* Failing a twin, the earliest variant goes, since the player has looked at it longest. */
bool herd_make_room(struct field *field, const struct triceratops *kept)
{
    struct triceratops *spare = NULL;
    int32_t least_claim = INT32_MAX;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        if (!animal || animal == kept || triceratops_state(animal) != TRICERATOPS_ROAMING ||
            animal->betrothed != NOBODY || animal->condition.youth > 0)
            continue;
        int32_t claim = has_twin_on_show(field, animal)
                            ? animal->condition.hearts
                            : MOST_HEARTS + 1 + triceratops_variant(animal);
        if (claim < least_claim) {
            spare = animal;
            least_claim = claim;
        }
    }
    if (spare)
        news_add_about(field, NEWS_MADE_ROOM, spare->lineage.kin[KIN_SELF], 0);
    return spare && triceratops_stable(field, spare);
}

void triceratops_welcome(struct field *field, struct triceratops *triceratops, enum news_kind news)
{
    struct kin who = triceratops->lineage.kin[KIN_SELF];
    if (field->home && paddock_count(field) > paddock_plot(field)->capacity &&
        (field_has_hatched(field, who.variant) || !herd_make_room(field, triceratops)))
        triceratops_stable(field, triceratops);
    news_add_about(field, news, who, triceratops_is_stabled(triceratops));
    variant_note_found(field, who);
}
