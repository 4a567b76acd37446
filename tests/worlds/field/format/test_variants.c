#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/fields.h"
#include "support/suite.h"
#include "text/file_scope.h"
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
    {"[variant b]\n" TRAITS "[variant c]\n" TRAITS
     "parents = a a\nparents = a b\n[variant d]\n" TRAITS "parents = b b\nparents = b a\n",
     ":20:", "already gives c"},
    {"[variant b]\n" TRAITS "mesh =\n", ":11:", "the file is missing"},
    {"[names]\nnames = Bartholomew-the-Great\n", ":9:", "too long"},
};

static bool reads(const char *name, const char *text, struct problems *problems)
{
    struct variants variants;
    struct document *document = document_parse(name, text, strlen(text), problems);
    bool sound = document && variants_read(document, &variants);
    document_free(document);
    return sound;
}

START_TEST(a_bad_file_gives_the_line_and_the_cause)
{
    char text[512] = "[variants]\nformat = 1\n[names]\nnames = Fig\n[variant a]\n" TRAITS;
    struct problems problems = {0};
    ck_assert(reads("good.variants", text, &problems));
    text_append(text, sizeof text, "%s", faults[_i].text);
    ck_assert(!reads("bad.variants", text, &problems));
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

#define FOUR_WILD                                                                                  \
    "[variants]\n[names]\nnames = Ann\n[variant a]\n" LOOKS "[variant b]\n" LOOKS                  \
    "[variant c]\n" LOOKS "[variant d]\n" LOOKS
#define EIGHT_RECIPES                                                                              \
    FOUR_WILD "[variant e]\n" LOOKS                                                                \
              "parents = a a\nparents = a b\nparents = a c\nparents = a d\nparents = b "           \
              "b\nparents = b c\nparents = b d\nparents = c d\n"

/* Its problems and then its warnings. It lasts until the next call. */
static const char *complaints_of(const struct file_scope *scope, const char *text)
{
    static char all[2048];
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    level_free(level_load_within(scope, scratch_file("a.level", text), &problems));
    all[0] = '\0';
    for (size_t i = 0; i < problems.kept + warnings.kept; i++)
        text_append(all, sizeof all, "%s\n",
                    i < problems.kept ? problems.messages[i]
                                      : warnings.messages[i - problems.kept]);
    problems_clear(&problems);
    problems_clear(&warnings);
    return all;
}

START_TEST(every_recipe_hatches_and_check_knows_which_pairs_have_one)
{
    scratch_file("a.variants", EIGHT_RECIPES);
    for (int32_t pair = 0; pair < 16; pair++) {
        int32_t one = 'a' + pair / 4;
        int32_t other = 'a' + pair % 4;
        char level[512];
        snprintf(level, sizeof level,
                 MEADOW "[level]\nvariants = a.variants\ngoal = breed e\n[tuning]\nlunches = 1\n"
                        "[objects]\ntriceratops = 100 199 right %c\ntriceratops = 260 199 left %c\n"
                        "fruit = 125 199 pear\nfruit = 235 199 pear\n",
                 one, other);
        bool has_recipe = one != other || one < 'c';
        ck_assert(has_recipe == !strstr(complaints_of(NULL, level), "e cannot be bred"));
        struct field *field = field_from(level, "");
        run_to_tic(field, 900);
        ck_assert_uint_eq(field->state->hatched, 1U << (has_recipe ? 4 : one - 'a'));
    }
}
END_TEST

#define OWN_VARIANTS MEADOW "[level]\nvariants = a.variants\n"

START_TEST(a_ninth_recipe_is_refused)
{
    scratch_file("a.variants", EIGHT_RECIPES "parents = d d\n");
    assert_contains(complaints_of(NULL, OWN_VARIANTS),
                    "a.variants:27: parents: too many recipes for one variant: the limit is 8");
}
END_TEST

START_TEST(a_mesh_that_cannot_be_used_is_blamed_on_its_line)
{
    scratch_file("a.variants", FOUR_WILD "mesh = my own.mesh\n");
    assert_contains(complaints_of(NULL, OWN_VARIANTS), "my own.mesh: cannot be read");
    scratch_file("my own.mesh", "[mesh]\nkeep = wings\n");
    const char *complaints = complaints_of(NULL, OWN_VARIANTS);
    assert_contains(complaints, "my own.mesh:2: keep:");
    assert_contains(complaints, "a.variants:16: the mesh in 'my own.mesh' cannot be used");
    assert_contains(complaints, "a.level:7:");

    scratch_file("a.variants", FOUR_WILD "mesh = " SOURCE_DIR "/assets/meshes/tree.mesh\n");
    assert_contains(complaints_of(NULL, OWN_VARIANTS), "too big: the limit is 32 pixels");
}
END_TEST

START_TEST(a_mesh_keeps_to_the_levels_folder)
{
    scratch_file("a.variants", FOUR_WILD "mesh = " SOURCE_DIR "/assets/meshes/triceratops.mesh\n");
    ck_assert_ptr_null(strstr(complaints_of(NULL, OWN_VARIANTS), "a.variants"));
    assert_contains(complaints_of(&(struct file_scope){.folder = scratch_path(".")}, OWN_VARIANTS),
                    OUT_OF_SCOPE);
}
END_TEST

START_TEST(a_mesh_changes_neither_digest)
{
    scratch_file("a.variants", FOUR_WILD);
    const struct level *plain = field_from(OWN_VARIANTS, "")->sim.level;
    scratch_file("a.mesh", "[mesh]\nkeep = leg\n");
    scratch_file("a.variants", FOUR_WILD "mesh = a.mesh\n");
    const struct field_level *dressed = field_from(OWN_VARIANTS, "")->level;
    ck_assert_uint_eq(dressed->variants.items[3].model->kept, SURFACE_BIT(LEG));
    ck_assert_uint_eq(dressed->level.digest, plain->digest);
    ck_assert_uint_eq(dressed->level.sources_digest, plain->sources_digest);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, the_first_three_are_wild_and_recipes_go_three_deep);
    add_test(suite, no_two_share_a_pattern);
    add_loop_test(suite, a_bad_file_gives_the_line_and_the_cause, 0, COUNT_OF(faults));
    add_test(suite, each_parents_line_is_a_recipe);
    add_test(suite, a_broken_file_is_not_blamed_on_each_animal);
    add_test(suite, every_recipe_hatches_and_check_knows_which_pairs_have_one);
    add_test(suite, a_ninth_recipe_is_refused);
    add_test(suite, a_mesh_that_cannot_be_used_is_blamed_on_its_line);
    add_test(suite, a_mesh_keeps_to_the_levels_folder);
    add_test(suite, a_mesh_changes_neither_digest);
}
