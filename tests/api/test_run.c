#include <weasels/weasels.h>

#include "support/fields.h"

START_TEST(a_run_is_played_and_rewound)
{
    struct wz_error error;
    const char *level = scratch_file(
        "a.level",
        MEADOW "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\n[tools]\nflamethrower = 1\n");
    struct wz_run *run = wz_run_open(level, NULL, &error);
    uint64_t start = wz_run_hash(run);
    ck_assert(!wz_run_command(run, "place cheese 1 1", &error));
    assert_contains(error.message, "flamethrower");
    ck_assert(wz_run_command(run, "place flamethrower 50 199", NULL));
    wz_run_seek(run, 1000);
    ck_assert_int_eq(wz_run_outcome(run), WZ_WON);
    ck_assert_int_lt(wz_run_tic(run), 100);

    struct wz_actor actor;
    wz_run_seek(run, 10);
    ck_assert(wz_run_actor(run, 0, &actor) && !wz_run_actor(run, 1, &actor));
    ck_assert_int_eq(actor.x, 19);
    ck_assert_str_eq(actor.state, "walking");
    wz_run_seek(run, -5);
    ck_assert_uint_eq(wz_run_hash(run), start);
    wz_run_close(run);

    ck_assert_ptr_null(wz_run_open(level, scratch_path("none.replay"), &error));
    assert_contains(error.message, "none.replay: cannot be read");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_run_is_played_and_rewound);
}
