/* What the neighbours ask for. */
#include "support/ranches.h"
#include "worlds/field/home/requests.h"

START_TEST(a_request_takes_only_what_it_asks_for_and_pays_for_hearts)
{
    struct field *field =
        field_from(HOME MOSS "triceratops = 160 199 clay large\ntriceratops = 220 199 moss large "
                             "young\ntriceratops = 280 199 moss large\n",
                   "");
    field->home->requests[1] = (struct request){HOUR, variant_named(field, "moss"), TRAIT_SIZE,
                                                STATURE_LARGE, .reward = 30};
    assert_contains(give(field, "deliver 0 1"), "not the animal");
    assert_contains(give(field, "deliver 1 1"), "not the animal");
    assert_contains(give(field, "deliver 2 1"), "too young");
    assert_contains(give(field, "deliver 3 0"), "no such request");
    assert_contains(give(field, "deliver 3 3"), "no such request");
    assert_done(field, "pet 280 192");
    assert_done(field, "deliver 3 1");
    ck_assert_int_eq(field->home->coins, 32);
    ck_assert_str_eq(state_of(field, 3), "gone");
    ck_assert_int_eq(count_news(field->home, NEWS_CLUE), 1);
}
END_TEST

START_TEST(requests_come_and_lapse)
{
    struct field *field = field_from(HOME FOUR, "");
    assert_done(field, "away 1");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 1);
    assert_done(field, "away 86400");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 3);
    assert_done(field, "away 31536000");
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST_LAPSED), 3);
    ck_assert_int_eq(count_news(field->home, NEWS_REQUEST), 6);
}
END_TEST

START_TEST(a_loan_wants_three_hearts_and_leaves_the_animal_at_home)
{
    struct field *field = field_from(HOME PAIR, "");
    field->home->requests[0] = (struct request){HOUR, variant_named(field, "moss"), ANY_TRAIT,
                                                .reward = 7, .borrows = true};
    triceratops_of(field, 0)->condition.hearts = 2;
    assert_contains(give(field, "deliver 0 0"), "three hearts");
    triceratops_of(field, 0)->condition.hearts = 3;
    assert_done(field, "deliver 0 0");
    ck_assert_int_eq(field->home->coins, 7 + 3 * 2);
    ck_assert_str_eq(state_of(field, 0), "roaming");
    ck_assert_int_eq(count_news(field->home, NEWS_CLUE), 0);
    assert_contains(give(field, "deliver 0 0"), "no such request");
}
END_TEST

START_TEST(one_request_on_a_full_board_is_a_loan)
{
    struct field *field = field_from(HOME FOUR, "");
    assert_done(field, "away 86400");
    int32_t loans = 0;
    for (size_t i = 0; i < MOST_REQUESTS; i++)
        loans += field->home->requests[i].borrows;
    ck_assert_int_eq(loans, 1);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_request_takes_only_what_it_asks_for_and_pays_for_hearts);
    add_test(suite, requests_come_and_lapse);
    add_test(suite, a_loan_wants_three_hearts_and_leaves_the_animal_at_home);
    add_test(suite, one_request_on_a_full_board_is_a_loan);
}
