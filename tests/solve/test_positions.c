/* What the exact search leaves out of a position, or does not try, changes nothing. */
#include <stdlib.h>

#include "sim/random.h"
#include "solve/grid/positions.h"
#include "support/burrows.h"
#include "support/cc2_jumbles.h"
#include "support/suite.h"

enum { JUMBLES = 600, TICS = 80 };

static struct dig jumble(int index)
{
    uint32_t seed = (uint32_t)index / 2;
    return index % 2 ? cc2_jumble(seed) : dig_at_random(seed);
}

static struct packing packing_of(const struct sim *sim)
{
    struct packing packing = {grid_game_of(sim->world), sim_clone(sim), .blurs = false};
    packing.game->simplify(packing.first);
    packing.game->blur(packing.first);
    return packing;
}

static uint64_t key_of(const struct packing *packing, const struct sim *sim)
{
    struct position_list list = {0};
    struct sim *copy = sim_clone(sim);
    uint64_t key = position_pack(&list, packing, copy)->key;
    sim_free(copy);
    free(list.bytes);
    return key;
}

/* Ids aside, which a simplified position may renumber. */
static void assert_alike(const struct packing *packing, struct sim *real, struct sim *simple)
{
    ck_assert_int_eq(real->state->outcome, simple->state->outcome);
    ck_assert_int_eq(*packing->game->clock(real), *packing->game->clock(simple));
    struct roster reals = real->world->roster(real, FAMILY_ACTOR);
    struct roster simples = simple->world->roster(simple, FAMILY_ACTOR);
    ck_assert_uint_eq(reals.count, simples.count);
    for (size_t i = 0; i < reals.count; i++)
        ck_assert(points_same(sim_place(real, roster_at(reals, i)),
                              sim_place(simple, roster_at(simples, i))));
    if (!sim_has_ended(real))
        ck_assert_uint_eq(key_of(packing, real), key_of(packing, simple));
}

/* One that does not lose, if a few draws find it, since a jumble is a dangerous place. */
static struct choice any_choice(const struct packing *packing, const struct sim *sim,
                                uint32_t *random)
{
    struct choice choices[MOST_KEY_CHOICES];
    int32_t count = (int32_t)grid_choices(packing->game, sim, false, choices);
    struct choice choice;
    bool loses = true;
    for (int32_t tries = 0; tries < 4 && loses; tries++) {
        choice = choices[random_between(random, 0, count - 1)];
        struct sim *trial = sim_clone(sim);
        grid_step(packing->game, trial, choice);
        loses = sim_has_ended(trial);
        sim_free(trial);
    }
    return choice;
}

/* The real run is also given every key in the tics in which none is said to matter. */
START_TEST(a_packed_position_plays_as_the_real_one_does)
{
    int32_t tics_compared = 0;
    for (int index = _i; index < JUMBLES; index += 2) {
        struct dig dig = jumble(index);
        struct sim *real = sim_start(dig.level);
        struct sim *simple = sim_start(dig.level);
        struct packing packing = packing_of(real);
        uint32_t random = (uint32_t)index;
        for (int32_t tic = 0; tic < TICS && !sim_has_ended(real); tic++, tics_compared++) {
            struct position_list list = {0};
            position_unpack(position_pack(&list, &packing, simple), &packing, simple);
            free(list.bytes);
            struct choice choice = any_choice(&packing, simple, &random);
            grid_step(packing.game, simple, choice);
            if (!choice.is_heeded)
                choice = (struct choice){(uint8_t)random_between(&random, 0, ALL_SIDES),
                                         .is_heeded = true};
            grid_step(packing.game, real, choice);
            assert_alike(&packing, real, simple);
        }
        sim_free(packing.first);
        sim_free(simple);
        sim_free(real);
        dig_free(&dig);
    }
    ck_assert_int_gt(tics_compared, 1000);
}
END_TEST

START_TEST(waiting_and_walking_back_lead_to_the_same_position)
{
    struct dig dig =
        dig_start("....E", "keeper 0 0 left; time 50", "5 hold right; 9 hold left; 10 hold none");
    struct packing packing = packing_of(dig.sim);
    uint64_t at_first = key_of(&packing, dig.sim);
    sim_run_until(dig.sim, clock_frame(3, FRAME_THIRD));
    ck_assert_uint_eq(key_of(&packing, dig.sim), at_first);
    sim_run_until(dig.sim, clock_frame(8, FRAME_THIRD));
    ck_assert_uint_ne(key_of(&packing, dig.sim), at_first);
    sim_run_until(dig.sim, clock_frame(41, FRAME_THIRD));
    ck_assert_uint_eq(key_of(&packing, dig.sim), at_first);
    sim_free(packing.first);
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_packed_position_plays_as_the_real_one_does, 0, 2);
    add_test(suite, waiting_and_walking_back_lead_to_the_same_position);
}
