/* The pace of the home ranch: a scripted player, a month, and a real save between visits. Each test
 * prints its diary to the suite's log. */
#include <stdio.h>

#include "support/rancher.h"
#include "support/ranches.h"
#include "support/visits.h"
#include "ui/driver.h"
#include "worlds/field/ranch/clues.h"

enum { UNFINISHED = 0 };

struct diary {
    int32_t finished_on;         /* the day */
    int32_t visits, dull_visits; /* until then */
    int32_t found, raids;
    int32_t longest_wait;  /* in visits, for a new variant */
    int32_t longest_visit; /* in seconds */
};

/* Ripe fruit, coins and hearts come every time, and do not count. */
static bool had_something_new(const struct homestead *home)
{
    return count_news(home, NEWS_HATCHED) + count_news(home, NEWS_GREW_UP) +
               count_news(home, NEWS_STRAY) + count_news(home, NEWS_CLUE) +
               count_news(home, NEWS_REQUEST) + count_news(home, NEWS_DELIVERED) +
               count_news(home, NEWS_RAID_NEAR) >
           0;
}

/* Luck is in the save, so a ranch is given its own by a first visit that only sets it. */
static void seed_ranch(int32_t seed)
{
    struct home_visit visit;
    visit_begin(&visit, FIRST_MORNING);
    visit.field->state->random = (uint32_t)seed * 7919;
    visit_end(&visit);
}

static struct diary keep_ranch(int32_t seed, int32_t gap, int32_t span)
{
    struct diary diary = {0};
    int32_t wait = 0;
    seed_ranch(seed);
    printf("seed %d, a visit every %d minutes\n day found plots coins seconds\n", seed,
           gap / MINUTE);
    for (int32_t time = 0; time < span && diary.finished_on == UNFINISHED; time += gap) {
        struct home_visit visit;
        visit_begin(&visit, FIRST_MORNING + time);
        rancher_visit(visit.field);
        const struct homestead *home = visit.field->home;
        int32_t found = __builtin_popcount(visit.field->state->hatched);
        int32_t seconds = field_tic(visit.field) / FIELD_TICS_PER_SECOND;
        wait = found > diary.found ? 0 : wait + 1;
        diary.longest_wait = max32(diary.longest_wait, wait);
        diary.longest_visit = max32(diary.longest_visit, seconds);
        diary.found = found;
        diary.raids = home->raids_beaten;
        diary.visits++;
        diary.dull_visits += !had_something_new(home);
        if (book_is_finished(visit.field))
            diary.finished_on = time / DAY + 1;
        printf("%4d %5d %5d %5d %7d\n", time / DAY + 1, found, home->plots, home->coins, seconds);
        ck_assert_str_eq(visit.notices.text, "");
        visit_end(&visit);
    }
    printf("finished on day %d; %d dull of %d visits; longest wait %d; %d raids beaten; longest "
           "visit %d s\n",
           diary.finished_on, diary.dull_visits, diary.visits, diary.longest_wait, diary.raids,
           diary.longest_visit);
    fflush(stdout);
    return diary;
}

START_TEST(two_visits_a_day_finish_the_book_in_two_to_four_weeks)
{
    struct diary diary = keep_ranch(_i, 12 * HOUR, 30 * DAY);
    ck_assert_int_ge(diary.finished_on, 14);
    ck_assert_int_eq(diary.dull_visits, 0);
    ck_assert_int_le(diary.longest_wait, 6);
    ck_assert_int_ge(diary.raids, 2);
    ck_assert_int_le(diary.longest_visit, 4 * MINUTE);
}
END_TEST

START_TEST(one_visit_a_day_finishes_it_within_the_month)
{
    struct diary diary = keep_ranch(_i, DAY, 30 * DAY);
    ck_assert_int_ge(diary.finished_on, 19);
    ck_assert_int_eq(diary.dull_visits, 0);
}
END_TEST

START_TEST(an_evening_at_it_finds_only_a_few)
{
    ck_assert_int_le(keep_ranch(_i, 10 * MINUTE, 5 * HOUR).found, 7);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_scratch_home, NULL);
    add_loop_test(suite, two_visits_a_day_finish_the_book_in_two_to_four_weeks, 1, 5);
    add_loop_test(suite, one_visit_a_day_finishes_it_within_the_month, 1, 3);
    add_loop_test(suite, an_evening_at_it_finds_only_a_few, 1, 2);
}
