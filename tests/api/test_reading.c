/* Fields by path, and terrain. */
#include "api/samples.h"

static void assert_reads(const struct wz_run *run, const char *path, enum wz_value_kind kind,
                         int32_t number, const char *name)
{
    struct wz_value value = read_path(run, path);
    ck_assert_int_eq(value.kind, kind);
    ck_assert_int_eq(value.number, number);
    ck_assert_pstr_eq(value.name, name);
}

START_TEST(paths_read_alike_in_every_world)
{
    struct wz_run *run = open_sample(_i, 0);
    assert_reads(run, "phase", WZ_NAME, 0, "start");
    wz_run_seek(run, 10);
    ck_assert(wz_run_step(run));
    struct wz_actor actor;
    ck_assert(wz_run_actor(run, 0, &actor));
    assert_reads(run, "actor[0].x", WZ_NUMBER, actor.x, NULL);
    assert_reads(run, "actor[0].state", WZ_NAME, 0, actor.state);
    assert_reads(run, "actor[0]", WZ_NAME, 0, "present");
    assert_reads(run, "actor[999]", WZ_NAME, 0, "gone");
    assert_reads(run, "tic", WZ_NUMBER, 11, NULL);
    assert_reads(run, "frame", WZ_NUMBER, 0, NULL);
    wz_run_seek(run, FAR_TIC);
    assert_reads(run, "outcome", WZ_NAME, 0, "won");
    wz_run_close(run);
}
END_TEST

START_TEST(each_world_has_fields_of_its_own)
{
    struct wz_run *field = open_sample(FIELD, FAR_TIC);
    assert_reads(field, "world.killed", WZ_NUMBER, 3, NULL);
    assert_reads(field, "object[0].kind", WZ_NAME, 0, "exit");
    assert_reads(field, "pixel[50,61]", WZ_NAME, 0, "steel");
    wz_run_close(field);

    struct wz_run *burrow = open_sample(BURROW, 0);
    assert_reads(burrow, "world.eggs", WZ_NUMBER, 4, NULL);
    assert_reads(burrow, "actor[0].active", WZ_FLAG, 1, NULL);
    assert_reads(burrow, "actor[0].waiting", WZ_FLAG, 0, NULL);
    wz_run_close(burrow);

    struct wz_run *cc2 = open_sample(CC2, 0);
    assert_reads(cc2, "world.chips", WZ_NUMBER, 9, NULL);
    assert_reads(cc2, "cell[4,3].item", WZ_NAME, 0, "yellow_key");
    wz_run_close(cc2);
}
END_TEST

START_TEST(a_fraction_keeps_its_parts_of_a_pixel)
{
    struct wz_run *run = open_sample(FIELD, 0);
    struct wz_value speed;
    do
        speed = read_path(run, "actor[0].vy");
    while (speed.number % WZ_FRACTION_ONE == 0 && wz_run_step(run));
    ck_assert_int_eq(speed.kind, WZ_FRACTION);
    ck_assert_int_ne(speed.number % WZ_FRACTION_ONE, 0);
    wz_run_close(run);
}
END_TEST

static const struct {
    enum sample sample;
    const char *path, *complaint;
} bad_paths[] = {
    {FIELD, "", "PATH"},
    {FIELD, "acter[0].x", "'acter'"},
    {FIELD, "actor[0].lief", "the nearest is 'life'"},
    {FIELD, "actor[*].x", "'actor[*].x': "},
    {FIELD, "actor[0].x + 1", "'+'"},
    {FIELD, "world", "one of the world's fields"},
    {FIELD, "cell[1,1].item", "a field has no cells"},
    {BURROW, "actor[7].x", "'actor[7].x': there is no actor 7 now"},
    {BURROW, "object[0].x", "a burrow has no objects"},
    {CC2, "cell[-1,0].item", "off the map"},
    {CC2, "actor[0].active", "which has no active"},
};

START_TEST(a_bad_path_says_why)
{
    struct wz_error error;
    struct wz_value value = {.number = 77};
    struct wz_run *run = open_sample(bad_paths[_i].sample, 0);
    ck_assert(!wz_run_read(run, bad_paths[_i].path, &value, NULL));
    ck_assert(!wz_run_read(run, bad_paths[_i].path, &value, &error));
    assert_contains(error.message, bad_paths[_i].complaint);
    ck_assert_int_eq(value.number, 77);
    wz_run_close(run);
}
END_TEST

START_TEST(a_path_of_any_length_is_refused_safely)
{
    struct wz_error error;
    struct wz_run *run = open_sample(FIELD, 0);
    char path[1000] = "";
    for (size_t i = 0; i + 1 < sizeof path; i++) {
        path[i] = '(';
        ck_assert(!wz_run_read(run, path, &(struct wz_value){0}, &error));
    }
    assert_contains(error.message, "at most");
    wz_run_close(run);
}
END_TEST

static const struct {
    int32_t width, height, x, y;
    const char *there, *outside;
} terrains[SAMPLE_COUNT] = {
    [FIELD] = {160, 84, 130, 70, "solid", "empty"},
    [BURROW] = {13, 7, 11, 1, "exit", "wall"},
    [CC2] = {28, 25, 15, 1, "water", "steel_wall"},
};

START_TEST(terrain_is_read_anywhere)
{
    struct wz_run *run = open_sample(_i, 0);
    ck_assert_int_eq(wz_run_width(run), terrains[_i].width);
    ck_assert_int_eq(wz_run_height(run), terrains[_i].height);
    ck_assert_str_eq(wz_run_terrain(run, terrains[_i].x, terrains[_i].y), terrains[_i].there);
    ck_assert_str_eq(wz_run_terrain(run, INT32_MIN, INT32_MIN), terrains[_i].outside);
    ck_assert_str_eq(wz_run_terrain(run, INT32_MAX, INT32_MAX), terrains[_i].outside);
    wz_run_close(run);
}
END_TEST

START_TEST(terrain_is_of_the_present)
{
    struct wz_run *run = open_sample(BURROW, 0);
    ck_assert_str_eq(wz_run_terrain(run, 1, 5), "egg");
    wz_run_seek(run, 20);
    ck_assert_str_eq(wz_run_terrain(run, 1, 5), "floor");
    wz_run_close(run);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_source_levels, NULL);
    add_loop_test(suite, paths_read_alike_in_every_world, 0, SAMPLE_COUNT);
    add_test(suite, each_world_has_fields_of_its_own);
    add_test(suite, a_fraction_keeps_its_parts_of_a_pixel);
    add_loop_test(suite, a_bad_path_says_why, 0, sizeof bad_paths / sizeof *bad_paths);
    add_test(suite, a_path_of_any_length_is_refused_safely);
    add_loop_test(suite, terrain_is_read_anywhere, 0, SAMPLE_COUNT);
    add_test(suite, terrain_is_of_the_present);
}
