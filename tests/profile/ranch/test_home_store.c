/* The home ranch's save. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/rancher.h"
#include "support/ranches.h"
#include "support/visits.h"
#include "ui/driver.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/paddock.h"

#define FORMAT_1 SOURCE_DIR "/tests/fuzz/seeds/ranch_save/format-1.ini"

static const char *name_of(const struct field *field, int32_t id, enum kin_place place)
{
    return field->level->variants.pet_names[triceratops_of(field, id)->lineage.kin[place].name];
}

static const char *variant_of(const struct field *field, int32_t id, enum kin_place place)
{
    return field->level->variants.items[triceratops_of(field, id)->lineage.kin[place].variant].name;
}

static void assert_saved(const char *part)
{
    char *text = get_file(RANCH_SAVE);
    assert_contains(text, part);
    free(text);
}

START_TEST(format_1_gives_the_herd_its_names_needs_and_ancestry)
{
    size_t size;
    char *text = file_read(FORMAT_1, 1, &size, &(struct problems){0});
    put_file(RANCH_SAVE, text);
    free(text);
    put_file("data/weasels/recipes.ini", "[recipes]\nfound = dusk\n");
    struct home_visit visit;
    /* The second time it is read as it has been written again. */
    for (int32_t round = 0; round < 2; round++) {
        visit_begin(&visit, FIRST_MORNING);
        const struct field *field = visit.field;
        ck_assert_str_eq(visit.notices.text, "");
        ck_assert_int_eq(paddock_count(field), 4); /* with a clay and a sky from the wild */
        ck_assert_int_eq(triceratops_of(field, 0)->condition.lunches, 2);
        ck_assert_str_eq(name_of(field, 1, KIN_SELF), "Waffle");
        ck_assert_str_eq(variant_of(field, 1, KIN_SELF), "ember");
        ck_assert_str_eq(name_of(field, 1, KIN_GRANDPARENT_2), "Olive");
        ck_assert_int_eq(triceratops_of(field, 1)->lineage.kin[KIN_GRANDPARENT_3].variant,
                         NO_VARIANT);
        ck_assert_int_eq(triceratops_of(field, 1)->condition.youth, 710);
        ck_assert_int_eq(shop_count_trees(field, FRUIT_MELON), 1);
        assert_saved("found = moss clay sky amber ember dusk\n");
        if (round == 1) {
            run_to_tic(visit.field, 51);
            ck_assert_str_eq(variant_of(field, 5, KIN_SELF), "fern");
            ck_assert_str_eq(name_of(field, 5, KIN_PARENT_2), "Tansy");
        }
        visit_end(&visit);
    }
}
END_TEST

START_TEST(an_old_ranch_with_no_animals_gets_wild_ones)
{
    put_file(RANCH_SAVE, "[ranch]\nformat = 1\n");
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    ck_assert_str_eq(visit.notices.text, "");
    ck_assert_int_eq(paddock_count(visit.field), 3);
    visit_end(&visit);
}
END_TEST

START_TEST(an_old_herd_past_the_capacity_goes_to_the_stable)
{
    enum { HERD = 300 };
    static const char *const variants[] = {"moss", "moss", "moss", "amber", "comet"};
    static char text[HERD * 128] = "[ranch]\nformat = 1\n";
    for (int32_t i = 0; i < HERD; i++)
        text_append(
            text, sizeof text,
            "[triceratops]\nself = Fig %s\nparents = Rusk clay, Olive sky\nat = 120 125 left\n",
            variants[i / 60]);
    put_file(RANCH_SAVE, text);
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    const struct field *field = visit.field;
    uint32_t on_show = 0;
    for (int32_t id = 0; id < HERD; id++) {
        ck_assert_str_eq(name_of(field, id, KIN_SELF), "Fig");
        ck_assert_str_eq(variant_of(field, id, KIN_SELF), variants[id / 60]);
        ck_assert_str_eq(name_of(field, id, KIN_PARENT_2), "Olive");
        if (!triceratops_is_stabled(triceratops_of(field, id)))
            on_show |= 1U << triceratops_variant(triceratops_of(field, id));
    }
    ck_assert_int_eq(paddock_count(field), paddock_plot(field)->capacity);
    ck_assert_int_eq(__builtin_popcount(on_show), 3);
    visit_end(&visit);
}
END_TEST

/* All but the count of visits. */
static char *saved_ranch(void)
{
    char *text = get_file(RANCH_SAVE);
    char *rest = strstr(text, "left = ");
    return memmove(text, rest, strlen(rest) + 1);
}

START_TEST(a_ranch_of_any_age_is_read_as_it_was_written)
{
    struct home_visit visit;
    bool had_loan = false;
    for (int32_t day = 0; day < 10; day++) {
        visit_begin(&visit, FIRST_MORNING + day * DAY);
        rancher_visit(visit.field);
        give(visit.field, "feed 1");
        give(visit.field, "pair 1 2");
        give(visit.field, "place fence 50 79");
        time_t left = visit.now + field_tic(visit.field) / FIELD_TICS_PER_SECOND;
        visit_end(&visit);
        char *written = saved_ranch();
        visit_begin(&visit, left);
        char *again = saved_ranch();
        ck_assert_str_eq(again, written);
        had_loan |= strstr(again, " borrows") != NULL;
        visit_end(&visit);
        free(written);
        free(again);
    }
    assert_saved("[fence]");
    assert_saved("tried = ");
    assert_saved("confided = moss");
    ck_assert(had_loan);
}
END_TEST

static const char *const odd_names[] = {"Mr Fig", "a;b, #c",  "?",    "100%",    "%20",
                                        "\"Bo\"", "Zoë 恐竜", "bold", "x = [y]", "a/b"};

START_TEST(any_name_is_kept)
{
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    char command[32];
    snprintf(command, sizeof command, "name 1 %d",
             variants_add_pet_name(&((struct field_level *)visit.level)->variants, odd_names[_i]));
    assert_done(visit.field, command);
    visit_end(&visit);
    visit_begin(&visit, FIRST_MORNING);
    ck_assert_str_eq(name_of(visit.field, 1, KIN_SELF), odd_names[_i]);
    visit_end(&visit);
}
END_TEST

static const struct {
    int64_t later;
    int32_t absence;
} returns[] = {{0, 0},       {HOUR, HOUR},
               {-DAY, 0},    {-FIRST_MORNING + 1, 0},
               {YEAR, YEAR}, {INT64_C(50) * YEAR, YEAR}};

START_TEST(the_absence_is_what_the_calendar_says_from_nothing_to_a_year)
{
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    visit_end(&visit);
    visit_begin(&visit, FIRST_MORNING + returns[_i].later);
    ck_assert_int_eq(visit.field->home->absence, returns[_i].absence);
    visit_end(&visit);
    /* And time goes on from there, without waiting for the clock to come round. */
    visit_begin(&visit, FIRST_MORNING + returns[_i].later + HOUR);
    ck_assert_int_eq(visit.field->home->absence, HOUR);
    visit_end(&visit);
}
END_TEST

START_TEST(of_two_copies_the_later_has_the_ranch_until_it_is_taken_back)
{
    struct home_visit first;
    struct home_visit second;
    visit_begin(&first, FIRST_MORNING);
    assert_done(first.field, "buy mine");
    ck_assert(visit_save(&first));
    visit_begin(&second, FIRST_MORNING);
    assert_done(second.field, "buy mine");
    ck_assert(visit_save(&second));
    ck_assert(visit_save(&first));
    ck_assert(home_store_is_taken(first.home_store));
    assert_saved("coins = 6\n");

    ck_assert(home_store_reload(first.home_store, FIRST_MORNING));
    ck_assert(!home_store_is_taken(first.home_store));
    assert_done(second.field, "buy mine");
    ck_assert(visit_save(&second));
    ck_assert(home_store_is_taken(second.home_store));
    assert_saved("coins = 6\n");
    visit_end(&second);
    visit_end(&first);
}
END_TEST

#define ANIMAL "[triceratops]\nself = Fig moss\nat = 5 5 left\n"

static const struct {
    const char *body, *complaint;
} damages[] = {
    {"[triceratops]\nself = Pickle mauve\nat = 5 5 left\n", "ranch.ini:4: self: "},
    {"[triceratops]\nself = Pickle moss/huge\nat = 5 5 left\n", "'huge' is not a trait"},
    {"[triceratops]\nself = Bartholomew-the-Thirty-Third moss\nat = 5 5 left\n", "too long"},
    {"[triceratops]\nself = Pickle moss\nat = 5000 5 left\n", "ranch.ini:5:"},
    {"[triceratops]\nself = Pickle moss\n", "ranch.ini:3: [triceratops] needs 'at'"},
    {"[triceratops]\nself = Pickle ?\nat = 5 5 left\n", "ranch.ini:3: [triceratops] needs"},
    {ANIMAL "self = Rusk sky\n", "already has 'self'"},
    {ANIMAL "hunger = -1\n", "ranch.ini:6:"},
    {ANIMAL "picked = 1\n", "[triceratops] has no 'picked'"},
    {ANIMAL "parents = Rusk sky\n", "ranch.ini:6:"},
    {"left = yesterday\n", "expected a time"},
    {"request = 0 moss huge 1 1 1\n", "expected a trait"},
};

START_TEST(a_damaged_save_is_set_aside_and_reported)
{
    char damaged[256] = "[ranch]\nformat = 2\n";
    text_append(damaged, sizeof damaged, "%s", damages[_i].body);
    put_file(RANCH_SAVE, damaged);
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    assert_contains(visit.notices.text, damages[_i].complaint);
    ck_assert_int_eq(paddock_count(visit.field), 3);
    visit_end(&visit);
    char *aside = get_file(RANCH_SAVE ".damaged-1");
    ck_assert_str_eq(aside, damaged);
    free(aside);
}
END_TEST

START_TEST(a_pair_that_a_file_gets_wrong_is_no_pair)
{
    put_file(RANCH_SAVE, "[ranch]\nformat = 2\n" ANIMAL "paired-with = 2\n" ANIMAL
                         "paired-with = 4\n" ANIMAL "paired-with = 3\n");
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    for (int32_t id = 0; id < 3; id++)
        ck_assert_int_eq(triceratops_of(visit.field, id)->betrothed, NOBODY);
    visit_end(&visit);
}
END_TEST

START_TEST(a_newer_save_is_left_alone)
{
    put_file(RANCH_SAVE, "[ranch]\nformat = 3\n[stegosaurus]\n");
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    ck_assert(!visit_save(&visit));
    visit_end(&visit);
    assert_saved("stegosaurus");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_scratch_home, NULL);
    add_test(suite, format_1_gives_the_herd_its_names_needs_and_ancestry);
    add_test(suite, an_old_ranch_with_no_animals_gets_wild_ones);
    add_test(suite, an_old_herd_past_the_capacity_goes_to_the_stable);
    add_test(suite, a_ranch_of_any_age_is_read_as_it_was_written);
    add_loop_test(suite, any_name_is_kept, 0, COUNT_OF(odd_names));
    add_loop_test(suite, the_absence_is_what_the_calendar_says_from_nothing_to_a_year, 0,
                  COUNT_OF(returns));
    add_test(suite, of_two_copies_the_later_has_the_ranch_until_it_is_taken_back);
    add_loop_test(suite, a_damaged_save_is_set_aside_and_reported, 0, COUNT_OF(damages));
    add_test(suite, a_pair_that_a_file_gets_wrong_is_no_pair);
    add_test(suite, a_newer_save_is_left_alone);
}
