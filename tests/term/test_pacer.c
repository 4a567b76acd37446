/* The pacer against a modelled link, on a modelled clock. */
#include "base/microseconds.h"
#include "support/suite.h"
#include "term/pacer.h"

enum { TIC = SECOND / 25, MOST_REPLIES = 4096 };

struct model {
    struct pacer pacer;
    int64_t bytes_a_second, round_trip;
    size_t picture_bytes;
    int32_t replies_to_lose;
    int64_t now, link_free_at;
    int64_t reply_at[MOST_REPLIES];
    size_t replies_sent, replies_heard;
    bool changed;
};

struct outcome {
    int32_t pictures;
    int64_t worst_queue; /* the longest that a picture waited for the link */
};

static struct model model_of(int64_t kilobits, int64_t round_trip, size_t picture_bytes)
{
    return (struct model){.pacer = pacer_start(true),
                          .bytes_a_second = kilobits * 125,
                          .round_trip = round_trip * MILLISECOND,
                          .picture_bytes = picture_bytes,
                          .now = 100LL * SECOND};
}

static int64_t transmit(struct model *model, size_t bytes)
{
    int64_t start = model->link_free_at > model->now ? model->link_free_at : model->now;
    model->link_free_at = start + (int64_t)bytes * SECOND / model->bytes_a_second;
    if (pacer_send(&model->pacer, bytes, model->now) && model->replies_to_lose-- <= 0)
        model->reply_at[model->replies_sent++] = model->link_free_at + model->round_trip;
    return start - model->now;
}

static struct outcome run(struct model *model, int64_t seconds)
{
    struct outcome outcome = {0};
    for (int64_t end = model->now + seconds * SECOND; model->now < end; model->now += MILLISECOND) {
        for (; model->replies_heard < model->replies_sent &&
               model->reply_at[model->replies_heard] <= model->now;
             model->replies_heard++)
            pacer_hear(&model->pacer, model->now);
        model->changed |= model->now % TIC == 0;
        if (!model->changed || model->now < pacer_ready_at(&model->pacer))
            continue;
        if (pacer_wants_probe(&model->pacer, model->now))
            transmit(model, 0);
        size_t budget = pacer_budget(&model->pacer);
        model->changed = budget < model->picture_bytes;
        int64_t queue = transmit(model, model->changed ? budget : model->picture_bytes);
        outcome.worst_queue = queue > outcome.worst_queue ? queue : outcome.worst_queue;
        outcome.pictures++;
    }
    return outcome;
}

START_TEST(a_slow_link_is_kept_busy_with_a_short_queue)
{
    struct model model = model_of(256, 100, 4000);
    struct outcome outcome = run(&model, 20);
    ck_assert_int_ge(outcome.pictures, 155);
    ck_assert_int_le(outcome.worst_queue, 130 * MILLISECOND);
}
END_TEST

START_TEST(the_window_grows_on_a_fast_but_distant_link)
{
    struct model model = model_of(20000, 300, 4000);
    run(&model, 2);
    ck_assert_int_eq(run(&model, 10).pictures, 250);
}
END_TEST

START_TEST(large_pictures_go_in_parts_that_fit_the_link)
{
    struct model model = model_of(128, 100, 40000);
    run(&model, 3);
    ck_assert_int_le(run(&model, 10).worst_queue, 260 * MILLISECOND);
    ck_assert_double_eq_tol((double)pacer_budget(&model.pacer), 4000, 200);
}
END_TEST

START_TEST(it_follows_a_link_that_changes)
{
    struct model model = model_of(20000, 20, 4000);
    run(&model, 3);
    model.bytes_a_second = 16000;
    ck_assert_int_le(run(&model, 3).worst_queue, SECOND);
    ck_assert_int_le(run(&model, 3).worst_queue, 260 * MILLISECOND);
    model.bytes_a_second = 1000000;
    model.round_trip = 250 * MILLISECOND;
    run(&model, 12);
    ck_assert_int_ge(run(&model, 4).pictures, 95);
}
END_TEST

START_TEST(a_timer_paces_a_terminal_that_never_answers)
{
    struct model model = model_of(256, 100, 4000);
    model.replies_to_lose = INT32_MAX;
    struct outcome outcome = run(&model, 20);
    ck_assert_int_ge(outcome.pictures, 120);
    ck_assert_int_eq(outcome.worst_queue, 0);
    ck_assert_int_lt(pacer_replies_due_by(&model.pacer), model.now);

    model.pacer = pacer_start(false);
    ck_assert_int_eq(run(&model, 4).pictures, 100);
}
END_TEST

START_TEST(little_piles_up_while_the_link_is_down)
{
    struct model model = model_of(256, 100, 4000);
    run(&model, 3);
    model.link_free_at = model.now + 10 * SECOND;
    ck_assert_int_le(run(&model, 10).pictures, 24);
    run(&model, 4);
    struct outcome outcome = run(&model, 5);
    ck_assert_int_ge(outcome.pictures, 38);
    ck_assert_int_le(outcome.worst_queue, 200 * MILLISECOND);
}
END_TEST

START_TEST(lost_replies_are_forgotten)
{
    struct model model = model_of(20000, 10, 4000);
    run(&model, 2);
    model.replies_to_lose = 1 + _i;
    run(&model, 20);
    ck_assert_int_ge(run(&model, 4).pictures, 95);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_slow_link_is_kept_busy_with_a_short_queue);
    add_test(suite, the_window_grows_on_a_fast_but_distant_link);
    add_test(suite, large_pictures_go_in_parts_that_fit_the_link);
    add_test(suite, it_follows_a_link_that_changes);
    add_test(suite, a_timer_paces_a_terminal_that_never_answers);
    add_test(suite, little_piles_up_while_the_link_is_down);
    add_loop_test(suite, lost_replies_are_forgotten, 0, 8);
}
