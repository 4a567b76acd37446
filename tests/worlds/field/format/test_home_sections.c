/* What a level may say of a tended herd and a home. */
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/ranches.h"

static const struct {
    const char *level, *complaint;
} faults[] = {
    {MEADOW "[home]\nplot = 300 4 2\n" TENDED, "needs 'corner = X Y'"},
    {MEADOW "[home]\ncorner = 40 199\n" TENDED, "'plot = RIGHT CAPACITY NESTS'"},
    {MEADOW "[home]\ncorner = 40 199\nplot = 300 4 2\n", "add 'tended = yes'"},
    {MEADOW "[home]\ncorner = 280 199\nplot = 300 4 2\n" TENDED, "at least 64 pixels"},
    {HOME "[home]\nplot = 450 6 3 10\n", "its right edge"},
    {HOME "[home]\nplot = 480 5 3 10\n", "the capacity"},
    {HOME "[home]\nplot = 480 6 3\n", "the price"},
    {HOME "[home]\nplot = 480 6 3 10 mauve\n", "mauve"},
    {HOME "[shop]\nland = 5\n", "each 'plot' line"},
    {MEADOW "[shop]\nmine = 5\n", "only a home has a shop"},
    {MEADOW "[level]\ncourting = paired\n", "add 'tended = yes'"},
    {MEADOW "[hand]\nfruits = 2\n", "fruit"},
    {RANCH "triceratops = 100 199 moss large small\n", "only one size"},
    {RANCH "egg = 100 199 moss fed 2\n", "fed"},
};

START_TEST(a_fault_is_named)
{
    struct problems problems = {0};
    ck_assert_ptr_null(
        level_parse("test.level", faults[_i].level, strlen(faults[_i].level), &problems));
    assert_contains(problems_first(&problems), faults[_i].complaint);
    problems_clear(&problems);
}
END_TEST

START_TEST(an_animals_words_come_in_any_order)
{
    struct field *field =
        field_from(RANCH "triceratops = 100 199 moss left bold fed 2 large young named Bo\n"
                         "triceratops = 200 199 left moss YOUNG Large fed 2 bold\n",
                   "");
    const struct triceratops *one = triceratops_of(field, 0);
    const struct triceratops *other = triceratops_of(field, 1);
    ck_assert_int_eq(kin_trait(&field->level->variants, one->lineage.kin[KIN_SELF], TRAIT_SIZE),
                     STATURE_LARGE);
    ck_assert_int_eq(one->condition.lunches, 2);
    ck_assert_int_eq(one->condition.youth, field->tuning.grow_time);
    ck_assert_uint_eq(one->lineage.kin[KIN_SELF].traits.packed,
                      other->lineage.kin[KIN_SELF].traits.packed);
    ck_assert_mem_eq(&one->condition, &other->condition, sizeof one->condition);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_fault_is_named, 0, COUNT_OF(faults));
    add_test(suite, an_animals_words_come_in_any_order);
}
