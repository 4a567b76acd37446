/* From a full pair to the next generation. */
#include <stdio.h>

#include "base/array.h"
#include "support/ranches.h"
#include "worlds/field/ranch/triceratops.h"

static struct object *first_object_of(const struct field *field, enum field_kind kind)
{
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == kind)
            return &field->objects[i];
    return NULL;
}

static struct object *run_until_laid(struct field *field)
{
    for (int32_t last = field_tic(field) + 1000; !first_object_of(field, KIND_EGG);
         run_a_tic(field))
        ck_assert_int_lt(field_tic(field), last);
    return first_object_of(field, KIND_EGG);
}

/* Every triceratops starts full. */
static struct field *fed_ranch_from(const char *level)
{
    struct field *field = field_from(level, "");
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_TRICERATOPS)
            field->actors[i].triceratops.condition.lunches = 3;
    return field;
}

START_TEST(a_full_pair_court_run_and_leave_an_egg_that_hatches_250_tics_later)
{
    struct field *field = fed_ranch_from(
        RANCH MOSS "triceratops = 400 199 right clay\n[level]\ngoal = breed amber\n");
    run_until_state(field, 0, "courting", 2);
    run_until_state(field, 0, "running", 400);
    ck_assert_str_eq(state_of(field, 1), "running");
    run_until_laid(field);
    ck_assert(triceratops_of(field, 0)->condition.lunches == 0 &&
              triceratops_of(field, 1)->condition.lunches == 0);
    run_to_tic(field, field_tic(field) + 249);
    ck_assert_str_eq(state_of(field, 2), "gone");
    run_a_tic(field);
    ck_assert_str_eq(state_of(field, 2), "acting");
    ck_assert_int_eq(field->sim.state->outcome, OUTCOME_WON);
    ck_assert_int_gt(triceratops_of(field, 2)->condition.youth, 0);
    run_until_state(field, 2, "roaming", field_tic(field) + 100);
}
END_TEST

START_TEST(the_young_inherit_a_recipe_and_a_family_tree)
{
    struct field *field = fed_ranch_from(
        RANCH "triceratops = 100 199 right clay\ntriceratops = 160 199 left amber\n");
    struct kin grandmother = {.name = 7, .variant = 0};
    triceratops_of(field, 1)->lineage.kin[KIN_PARENT_1] = grandmother;
    struct lineage egg = run_until_laid(field)->egg;
    ck_assert_str_eq(field->level->variants.items[egg.kin[KIN_SELF].variant].name, "ember");
    bool amber_first =
        egg.kin[KIN_PARENT_1].variant == triceratops_variant(triceratops_of(field, 1));
    enum kin_place amber = amber_first ? KIN_PARENT_1 : KIN_PARENT_2;
    enum kin_place clay = amber_first ? KIN_PARENT_2 : KIN_PARENT_1;
    enum kin_place ambers_parent = amber_first ? KIN_GRANDPARENT_1 : KIN_GRANDPARENT_3;
    ck_assert_int_eq(egg.kin[amber].name, triceratops_of(field, 1)->lineage.kin[KIN_SELF].name);
    ck_assert_int_eq(egg.kin[clay].name, triceratops_of(field, 0)->lineage.kin[KIN_SELF].name);
    ck_assert_int_eq(egg.kin[ambers_parent].name, grandmother.name);
    ck_assert_int_eq(egg.kin[ambers_parent].variant, grandmother.variant);
}
END_TEST

START_TEST(without_a_recipe_the_seed_picks_one_parents_variant)
{
    uint32_t seen = 0;
    for (int32_t seed = 1; seed <= 12; seed++) {
        char level[256];
        snprintf(level, sizeof level,
                 RANCH MOSS "triceratops = 120 199 left amber\n[level]\nseed = %d\n", seed);
        seen |= 1U << run_until_laid(fed_ranch_from(level))->egg.kin[KIN_SELF].variant;
    }
    ck_assert_uint_eq(seen, 1 << 0 | 1 << 3);
}
END_TEST

START_TEST(it_courts_the_nearest_that_is_full)
{
    struct field *field = fed_ranch_from(
        RANCH PAIR "triceratops = 300 199 left sky\ntriceratops = 20 199 right sky\n");
    triceratops_of(field, 1)->condition.lunches = 2;
    run_until_state(field, 0, "running", 100);
    ck_assert_int_eq(triceratops_of(field, 0)->partner, 3);
}
END_TEST

START_TEST(zones_keep_a_pair_apart_until_one_is_moved_and_end_with_mating)
{
    struct field *field = fed_ranch_from(RANCH PAIR);
    run_until_state(field, 1, "courting", 2);
    carry(field, 0, 60);
    carry(field, 1, 200);
    struct x_range range = run_for_range(field, 0, 1500);
    ck_assert(range.least == 60 - 48 && range.most == 60 + 48);
    ck_assert_ptr_null(first_object_of(field, KIND_EGG));
    carry(field, 1, 90);
    run_until_laid(field);
    ck_assert(!triceratops_of(field, 0)->zoned && !triceratops_of(field, 1)->zoned);
}
END_TEST

static const char *const divided_pairs[] = {
    RANCH PAIR "[scenery]\ncut = 122 200 16 40\n",
    RANCH PAIR "[scenery]\nrect = 130 150 1 50\n",
};

START_TEST(a_wall_or_a_gap_keeps_a_pair_apart)
{
    struct field *field = fed_ranch_from(divided_pairs[_i]);
    ck_assert_int_lt(run_for_range(field, 0, 1000).most, 130);
    ck_assert_int_eq(field_actor_count(field), 2);
    ck_assert_ptr_null(first_object_of(field, KIND_EGG));
}
END_TEST

START_TEST(one_that_is_lifted_from_the_run_leaves_no_egg)
{
    struct field *field = fed_ranch_from(RANCH PAIR);
    run_until_state(field, 0, "running", 100);
    char grab[40];
    snprintf(grab, sizeof grab, "grab %d 191", place_of(field, 0).x);
    ck_assert_str_eq(give(field, grab), "");
    run_to_tic(field, 300);
    ck_assert_str_eq(state_of(field, 1), "roaming");
    ck_assert_ptr_null(first_object_of(field, KIND_EGG));
}
END_TEST

START_TEST(after_7500_tics_of_neglect_it_will_not_court_until_it_is_petted)
{
    struct field *field = fed_ranch_from(RANCH PAIR);
    triceratops_of(field, 0)->condition.neglect = 7498;
    run_a_tic(field);
    ck_assert(!triceratops_is_sad(field, triceratops_of(field, 0)));
    run_to_tic(field, 20);
    ck_assert(triceratops_is_sad(field, triceratops_of(field, 0)));
    ck_assert_str_eq(state_of(field, 0), "roaming");
    ck_assert_str_eq(state_of(field, 1), "roaming");
    ck_assert_str_eq(give(field, "pet 110 191"), "");
    run_until_state(field, 0, "courting", 22);
}
END_TEST

START_TEST(the_run_bowls_weasels_over_and_a_weasel_steals_the_egg)
{
    struct field *field = fed_ranch_from(
        RANCH PAIR "weasel = 20 199 right\nweasel = 280 199 left\n"
                   "[level]\nskills = none\n[scenery]\nrect = 0 150 5 50\nrect = 300 150 5 50\n");
    bool bowled = false;
    for (; !first_object_of(field, KIND_EGG) && field_tic(field) < 300; run_a_tic(field))
        bowled |=
            text_same(state_of(field, 2), "flying") || text_same(state_of(field, 3), "flying");
    ck_assert(bowled && first_object_of(field, KIND_EGG));
    run_to_tic(field, field_tic(field) + 300);
    ck_assert_int_eq(field->state->escaped, 1);
    ck_assert_uint_eq(field->state->hatched, 0);
    ck_assert_ptr_null(first_object_of(field, KIND_EGG));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_full_pair_court_run_and_leave_an_egg_that_hatches_250_tics_later);
    add_test(suite, the_young_inherit_a_recipe_and_a_family_tree);
    add_test(suite, without_a_recipe_the_seed_picks_one_parents_variant);
    add_test(suite, it_courts_the_nearest_that_is_full);
    add_test(suite, zones_keep_a_pair_apart_until_one_is_moved_and_end_with_mating);
    add_loop_test(suite, a_wall_or_a_gap_keeps_a_pair_apart, 0, COUNT_OF(divided_pairs));
    add_test(suite, one_that_is_lifted_from_the_run_leaves_no_egg);
    add_test(suite, after_7500_tics_of_neglect_it_will_not_court_until_it_is_petted);
    add_test(suite, the_run_bowls_weasels_over_and_a_weasel_steals_the_egg);
}
