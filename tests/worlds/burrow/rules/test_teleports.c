/* A pass that skips teleports ends as one that is watched, and so tries them all. */
#include "base/array.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/burrows.h"
#include "support/suite.h"

enum { SIDE = 14, TEXT_SIZE = 8000, ROUNDS = 300 };

/* Nearly half of its cells are teleports, which takes more than one word of each set. */
static struct dig dig_crowded(uint32_t seed)
{
    static const char tiles[] = "TTTTTTTTTT.....##b,~D7";
    static const char *const movers[] = {"keeper %d %d down;",
                                         "block %d %d;",
                                         "iceblock %d %d;",
                                         "weasel %d %d right bouncer;",
                                         "weasel %d %d right pusher;",
                                         "weasel %d %d up glider;"};
    char map[TEXT_SIZE] = "";
    char things[TEXT_SIZE] = "keeper 0 0 right;";
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        text_append(map, TEXT_SIZE, "%s%c", cell > 0 && cell % SIDE == 0 ? "/" : "",
                    tiles[random_between(&seed, 0, sizeof tiles - 2)]);
        int32_t mover = random_between(&seed, 0, 14);
        if (cell > 0 && mover < (int32_t)COUNT_OF(movers))
            text_append(things, TEXT_SIZE, movers[mover], cell % SIDE, cell / SIDE);
    }
    text_append(things, TEXT_SIZE, "time 99");
    return dig_start(map, things, "1 hold right; 9 swap; 10 hold down");
}

static void count_teleports(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    if (event->kind == EVENT_TRANSITION && event->transition.edge->cause == MOVER_TELEPORTED)
        ++*(int32_t *)context;
}

START_TEST(skipping_changes_nothing)
{
    int32_t teleports = 0;
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        struct dig dig = dig_crowded(seed);
        struct sim *watched = sim_clone(dig.sim);
        watched->observer = &(struct observer){count_teleports, .context = &teleports};
        for (int32_t frame = 0; frame < 150; frame++) {
            sim_run_frame(dig.sim);
            sim_run_frame(watched);
        }
        ck_assert_uint_eq(sim_hash(dig.sim), sim_hash(watched));
        sim_free(watched);
        dig_free(&dig);
    }
    ck_assert_int_gt(teleports, 10 * ROUNDS);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, skipping_changes_nothing);
}
