/* At the limits of actors and objects, what would be added waits until there is room. */
#include <stdio.h>
#include <stdlib.h>

#include "support/fields.h"
#include "worlds/field/weasel/weasel.h"

/* `level` ends within [objects], and `line` is repeated after it. */
static struct field *crowded(const char *level, const char *line, int32_t count)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(level, stream);
    for (int32_t i = 0; i < count; i++)
        fputs(line, stream);
    fclose(stream);
    struct field *field = field_from(text, "");
    free(text);
    return field;
}

START_TEST(a_release_waits)
{
    /* The first weasel leaves on tic 1, and is removed on tic 11. */
    struct field *field = crowded(MEADOW "[level]\nweasels = 2\ninterval = 4\n[objects]\n"
                                         "entrance = 9 199\nexit = 400 199\nweasel = 399 199\n",
                                  "weasel = 100 199\n", MOST_ACTORS - 1);
    run_to_tic(field, 11);
    ck_assert_int_eq(field->state->waiting, 2);
    run_to_tic(field, 20);
    ck_assert_int_eq(field->state->waiting, 1);
    assert_place(field, MOST_ACTORS, 17, 199);
}
END_TEST

START_TEST(a_birth_waits)
{
    struct field *field =
        crowded(MEADOW "[tuning]\nrun-time = 1\nhatch-time = 1\n[objects]\n"
                       "triceratops = 300 199 right moss\ntriceratops = 310 199 left clay\n",
                "weasel = 9 199\n", MOST_ACTORS - 2);
    field->actors[0].triceratops.condition.lunches = 3;
    field->actors[1].triceratops.condition.lunches = 3;
    run_to_tic(field, 10);
    ck_assert_int_eq(object_kind(field_object(field, 0)), KIND_EGG);
    weasel_kill(field, weasel_of(field, 2), "the test", NULL);
    run_to_tic(field, 20);
    ck_assert_ptr_null(field_object(field, 0));
    ck_assert_int_eq(field_actor(field, MOST_ACTORS)->entity.kind, KIND_TRICERATOPS);
}
END_TEST

START_TEST(a_fruit_waits_and_a_tool_is_refused)
{
    struct field *field = crowded(MEADOW "[tools]\nmine = 1\n[objects]\ntree = 300 199 plum\n",
                                  "fan = 9 199\n", MOST_OBJECTS - 1);
    run_to_tic(field, 50);
    ck_assert_ptr_null(field_object(field, MOST_OBJECTS));
    assert_contains(give(field, "place mine 100 199"), "as many objects as it can");
    ck_assert_str_eq(give(field, "take 9 199"), "");
    run_to_tic(field, 51);
    ck_assert_int_eq(object_kind(field_object(field, MOST_OBJECTS)), KIND_FRUIT);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_release_waits);
    add_test(suite, a_birth_waits);
    add_test(suite, a_fruit_waits_and_a_tool_is_refused);
}
