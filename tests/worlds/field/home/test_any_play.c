/* Whatever a player does at home, in any order, these hold. */
#include "base/array.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/ranches.h"
#include "worlds/field/commands.h"
#include "worlds/field/goal.h"
#include "worlds/field/ranch/paddock.h"

#define BUSY_HOME                                                                                  \
    HOME PAIR "triceratops = 220 199 sky bold\ncat = 50 199\n" ORCHARD "tree = 140 199 plum\n"     \
              "[home]\ncoins = 200\n[shop]\nfence = 1\n[tuning]\nlunches = 1\n"

static int32_t any_actor(const struct field *field, uint32_t *dice)
{
    int32_t slot = random_between(dice, -1, field_actor_count(field) - 1);
    return slot < 0 ? random_between(dice, -2, 99) : field->actors[slot].entity.id;
}

static struct command any_command(const struct field *field, uint32_t *dice)
{
    static const enum field_verb verbs[] = {
        VERB_PAIR,  VERB_PAIR,       VERB_PAIR,       VERB_FEED,    VERB_FEED,   VERB_FEED,
        VERB_PET,   VERB_PET_ANIMAL, VERB_PET_ANIMAL, VERB_DARE,    VERB_STABLE, VERB_FETCH,
        VERB_FETCH, VERB_RELEASE,    VERB_NAME,       VERB_DELIVER, VERB_BUY,    VERB_AWAY,
        VERB_GRAB,  VERB_DROP,       VERB_DROP,       VERB_PLACE};
    enum field_verb verb = verbs[random_between(dice, 0, COUNT_OF(verbs) - 1)];
    int32_t animal = any_actor(field, dice);
    struct point at = {random_between(dice, 0, 480), 192};
    if (verb == VERB_PET && field_animal(field, animal))
        at.x = place_of(field, animal).x;
    if (verb == VERB_PLACE)
        return field_command_place(animal % 2 ? TOOL_FENCE : TOOL_MINE, at, RIGHT);
    if (verb == VERB_BUY)
        return field_command_buy((enum ware)random_between(dice, 0, WARE_COUNT - 1));
    if (verb == VERB_DARE)
        return field_command_dare();
    if (verb == VERB_AWAY)
        return field_command_away(1 << random_between(dice, 6, 18), animal == 1);
    if (verb < VERB_PAIR)
        return field_command_at(verb, at);
    return field_command_for(
        verb, animal, verb == VERB_PAIR ? any_actor(field, dice) : random_between(dice, -1, 3));
}

static void assert_in_order(const struct field *field)
{
    ck_assert_int_le(paddock_count(field), paddock_plot(field)->capacity);
    ck_assert_int_le(field_count_objects(field, KIND_EGG), paddock_plot(field)->nests);
    ck_assert_int_ge(field->home->coins, 0);
    ck_assert_int_ge(field_weasels_alive(field), 0);
    ck_assert(field->state->held == NOBODY ||
              sim_find(&field->sim, field->state->held_family, field->state->held));
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && animal->betrothed != NOBODY)
            ck_assert_int_eq(triceratops_of(field, animal->betrothed)->betrothed,
                             animal->actor.entity.id);
        if (animal && !triceratops_is_stabled(animal))
            ck_assert(
                box_contains(box_grown(paddock_floor(field), 0, 20), actor_at(&animal->actor)));
    }
}

START_TEST(the_ranch_stays_in_order_and_watching_changes_nothing)
{
    uint32_t dice = (uint32_t)_i;
    struct field *field = field_from(BUSY_HOME, "");
    struct field *unobserved = field_from(BUSY_HOME, "");
    unobserved->sim.observer = NULL;
    for (int32_t turn = 0; turn < 600; turn++) {
        struct command command = any_command(field, &dice);
        field_carry_out(field, &command, field_tic(field));
        field_carry_out(unobserved, &command, field_tic(field));
        int32_t frames = FRAMES_PER_TIC * random_between(&dice, 0, 40);
        run_frames(field, frames);
        run_frames(unobserved, frames);
        assert_in_order(field);
    }
    ck_assert_uint_eq(sim_hash(&field->sim), sim_hash(&unobserved->sim));
    ck_assert_int_gt(field->home->age, DAY);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_ranch_stays_in_order_and_watching_changes_nothing, 0, 12);
}
