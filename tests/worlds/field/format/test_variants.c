#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/fields.h"
#include "support/suite.h"
#include "worlds/field/format/variants_file.h"

static struct variants builtin(void)
{
    struct variants variants;
    ck_assert(variants_load_builtin(&variants, &(struct problems){0}));
    return variants;
}

static int32_t generation(const struct variants *variants, int32_t variant)
{
    const int32_t *parents = variants->items[variant].recipes[0].parents;
    if (variants->items[variant].recipe_count == 0)
        return 0;
    int32_t one = generation(variants, parents[0]);
    int32_t other = generation(variants, parents[1]);
    return 1 + (one > other ? one : other);
}

START_TEST(the_first_three_are_wild_and_recipes_go_three_deep)
{
    static const char *const names[] = {"moss", "clay", "sky"};
    static const char *const foods[] = {"apple", "berry", "plum"};
    struct variants variants = builtin();
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_str_eq(variants.items[i].name, names[i]);
        ck_assert_str_eq(fruit_names[variants.items[i].fruit], foods[i]);
    }
    ck_assert_int_ge(variants.count, 10);
    ck_assert_int_eq(variants_recipe(&variants, 0, 1), variants_find(&variants, "amber"));
    ck_assert_int_eq(variants_recipe(&variants, 1, 0), variants_find(&variants, "amber"));
    ck_assert_int_eq(variants_recipe(&variants, 0, 0), NO_VARIANT);
    ck_assert_int_eq(generation(&variants, variants_find(&variants, "comet")), 3);
}
END_TEST

START_TEST(no_two_share_a_pattern)
{
    struct variants variants = builtin();
    ck_assert_int_eq(names_count(pattern_names), PATTERN_COUNT);
    for (int32_t i = 0; i < variants.count; i++)
        for (int32_t j = 0; j < i; j++)
            ck_assert_int_ne(variants.items[i].pattern, variants.items[j].pattern);
}
END_TEST

#define TRAITS "fruit = plum\ncolours = 1 2 3 4\n"

/* Each begins on line 8. */
static const struct {
    const char *text, *place, *complaint;
} faults[] = {
    {"[variant b]\nfruit = plumb\ncolours = 1 2 3 4\n", ":9:", "plum"},
    {"[variant b]\nfruit = plum\ncolours = 1 2 3 256\n", ":10:", "255"},
    {"[variant b]\nfruit = plum\ncolours = 1 2 3\n", ":10:", "colour"},
    {"[variant b]\nfruit = plum\n", ":8:", "no 'colours'"},
    {"[variant b]\n" TRAITS "pattern = tartan\n", ":11:", "stripes"},
    {"[variant b]\n" TRAITS "parent = a a\n", ":11:", "parents"},
    {"[variant b]\n" TRAITS "parents = a b\n", ":11:", "'b'"},
    {"[variant A]\n" TRAITS, ":8:", "already a variant"},
    {"[variant b]\n" TRAITS "parents = a a\n[variant c]\nparents = a a\n" TRAITS,
     ":13:", "already gives b"},
    {"[names]\nnames = Bartholomew-the-Great\n", ":9:", "too long"},
};

START_TEST(a_bad_file_gives_the_line_and_the_cause)
{
    char text[512] = "[variants]\nformat = 1\n[names]\nnames = Fig\n[variant a]\n" TRAITS;
    struct variants variants;
    struct problems problems = {0};
    ck_assert(variants_load(&variants, scratch_file("good.variants", text), &problems));
    text_append(text, sizeof text, "%s", faults[_i].text);
    ck_assert(!variants_load(&variants, scratch_file("bad.variants", text), &problems));
    assert_contains(problems_first(&problems), faults[_i].place);
    assert_contains(problems_first(&problems), faults[_i].complaint);
    problems_clear(&problems);
}
END_TEST

#define LOOKS "fruit = pear\ncolours = 1 2 3 4\n"

START_TEST(each_parents_line_is_a_recipe)
{
    scratch_file("a.variants",
                 "[variants]\n[names]\nnames = Ann\n[variant a]\n" LOOKS "[variant b]\n" LOOKS
                 "[variant c]\nparents = a a\nparents = b a\nparents = a b\n" LOOKS);
    const struct variants *variants =
        &field_from(MEADOW "[level]\nvariants = a.variants\n", "")->level->variants;
    ck_assert_int_eq(variants_recipe(variants, 0, 0), 2);
    ck_assert_int_eq(variants_recipe(variants, 0, 1), 2);
    ck_assert_int_eq(variants_recipe(variants, 1, 1), NO_VARIANT);
    ck_assert_int_eq(variants->items[2].recipe_count, 2);
}
END_TEST

START_TEST(a_broken_file_is_not_blamed_on_each_animal)
{
    scratch_file("a.variants", "not variants\n");
    const char *level = scratch_file(
        "a.level", MEADOW "[level]\nvariants = a.variants\ngoal = breed a\n[objects]\ntriceratops "
                          "= 9 9 a\ntriceratops = 9 9 b left\n");
    struct problems problems = {0};
    ck_assert_ptr_null(level_load(level, &problems));
    ck_assert_uint_eq(problems.count, 3);
    assert_contains(problems.messages[2], "a.level:7: the variants in 'a.variants' cannot be used");
    problems_clear(&problems);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_first_three_are_wild_and_recipes_go_three_deep);
    add_test(suite, no_two_share_a_pattern);
    add_loop_test(suite, a_bad_file_gives_the_line_and_the_cause, 0, COUNT_OF(faults));
    add_test(suite, each_parents_line_is_a_recipe);
    add_test(suite, a_broken_file_is_not_blamed_on_each_animal);
}
