/* Seeded storms of keys, clicks and resizes on the play screen. */
#include "base/array.h"
#include "sim/digest.h"
#include "ui/driver.h"
#include "ui/levels.h"
#include "view/paint/noise.h"

static void fumble(struct driver *driver, int32_t seed, int32_t turn)
{
    static const char keys[] = "hjklHJKL\r\r\r\t\t0123gfxpcb  =-,.<>>uuriz?\033";
    static const struct point sizes[] = {{40, 12}, {80, 24}, {41, 50}, {131, 13}};
    int32_t what = noise_below(seed, 4 * turn, 20);
    int32_t which = noise_below(seed, 4 * turn + 1, 1000);
    struct point cell = {noise_below(seed, 4 * turn + 2, driver->cells.columns),
                         noise_below(seed, 4 * turn + 3, driver->cells.rows - 1)};
    if (what < 11)
        driver_press(driver, (uint32_t)keys[which % (int32_t)strlen(keys)]);
    else if (what < 17)
        driver_mouse(driver, (enum input_kind)(INPUT_MOUSE_MOVE + which % 6),
                     (enum mouse_button)(which / 6 % 3), cell);
    else if (what < 19)
        driver_wait(driver, which * 300);
    else
        driver_resize(driver, sizes[which % 4]);
}

static const char *const fumbled[] = {BALLOON_LEVEL "[tools]\nmine = 9\nfan = 9\n", CAT_LEVEL,
                                      RANCH_LEVEL, WIDE_LEVEL, BURROW_LEVEL};

static void count_refusals(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    *(int32_t *)context += event->kind == EVENT_REFUSAL;
}

START_TEST(any_fumbling_leaves_a_run_that_replays_without_a_refusal)
{
    struct driver *driver = driver_new();
    struct play *play = driver_play(driver, fumbled[_i % (int32_t)COUNT_OF(fumbled)]);
    for (int32_t turn = 0; turn < 600; turn++)
        fumble(driver, _i, turn);
    int32_t refusals = 0;
    struct sim *fresh = sim_start(play->level);
    fresh->inputs = timeline_inputs(play->timeline);
    fresh->observer = &(struct observer){count_refusals, .context = &refusals};
    sim_run_until(fresh, timeline_now(play->timeline));
    ck_assert_uint_eq(sim_checkpoint(fresh), sim_checkpoint(play_sim(play)));
    ck_assert_int_eq(refusals, 0);
    sim_free(fresh);
    driver_free(driver);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, any_fumbling_leaves_a_run_that_replays_without_a_refusal, 0,
                  2 * COUNT_OF(fumbled));
}
