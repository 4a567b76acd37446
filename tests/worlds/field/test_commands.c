#include "base/array.h"
#include "sim/digest.h"
#include "support/fields.h"
#include "worlds/field/commands.h"

START_TEST(a_refused_command_says_why_and_changes_nothing)
{
    static const char *const refusals[][2] = {
        {"place fan 9 9", "stock"},     {"place mine 512 9", "outside"},
        {"place mine 9 200", "inside"}, {"grab 100 198", "fixed"},
        {"take 200 198", "nothing"},    {"drop 9 9", "holding nothing"},
        {"shoot 9 9", "reloading"},     {"pet 9 9", "nobody"},
        {"point 9 9", "no cat"}};
    struct field *field =
        field_from(MEADOW "[objects]\nmine = 100 199 fixed\ncannon = 200 199\n[tools]\nmine = 1\n",
                   "1 = shoot 9 9\n");
    run_to_tic(field, 15);
    uint64_t hash = sim_hash(&field->sim);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *refusal = give(field, refusals[i][0]);
        assert_contains(refusal, refusals[i][1]);
        ck_assert_uint_eq(sim_hash(&field->sim), hash);
    }
    run_to_tic(field, 16);
    ck_assert_str_eq(give(field, "shoot 9 9"), "");
}
END_TEST

START_TEST(a_preview_shows_what_awaits_the_next_tic)
{
    const char *level = MEADOW "[tools]\nmine = 1\n";
    struct field *field = field_from(level, "3 = place mine 50 50\n");
    struct field *preview = field_from(level, "");
    run_to_tic(field, 2);
    ck_assert_int_eq(field_preview(preview, &field->sim), 3);
    ck_assert_int_eq(field_object_count(preview), 1);
    ck_assert_int_eq(field_object_count(field), 0);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_refused_command_says_why_and_changes_nothing);
    add_test(suite, a_preview_shows_what_awaits_the_next_tic);
}
