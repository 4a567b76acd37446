#include "worlds/field/ranch/wandering.h"

#include "sim/random.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

/* In tics. Each spell lasts up to twice as long. */
struct habit {
    int32_t shortest_rest, shortest_walk;
};

/* At home they mostly stand, so that they are easy to look at and to pick out. */
static struct habit habit_of(const struct field *field, const struct triceratops *triceratops)
{
    if (!field->home)
        return (struct habit){25, 500};
    return triceratops_has_temper(field, triceratops, TEMPER_PLAYFUL) ? (struct habit){75, 125}
                                                                      : (struct habit){250, 50};
}

static bool stands_still(const struct triceratops *animal)
{
    enum triceratops_state state = triceratops_state(animal);
    return animal->resting || state == TRICERATOPS_EATING || state == TRICERATOPS_SPITTING ||
           state == TRICERATOPS_ACTING;
}

/* Of two that rest on one spot, the later moves. */
static bool has_better_claim(const struct triceratops *other, const struct triceratops *animal)
{
    return stands_still(other) && (!animal->resting || !other->resting ||
                                   other->actor.entity.id < animal->actor.entity.id);
}

/* The two would stay one on top of the other. */
static bool walks_just_ahead(const struct triceratops *other, const struct triceratops *animal)
{
    fixed ahead = (other->actor.x - animal->actor.x) * animal->actor.dir;
    return triceratops_state(other) == TRICERATOPS_ROAMING && !other->resting &&
           other->actor.dir == animal->actor.dir &&
           (ahead > 0 || (ahead == 0 && other->actor.entity.id < animal->actor.entity.id));
}

static const struct triceratops *
find_neighbour(struct field *field, const struct triceratops *animal,
               bool (*suits)(const struct triceratops *other, const struct triceratops *animal))
{
    struct actor_search search =
        actors_in(field, KIND_TRICERATOPS,
                  box_around(actor_at(&animal->actor), ELBOW_ROOM - 1, FLOOR_LEEWAY));
    const struct triceratops *first = NULL;
    for (const union actor_slot *slot; (slot = actor_next(&search));) {
        const struct triceratops *other = &slot->triceratops;
        if (other != animal && (!first || other < first) && suits(other, animal))
            first = other;
    }
    return first;
}

static bool overlaps(const struct triceratops *other, const struct triceratops *animal)
{
    return abs32(other->actor.x - animal->actor.x) < fixed_from(ELBOW_ROOM - 3);
}

static bool stands_just_ahead(const struct triceratops *other, const struct triceratops *animal)
{
    fixed ahead = (other->actor.x - animal->actor.x) * animal->actor.dir;
    return ahead >= fixed_from(ELBOW_ROOM - 3);
}

/* Only the playful do, and by turns, or the paddock would be one heap. */
static bool goes_visiting(const struct field *field, const struct triceratops *animal)
{
    enum { TURN = 8 * FIELD_TICS_PER_SECOND, TURNS = 7 };
    return triceratops_has_temper(field, animal, TEMPER_PLAYFUL) &&
           field_tic(field) / TURN % TURNS == (animal->actor.entity.id + 1) % TURNS;
}

/* At home each mostly keeps its place in the row. */
static bool stops_short(struct field *field, const struct triceratops *animal)
{
    return field->home && !animal->resting && !goes_visiting(field, animal) &&
           find_neighbour(field, animal, stands_just_ahead) &&
           !find_neighbour(field, animal, overlaps);
}

static void keep_apart(struct field *field, struct triceratops *animal)
{
    enum { STEPPING_ASIDE = 10, TURNING_GAP = 50 };
    struct actor *actor = &animal->actor;
    bool would_rest = animal->resting || animal->rest_timer == 0;
    const struct triceratops *other =
        would_rest ? find_neighbour(field, animal, has_better_claim) : NULL;
    if (other) {
        if (animal->resting && actor->x != other->actor.x)
            actor->dir = sign32(actor->x - other->actor.x);
        animal->resting = false;
        animal->rest_timer = STEPPING_ASIDE;
    } else if (stops_short(field, animal)) {
        actor->dir = -actor->dir;
        animal->rest_timer = min32(animal->rest_timer, STEPPING_ASIDE);
    } else if (!animal->resting && actor->entity.timer % TURNING_GAP == TURNING_GAP - 1 &&
               find_neighbour(field, animal, walks_just_ahead)) {
        actor->dir = -actor->dir;
    }
}

enum triceratops_cause triceratops_wander(struct field *field, struct triceratops *triceratops)
{
    /* It walks on for a moment after whatever it last did. */
    enum { SETTLING = 25 };
    if (field->level->tended)
        keep_apart(field, triceratops);
    if (triceratops->rest_timer-- == 0) {
        struct habit habit = habit_of(field, triceratops);
        triceratops->resting =
            !triceratops->resting && (field->home || triceratops->actor.entity.timer > SETTLING);
        int32_t shortest = triceratops->resting ? habit.shortest_rest : habit.shortest_walk;
        triceratops->rest_timer = random_between(&field->state->random, shortest, 2 * shortest);
    }
    if (triceratops->resting || triceratops_walk(field, triceratops, field->tuning.roam_speed))
        return TRICERATOPS_CARRIES_ON;

    if (triceratops_would_leave_zone(field, triceratops, field->tuning.roam_speed))
        sim_fact(&field->sim, &triceratops->actor.entity, "it was at the edge of its zone");
    triceratops->actor.dir = -triceratops->actor.dir;
    return TRICERATOPS_TURNED_BACK;
}
