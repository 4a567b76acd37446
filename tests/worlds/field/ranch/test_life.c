/* The ranch's rules, from the first lunch to the next generation. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "support/fields.h"
#include "view/ranch/animals.h"
#include "worlds/field/ranch/triceratops.h"

#define RANCH MEADOW "[objects]\n"
#define MOSS "triceratops = 100 199 right moss\n"
#define PAIR MOSS "triceratops = 160 199 left clay\n"

static struct triceratops *animal(const struct field *field, int32_t id)
{
    ck_assert_ptr_nonnull(field_actor(field, id));
    return &field_actor(field, id)->triceratops;
}

static struct field *fed(const char *level)
{
    struct field *field = field_from(level, "");
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (animal_in_slot(field, i))
            field->actors[i].triceratops.condition.lunches = 3;
    return field;
}

static void run_a_tic(struct field *field)
{
    run_frames(field, FRAMES_PER_TIC);
}

static struct object *first_of(const struct field *field, enum field_kind kind)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == kind)
            return &field->objects[i];
    return NULL;
}

static struct object *run_until_laid(struct field *field)
{
    for (int32_t last = field_tic(field) + 1000; !first_of(field, KIND_EGG); run_a_tic(field))
        ck_assert_int_lt(field_tic(field), last);
    return first_of(field, KIND_EGG);
}

static void carry(struct field *field, int32_t id, int32_t x)
{
    char command[40];
    snprintf(command, sizeof command, "grab %d %d", place_of(field, id).x,
             place_of(field, id).y - 8);
    ck_assert_str_eq(give(field, command), "");
    ck_assert_str_eq(state_of(field, id), "carried");
    snprintf(command, sizeof command, "drop %d 190", x);
    ck_assert_str_eq(give(field, command), "");
}

/* The least and greatest x of an animal over so many tics. */
static struct point range_of(struct field *field, int32_t id, int32_t tics)
{
    struct point range = {INT32_MAX, 0};
    for (int32_t i = 0; i < tics; i++) {
        run_a_tic(field);
        range = (struct point){min32(range.x, place_of(field, id).x),
                               max32(range.y, place_of(field, id).x)};
    }
    return range;
}

START_TEST(it_roams_at_half_a_pixel_and_turns_at_walls_and_cliffs)
{
    struct field *field =
        field_from(RANCH MOSS "[scenery]\nrect = 150 170 5 30\ncut = 0 200 40 40\n", "");
    run_to_tic(field, 40);
    ck_assert_int_eq(place_of(field, 0).x, 120);
    struct point range = range_of(field, 0, 600);
    ck_assert(range.x >= 38 && range.x <= 48 && range.y >= 130 && range.y < 143);
    ck_assert_int_eq(place_of(field, 0).y, 199);
}
END_TEST

START_TEST(a_low_ledge_is_a_cliff_but_a_steep_slope_is_not)
{
    struct field *ledge =
        field_from(RANCH "triceratops = 100 193 right moss\n[scenery]\nrect = 60 194 80 6\n", "");
    struct point range = range_of(ledge, 0, 400);
    ck_assert_int_eq(range.x, 60);
    ck_assert_int_eq(range.y, 139);
    struct field *slope = field_from(RANCH "triceratops = 90 169 right moss\n[scenery]\nrect = 60 "
                                           "170 40 30\nslope = 100 170 30 30 left\n",
                                     "");
    run_to_tic(slope, 120);
    assert_place(slope, 0, 150, 199);
}
END_TEST

START_TEST(it_smells_fruit_within_40_and_eats_three_lunches_and_no_more)
{
    struct field *field = field_from(RANCH MOSS "fruit = 58 199 apple\n", "");
    run_to_tic(field, 20);
    ck_assert_int_eq(place_of(field, 0).x, 110);

    field = field_from(RANCH MOSS "fruit = 62 199 apple\nfruit = 55 199 apple\n"
                                  "fruit = 50 199 apple\nfruit = 45 199 apple\n",
                       "");
    run_until_state(field, 0, "eating", 60);
    run_to_tic(field, 400);
    ck_assert_int_eq(animal(field, 0)->condition.lunches, 3);
    ck_assert_int_eq(field_object_count(field), 1);
}
END_TEST

START_TEST(it_spits_out_other_fruit_within_20_and_never_tries_that_piece_again)
{
    struct field *field = field_from(RANCH MOSS "fruit = 120 199 plum\n[scenery]\n"
                                                "rect = 60 170 5 30\nrect = 170 170 5 30\n",
                                     "");
    run_until_state(field, 0, "spitting", 30);
    int32_t from = place_of(field, 0).x;
    run_to_tic(field, field_tic(field) + 4);
    ck_assert_int_lt(field->objects[0].at.y, 190);
    run_until_state(field, 0, "roaming", 60);
    struct point landed = field->objects[0].at;
    ck_assert(landed.y == 199 && landed.x > from && landed.x <= from + 20);
    ck_assert_int_gt(range_of(field, 0, 800).y, landed.x);
    ck_assert_int_eq(field->objects[0].at.x, landed.x);
    ck_assert_int_eq(animal(field, 0)->condition.lunches, 0);
}
END_TEST

START_TEST(a_full_pair_court_run_and_leave_an_egg_that_hatches_250_tics_later)
{
    struct field *field =
        fed(RANCH MOSS "triceratops = 400 199 right clay\n[level]\ngoal = breed amber\n");
    run_until_state(field, 0, "courting", 2);
    run_until_state(field, 0, "running", 400);
    ck_assert_str_eq(state_of(field, 1), "running");
    run_until_laid(field);
    ck_assert(animal(field, 0)->condition.lunches == 0 && animal(field, 1)->condition.lunches == 0);
    run_to_tic(field, field_tic(field) + 249);
    ck_assert_str_eq(state_of(field, 2), "gone");
    run_a_tic(field);
    ck_assert_str_eq(state_of(field, 2), "acting");
    ck_assert_int_eq(field->sim.state->outcome, OUTCOME_WON);
    ck_assert_int_gt(animal(field, 2)->condition.youth, 0);
    run_until_state(field, 2, "roaming", field_tic(field) + 100);
}
END_TEST

START_TEST(the_young_inherit_a_recipe_and_a_family_tree)
{
    struct field *field =
        fed(RANCH "triceratops = 100 199 right clay\ntriceratops = 160 199 left amber\n");
    struct kin grandmother = animal(field, 1)->lineage.kin[1] = (struct kin){7, 0};
    struct lineage egg = run_until_laid(field)->egg;
    ck_assert_str_eq(field->level->variants.items[egg.kin[KIN_SELF].variant].name, "ember");
    int32_t amber = egg.kin[1].variant == triceratops_variant(animal(field, 1)) ? 1 : 2;
    ck_assert_int_eq(egg.kin[amber].name, animal(field, 1)->lineage.kin[KIN_SELF].name);
    ck_assert_int_eq(egg.kin[3 - amber].name, animal(field, 0)->lineage.kin[KIN_SELF].name);
    ck_assert_int_eq(egg.kin[2 * amber + 1].name, grandmother.name);
    ck_assert_int_eq(egg.kin[2 * amber + 1].variant, grandmother.variant);
}
END_TEST

START_TEST(without_a_recipe_the_seed_picks_one_parents_variant)
{
    uint32_t seen = 0;
    for (int32_t seed = 1; seed <= 12; seed++) {
        char level[256];
        snprintf(level, sizeof level,
                 RANCH MOSS "triceratops = 120 199 left amber\n[level]\nseed = %d\n", seed);
        seen |= 1U << run_until_laid(fed(level))->egg.kin[KIN_SELF].variant;
    }
    ck_assert_uint_eq(seen, 1 << 0 | 1 << 3);
}
END_TEST

START_TEST(it_courts_the_nearest_that_is_full)
{
    struct field *field =
        fed(RANCH PAIR "triceratops = 300 199 left sky\ntriceratops = 20 199 right sky\n");
    animal(field, 1)->condition.lunches = 2;
    run_until_state(field, 0, "running", 100);
    ck_assert_int_eq(animal(field, 0)->partner, 3);
}
END_TEST

START_TEST(zones_keep_a_pair_apart_until_one_is_moved_and_end_with_mating)
{
    struct field *field = fed(RANCH PAIR);
    run_until_state(field, 1, "courting", 2);
    carry(field, 0, 60);
    carry(field, 1, 200);
    struct point range = range_of(field, 0, 1500);
    ck_assert(range.x == 60 - 48 && range.y == 60 + 48);
    ck_assert_ptr_null(first_of(field, KIND_EGG));
    carry(field, 1, 90);
    run_until_laid(field);
    ck_assert(!animal(field, 0)->zoned && !animal(field, 1)->zoned);
}
END_TEST

START_TEST(a_wall_or_a_gap_keeps_a_pair_apart)
{
    struct field *field = fed(_i ? RANCH PAIR "[scenery]\nrect = 130 150 1 50\n"
                                 : RANCH PAIR "[scenery]\ncut = 122 200 16 40\n");
    ck_assert_int_lt(range_of(field, 0, 1000).y, 130);
    ck_assert_int_eq(field_actor_count(field), 2);
    ck_assert_ptr_null(first_of(field, KIND_EGG));
}
END_TEST

START_TEST(one_that_is_lifted_from_the_run_leaves_no_egg)
{
    struct field *field = fed(RANCH PAIR);
    run_until_state(field, 0, "running", 100);
    char grab[40];
    snprintf(grab, sizeof grab, "grab %d 191", place_of(field, 0).x);
    ck_assert_str_eq(give(field, grab), "");
    run_to_tic(field, 300);
    ck_assert_str_eq(state_of(field, 1), "roaming");
    ck_assert_ptr_null(first_of(field, KIND_EGG));
}
END_TEST

START_TEST(after_7500_tics_of_neglect_it_will_not_court_until_it_is_petted)
{
    struct field *field = fed(RANCH PAIR);
    animal(field, 0)->condition.neglect = 7498;
    run_a_tic(field);
    ck_assert(!triceratops_is_sad(field, animal(field, 0)));
    run_to_tic(field, 20);
    ck_assert(triceratops_is_sad(field, animal(field, 0)));
    ck_assert_str_eq(state_of(field, 0), "roaming");
    ck_assert_str_eq(state_of(field, 1), "roaming");
    ck_assert_str_eq(give(field, "pet 110 191"), "");
    run_until_state(field, 0, "courting", 22);
}
END_TEST

START_TEST(the_unfed_starve_and_a_herd_of_one_loses_the_level)
{
    struct field *field = field_from(RANCH PAIR "fruit = 140 199 berry\n[level]\nstarve = 4\n"
                                                "goal = breed amber\n",
                                     "50 = pet 125 191\n");
    ck_assert_int_eq(clock_tic(run_until_state(field, 0, "dying", 100)), 100);
    ck_assert_str_ne(state_of(field, 1), "dying");
    run_until_state(field, 0, "gone", 150);
    ck_assert_int_eq(field->state->ending, ENDING_HERD_LOST);
}
END_TEST

START_TEST(the_run_bowls_weasels_over_and_a_weasel_steals_the_egg)
{
    struct field *field = fed(
        RANCH PAIR "weasel = 20 199 right\nweasel = 280 199 left\n"
                   "[level]\nskills = none\n[scenery]\nrect = 0 150 5 50\nrect = 300 150 5 50\n");
    bool bowled = false;
    for (; !first_of(field, KIND_EGG) && field_tic(field) < 300; run_a_tic(field))
        bowled |=
            text_same(state_of(field, 2), "flying") || text_same(state_of(field, 3), "flying");
    ck_assert(bowled && first_of(field, KIND_EGG));
    run_to_tic(field, field_tic(field) + 300);
    ck_assert_int_eq(field->state->escaped, 1);
    ck_assert_uint_eq(field->state->hatched, 0);
    ck_assert_ptr_null(first_of(field, KIND_EGG));
}
END_TEST

START_TEST(a_flame_or_a_blast_sends_it_running_unhurt)
{
    struct field *field = field_from(
        _i ? RANCH MOSS "dynamite = 130 199\n[tuning]\ndynamite-fuse = 2\ndynamite-radius = 12\n"
           : RANCH MOSS "flamethrower = 160 199 left\n",
        _i ? "1 = shoot 130 197\n" : "");
    run_until_state(field, 0, "fleeing", 60);
    int32_t from = place_of(field, 0).x;
    run_until_state(field, 0, "roaming", 150);
    ck_assert_int_lt(place_of(field, 0).x, from - 40);
}
END_TEST

START_TEST(from_the_water_it_returns_to_where_it_last_stood)
{
    struct field *field = field_from(RANCH MOSS "[scenery]\ncut = 300 200 100 40\n", "");
    run_to_tic(field, 10);
    carry(field, 0, 350);
    ck_assert_int_le(abs32(range_of(field, 0, 25).x - 105), 1);
    ck_assert_int_eq(place_of(field, 0).y, 199);
}
END_TEST

START_TEST(a_scene_can_kill_it)
{
    scratch_file("doom.scene", "[scene]\n[cast]\ninitiator = 0 0\n[animation]\nsprite = dust\n"
                               "frame-time = 0.1\nsequence = 0 1\n[actions]\n0 = initiator kill\n");
    struct field *field = field_from(RANCH MOSS "[scenes]\narea = 110 190 20 20 doom.scene\n", "");
    run_until_state(field, 0, "dying", 60);
    run_until_state(field, 0, "gone", 100);
}
END_TEST

START_TEST(a_tree_keeps_three_fruit_beneath_it)
{
    struct field *field = field_from(RANCH "tree = 100 199 pear\n", "");
    run_to_tic(field, 600);
    ck_assert_int_eq(field_object_count(field), 4);
    ck_assert_int_eq(field->objects[3].fruit.kind, FRUIT_PEAR);
    ck_assert_str_eq(give(field, "grab 100 197"), "");
    run_to_tic(field, 900);
    ck_assert_int_eq(field_object_count(field), 5);
}
END_TEST

START_TEST(every_edge_fires)
{
    const TTest *const scenarios[] = {
        it_roams_at_half_a_pixel_and_turns_at_walls_and_cliffs,
        it_smells_fruit_within_40_and_eats_three_lunches_and_no_more,
        it_spits_out_other_fruit_within_20_and_never_tries_that_piece_again,
        a_full_pair_court_run_and_leave_an_egg_that_hatches_250_tics_later,
        zones_keep_a_pair_apart_until_one_is_moved_and_end_with_mating,
        the_unfed_starve_and_a_herd_of_one_loses_the_level,
        a_flame_or_a_blast_sends_it_running_unhurt,
        a_scene_can_kill_it,
        one_that_is_lifted_from_the_run_leaves_no_egg,
    };
    assert_every_edge_fired(&triceratops_machine, scenarios, COUNT_OF(scenarios));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_roams_at_half_a_pixel_and_turns_at_walls_and_cliffs);
    add_test(suite, a_low_ledge_is_a_cliff_but_a_steep_slope_is_not);
    add_test(suite, it_smells_fruit_within_40_and_eats_three_lunches_and_no_more);
    add_test(suite, it_spits_out_other_fruit_within_20_and_never_tries_that_piece_again);
    add_test(suite, a_full_pair_court_run_and_leave_an_egg_that_hatches_250_tics_later);
    add_test(suite, the_young_inherit_a_recipe_and_a_family_tree);
    add_test(suite, without_a_recipe_the_seed_picks_one_parents_variant);
    add_test(suite, it_courts_the_nearest_that_is_full);
    add_test(suite, zones_keep_a_pair_apart_until_one_is_moved_and_end_with_mating);
    add_loop_test(suite, a_wall_or_a_gap_keeps_a_pair_apart, 0, 2);
    add_test(suite, one_that_is_lifted_from_the_run_leaves_no_egg);
    add_test(suite, after_7500_tics_of_neglect_it_will_not_court_until_it_is_petted);
    add_test(suite, the_unfed_starve_and_a_herd_of_one_loses_the_level);
    add_test(suite, the_run_bowls_weasels_over_and_a_weasel_steals_the_egg);
    add_loop_test(suite, a_flame_or_a_blast_sends_it_running_unhurt, 0, 2);
    add_test(suite, from_the_water_it_returns_to_where_it_last_stood);
    add_test(suite, a_scene_can_kill_it);
    add_test(suite, a_tree_keeps_three_fruit_beneath_it);
    add_test(suite, every_edge_fires);
}
