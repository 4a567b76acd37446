/* The rules of a tended herd. */
#include "base/array.h"
#include "support/ranches.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/wandering.h"

#define FULL_MOSS "triceratops = 100 199 right moss fed 3\n"

static int32_t fruit_left(const struct field *field)
{
    return field_count_objects(field, KIND_FRUIT);
}

static struct kin first_egg(struct field *field)
{
    while (field_count_objects(field, KIND_EGG) == 0 && field_tic(field) < 1000)
        run_a_tic(field);
    ck_assert_int_eq(field_count_objects(field, KIND_EGG), 1);
    return field->objects[field_object_count(field) - 1].egg.kin[KIN_SELF];
}

/* The second has its mouth at the very spot, and its turn comes first. */
START_TEST(fruit_that_is_given_is_that_animals)
{
    const char *levels[] = {
        RANCH "triceratops = 112 199 left moss\n" MOSS "fruit = 300 199 apple\n",
        RANCH "triceratops = 112 199 left moss\n" MOSS "fruit = 300 199 apple\n" TENDED};
    struct field *field = field_from(levels[_i], "1 = grab 300 198\n1 = drop 100 199\n");
    run_to_tic(field, 60);
    ck_assert_int_eq(triceratops_of(field, _i)->condition.lunches, 1);
    ck_assert_int_eq(triceratops_of(field, 1 - _i)->condition.lunches, 0);
}
END_TEST

START_TEST(fruit_that_a_full_one_refuses_rots_and_nobody_else_has_it)
{
    struct field *field = field_from(
        RANCH FULL_MOSS "triceratops = 130 199 left moss\nfruit = 300 199 apple\n" TENDED,
        "1 = grab 300 198\n1 = drop 100 192\n");
    run_to_tic(field, 499);
    ck_assert_int_eq(fruit_left(field), 1);
    run_a_tic(field);
    ck_assert_int_eq(fruit_left(field), 0);
    ck_assert_int_eq(triceratops_of(field, 1)->condition.lunches, 0);
}
END_TEST

START_TEST(fruit_that_is_spat_out_rots_only_where_the_herd_is_tended)
{
    struct field *field = field_from(
        _i ? RANCH MOSS "fruit = 110 199 plum\n" TENDED : RANCH MOSS "fruit = 110 199 plum\n", "");
    run_to_tic(field, 600);
    ck_assert_int_eq(fruit_left(field), _i ? 0 : 1);
}
END_TEST

START_TEST(a_pair_passes_by_a_nearer_suitor)
{
    struct field *field = field_from(
        RANCH FULL_MOSS
        "triceratops = 130 199 left sky fed 3\ntriceratops = 300 199 left clay fed 3\n" TENDED,
        "1 = pair 0 2\n");
    ck_assert_int_eq(first_egg(field).variant, variants_find(&field->level->variants, "amber"));
    ck_assert_int_eq(triceratops_of(field, 0)->betrothed, NOBODY);
    ck_assert_int_eq(triceratops_of(field, 2)->betrothed, NOBODY);
}
END_TEST

START_TEST(pairing_anew_frees_the_one_that_is_left)
{
    struct field *field = field_from(RANCH PAIR "triceratops = 300 199 sky\n" TENDED, "");
    assert_done(field, "pair 0 1");
    assert_contains(give(field, "pair 1 0"), "already paired");
    assert_done(field, "pair 2 1");
    ck_assert_int_eq(triceratops_of(field, 0)->betrothed, NOBODY);
    assert_done(field, "pair 1 1");
    ck_assert_int_eq(triceratops_of(field, 2)->betrothed, NOBODY);
    assert_contains(give(field, "pair 0 9"), "no such animal");
    assert_contains(give(field_from(RANCH PAIR, ""), "pair 0 1"), "cannot be paired");
}
END_TEST

static const char *const unwilling[] = {
    RANCH FULL_MOSS "triceratops = 130 199 left clay fed 3\n" TENDED "courting = paired\n",
    RANCH FULL_MOSS "triceratops = 130 199 left clay fed 3 young\n" TENDED,
    RANCH FULL_MOSS "triceratops = 130 199 left clay fed 3 sad\n" TENDED,
    RANCH FULL_MOSS "triceratops = 160 199 left clay fed 3\nfence = 130 199\n" TENDED,
};

START_TEST(the_unpaired_the_young_the_sad_and_the_fenced_off_leave_no_egg)
{
    struct field *field = field_from(unwilling[_i], "");
    for (int32_t tic = 0; tic < 600; tic++) {
        run_a_tic(field);
        ck_assert_int_eq(field_count_objects(field, KIND_EGG), 0);
    }
}
END_TEST

START_TEST(a_lunch_does_not_cure_sadness_and_petting_does)
{
    struct field *field =
        field_from(RANCH "triceratops = 100 199 moss sad\nfruit = 110 199 apple\n" TENDED, "");
    const struct triceratops *moss = triceratops_of(field, 0);
    run_to_tic(field, 5);
    ck_assert_int_eq(moss->condition.lunches, 1);
    ck_assert(triceratops_is_sad(field, moss));
    assert_done(field, "pet 100 192");
    assert_done(field, "pet 100 192");
    ck_assert(!triceratops_is_sad(field, moss));
    ck_assert_int_eq(moss->condition.hearts, 1);
}
END_TEST

START_TEST(a_shy_one_is_sad_twice_as_soon)
{
    struct field *field = field_from(
        RANCH MOSS "triceratops = 300 199 moss shy\n" TENDED "[tuning]\nsad-time = 100\n", "");
    run_to_tic(field, 50);
    ck_assert(!triceratops_is_sad(field, triceratops_of(field, 0)));
    ck_assert(triceratops_is_sad(field, triceratops_of(field, 1)));
}
END_TEST

#define UNLIKE_PAIR                                                                                \
    "triceratops = 100 199 moss fed 3 large long-horned rings bold\ntriceratops = 160 199 moss "   \
    "fed 3 small odd-horned sash shy\n"

START_TEST(the_young_takes_after_the_parent_with_more_hearts)
{
    struct field *field =
        field_from(RANCH UNLIKE_PAIR TENDED, _i ? "1 = pet 160 192\n" : "1 = pet 100 192\n");
    ck_assert_uint_eq(first_egg(field).traits.packed,
                      triceratops_of(field, _i)->lineage.kin[KIN_SELF].traits.packed);
}
END_TEST

START_TEST(between_equals_each_trait_comes_from_either)
{
    int32_t from_first[TRAIT_COUNT] = {0};
    for (int32_t seed = 0; seed < 40; seed++) {
        struct field *field = field_from(RANCH UNLIKE_PAIR TENDED, "");
        field->state->random = (uint32_t)seed * 1000;
        struct kin young = first_egg(field);
        for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
            int32_t form = kin_trait(&field->level->variants, young, trait);
            bool is_firsts = form == triceratops_trait(field, triceratops_of(field, 0), trait);
            ck_assert(is_firsts ||
                      form == triceratops_trait(field, triceratops_of(field, 1), trait));
            from_first[trait] += is_firsts;
        }
    }
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        ck_assert(from_first[trait] >= 10 && from_first[trait] <= 30);
}
END_TEST

START_TEST(a_bold_one_keeps_a_weasel_from_passing)
{
    struct field *field =
        field_from(_i ? RANCH "triceratops = 100 199 moss bold\nweasel = 160 199 left\n" TENDED
                      : RANCH MOSS "weasel = 160 199 left\n" TENDED,
                   "");
    run_to_tic(field, 100);
    ck_assert_int_eq(place_of(field, 1).x > place_of(field, 0).x, _i);
}
END_TEST

START_TEST(the_hand_is_rationed)
{
    struct field *field = field_from(RANCH PAIR "fruit = 300 199 apple\n" TENDED
                                                "[hand]\nfruit = 1\nanimals = 0\npairs = 1\n",
                                     "");
    assert_contains(give(field, "grab 100 192"), "no more animals");
    assert_done(field, "grab 300 198");
    assert_done(field, "drop 320 199");
    assert_contains(give(field, "grab 320 198"), "no more fruit");
    assert_done(field, "pair 0 1");
    assert_done(field, "pair 0 0");
    assert_contains(give(field, "pair 0 1"), "no more pairs");
}
END_TEST

/* Four begin on one spot. A tic or two may pass before one that is joined moves off. */
START_TEST(those_at_rest_keep_apart)
{
    struct field *field = field_from(HOME MOSS MOSS MOSS MOSS, "");
    field->state->random = (uint32_t)_i * 1000;
    int32_t rests = 0;
    int32_t overlaps = 0;
    run_to_tic(field, 250);
    for (int32_t tic = 0; tic < 3000; tic++) {
        run_a_tic(field);
        for (int32_t one = 0; one < 4; one++) {
            rests += triceratops_of(field, one)->resting;
            for (int32_t other = 0; other < one; other++) {
                bool near =
                    abs32(place_of(field, one).x - place_of(field, other).x) < ELBOW_ROOM - 1;
                ck_assert(!near || !triceratops_of(field, one)->resting ||
                          !triceratops_of(field, other)->resting);
                overlaps += near;
            }
        }
    }
    ck_assert_int_gt(rests, 4 * 3000 / 2);
    ck_assert_int_lt(overlaps, 3000);
}
END_TEST

START_TEST(a_full_paddock_of_the_playful_is_seldom_a_heap)
{
    enum { HERD = 6, TICS = 15000 };
    char level[1024] = HOME;
    for (int32_t i = 0; i < HERD; i++)
        text_append(level, sizeof level, "triceratops = %d 199 moss playful\n", 65 + 50 * i);
    struct field *field = field_from(level, "");
    field->state->random = (uint32_t)_i * 1000;
    int32_t half_hidden = 0;
    int32_t out_of_order = 0;
    for (int32_t tic = 0; tic < TICS; tic++) {
        run_a_tic(field);
        out_of_order += place_of(field, 0).x > place_of(field, 1).x;
        for (int32_t one = 0; one < HERD; one++)
            for (int32_t other = 0; other < one; other++)
                half_hidden += abs32(place_of(field, one).x - place_of(field, other).x) <
                               TRICERATOPS_WIDTH / 2;
    }
    ck_assert_int_gt(out_of_order, 0);
    ck_assert_int_lt(100 * half_hidden / (TICS * HERD), 9);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, fruit_that_is_given_is_that_animals, 0, 2);
    add_test(suite, fruit_that_a_full_one_refuses_rots_and_nobody_else_has_it);
    add_loop_test(suite, fruit_that_is_spat_out_rots_only_where_the_herd_is_tended, 0, 2);
    add_test(suite, a_pair_passes_by_a_nearer_suitor);
    add_test(suite, pairing_anew_frees_the_one_that_is_left);
    add_loop_test(suite, the_unpaired_the_young_the_sad_and_the_fenced_off_leave_no_egg, 0,
                  COUNT_OF(unwilling));
    add_test(suite, a_lunch_does_not_cure_sadness_and_petting_does);
    add_test(suite, a_shy_one_is_sad_twice_as_soon);
    add_loop_test(suite, the_young_takes_after_the_parent_with_more_hearts, 0, 2);
    add_test(suite, between_equals_each_trait_comes_from_either);
    add_loop_test(suite, a_bold_one_keeps_a_weasel_from_passing, 0, 2);
    add_test(suite, the_hand_is_rationed);
    add_loop_test(suite, those_at_rest_keep_apart, 0, 8);
    add_loop_test(suite, a_full_paddock_of_the_playful_is_seldom_a_heap, 0, 3);
}
