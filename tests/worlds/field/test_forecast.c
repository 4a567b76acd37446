/* What is foreseen of a cat is what it goes on to do. */
#include <stdio.h>

#include "base/array.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/fields.h"
#include "worlds/field/forecast.h"

#define CAT MEADOW "[objects]\ncat = 100 199\n"
#define KEEN "[tuning]\ncat-keen = 1\n"
#define POOL "[scenery]\ncut = 115 200 60 40\n"

static struct cats_forecast forecast;

static const struct cat_forecast *foresee(const struct field *field, struct dot_plan plan)
{
    forecast_make(&forecast, &field->sim, plan);
    return forecast_of_cat(&forecast, 0);
}

static const struct {
    const char *level, *inputs;
    enum cat_fate fate;
    bool leaps;
    struct point end;
} cases[] = {
    {CAT KEEN, "1 = point 130 175\n", FATE_LANDS, true, {130, 199}},
    {CAT KEEN, "1 = point 200 195\n", FATE_LANDS, true, {200, 199}},
    {CAT KEEN "[scenery]\nrect = 60 180 90 4\n",
     "1 = point 120 165\n",
     FATE_LANDS,
     true,
     {120, 199}},
    {CAT KEEN "[scenery]\nrect = 125 150 4 50\n",
     "1 = point 135 195\n",
     FATE_LANDS,
     true,
     {118, 199}},
    {CAT KEEN POOL, "1 = point 135 190\n", FATE_SWIMS, true, {135, 250}},
    {CAT KEEN POOL, "1 = point 200 190\n", FATE_BLOCKED, false, {114, 199}},
    {CAT KEEN, "1 = point 110 195\n", FATE_IGNORES, false, {100, 199}},
    {CAT, "1 = point 125 195\n", FATE_IGNORES, false, {100, 199}},
    {CAT KEEN, "1 = point 300 195\n", FATE_BORED, false, {260, 199}},
    {CAT KEEN, "", FATE_BORED, false, {100, 199}},
};

START_TEST(tells_how_and_where_the_path_ends)
{
    const struct cat_forecast *seen =
        foresee(field_from(cases[_i].level, cases[_i].inputs), DOT_LEFT_ALONE);
    ck_assert_int_eq(seen->fate, cases[_i].fate);
    ck_assert_int_eq(seen->leaps_in != NO_LEAP, cases[_i].leaps);
    ck_assert_int_eq(seen->path[seen->ends_in].x, cases[_i].end.x);
    ck_assert_int_le(abs32(seen->path[seen->ends_in].y - cases[_i].end.y),
                     seen->fate == FATE_SWIMS);
    ck_assert_int_eq(seen->prey, NOBODY);
}
END_TEST

static int32_t first_caught_by(const struct field *field, int32_t cat)
{
    const struct actor *hunter = &field_actor(field, cat)->actor;
    for (int32_t i = 0; i < field_actor_count(field) && hunter->entity.state == CAT_ACTING; i++) {
        const struct actor *actor = &field->actors[i].actor;
        if (actor->entity.kind == KIND_WEASEL && actor->cast_in == hunter->cast_in)
            return actor->entity.id;
    }
    return NOBODY;
}

static void assert_comes_true(struct field *field, const struct cat_forecast *seen)
{
    int32_t prey = NOBODY;
    for (int32_t time = 1; time <= FORECAST_FRAMES; time++) {
        run_frames(field, 1);
        if (time <= seen->ends_in)
            assert_place(field, seen->cat, seen->path[time].x, seen->path[time].y);
        if (time <= seen->leaps_in)
            ck_assert_int_eq(field_actor(field, seen->cat)->entity.state == CAT_LEAPING,
                             time == seen->leaps_in);
        if (prey == NOBODY)
            prey = first_caught_by(field, seen->cat);
    }
    ck_assert_int_eq(prey, seen->prey);
}

START_TEST(comes_true_for_each_cat_and_changes_nothing)
{
    uint32_t random = (uint32_t)_i;
    int32_t catches = 0;
    for (int32_t run = 0; run < 20; run++) {
        char level[512];
        char inputs[64];
        snprintf(level, sizeof level,
                 CAT "cat = 190 199\nweasel = %d 199 left\nweasel = 30 199\n"
                     "[scenery]\nrect = 130 170 30 4\n[tuning]\ncat-keen = %d\n",
                 random_between(&random, 210, 260), _i);
        snprintf(inputs, sizeof inputs, "3 = point %d %d\n", random_between(&random, 60, 230),
                 random_between(&random, 160, 199));
        struct field *field = field_from(level, inputs);
        run_frames(field, random_between(&random, 6, 30));
        uint64_t before = sim_hash(&field->sim);
        foresee(field, DOT_LEFT_ALONE);
        ck_assert(sim_hash(&field->sim) == before && forecast.count == 2);
        catches += forecast.cats[run % 2].prey != NOBODY;
        assert_comes_true(field, &forecast.cats[run % 2]);
    }
    ck_assert_int_gt(catches, 0);
}
END_TEST

START_TEST(a_shake_revives_a_stale_dot)
{
    struct field *field = field_from(CAT KEEN, "1 = point 300 195\n");
    run_to_tic(field, 200);
    ck_assert_int_eq(foresee(field, DOT_LEFT_ALONE)->fate, FATE_BORED);
    ck_assert_int_eq(foresee(field, (struct dot_plan){true, NOBODY})->fate, FATE_LANDS);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, tells_how_and_where_the_path_ends, 0, COUNT_OF(cases));
    add_loop_test(suite, comes_true_for_each_cat_and_changes_nothing, 0, 2);
    add_test(suite, a_shake_revives_a_stale_dot);
}
