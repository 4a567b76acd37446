/* What the editor finds out by playing a level. */
#include <stdlib.h>

#include "edit/draft/disk.h"
#include "edit/draft/template.h"
#include "edit/live/live.h"
#include "edit/text/source.h"
#include "ui/driver.h"

static struct draft *draft;
static struct live live;

static void tear_down(void)
{
    live_free(&live);
    live = (struct live){0};
    draft_free(draft);
}

static void rehearse(void)
{
    live_read(&live, draft, NULL);
    while (live_has_work(&live))
        live_advance(&live);
}

static void open_level(const char *path, const char *blank)
{
    draft = draft_open(path, blank, NULL, &(struct problems){0});
    rehearse();
}

static int32_t count_ends(enum live_run run, enum trail_fate fate)
{
    const struct trails *trails = &live_result(&live, run)->trails;
    int32_t count = 0;
    for (size_t i = 0; i < trails->end_count; i++)
        count += trails->ends[i].was_seen && trails->ends[i].fate == fate;
    return count;
}

START_TEST(both_runs_are_followed_to_their_ends)
{
    open_level(SOURCE_DIR "/levels/fields/13-the-lookout.level", "");
    ck_assert_int_eq(live_result(&live, RUN_IDLE)->outcome, OUTCOME_LOST);
    ck_assert_int_eq(count_ends(RUN_IDLE, FATE_ESCAPES), 7);
    ck_assert_int_eq(live_result(&live, RUN_SOLUTION)->outcome, OUTCOME_WON);
    ck_assert_int_eq(live_result(&live, RUN_SOLUTION)->seconds, 16);
    ck_assert_int_eq(count_ends(RUN_SOLUTION, FATE_DIES), 6);
    ck_assert_int_eq(count_ends(RUN_SOLUTION, FATE_STAYS), 1);

    source_set(draft_level_text(draft), "tools", "mine", "0");
    ck_assert(live_is_behind(&live, draft));
    rehearse();
    ck_assert_int_eq(live_result(&live, RUN_SOLUTION)->outcome, OUTCOME_LOST);
}
END_TEST

static const char *const grids[] = {SOURCE_DIR "/levels/burrows/02-stopgap.level",
                                    SOURCE_DIR "/levels/cc2/01-home-farm.level"};

START_TEST(a_grids_player_is_seen_to_escape)
{
    open_level(grids[_i], "");
    ck_assert_int_eq(count_ends(RUN_SOLUTION, FATE_ESCAPES), 1);
    ck_assert_int_eq(count_ends(RUN_IDLE, FATE_ESCAPES), 0);
    ck_assert(live_result(&live, RUN_IDLE)->is_final);
    ck_assert_int_ne(live_result(&live, RUN_IDLE)->outcome, OUTCOME_WON);
}
END_TEST

START_TEST(a_win_by_waiting_is_found_long_after_the_routes_end)
{
    open_level(scratch_path("a.level"), "[level]\nsize = 40 40\ngoal = survive\ntime = 1000\n");
    ck_assert_int_eq(live_result(&live, RUN_IDLE)->outcome, OUTCOME_WON);
    ck_assert_int_eq(live_result(&live, RUN_IDLE)->seconds, 1000);
    ck_assert_ptr_null(live_result(&live, RUN_SOLUTION));
}
END_TEST

START_TEST(a_slice_of_a_crowd_is_a_tic_or_two)
{
    draft = draft_open(scratch_path("a.level"),
                       "[level]\nsize = 400 40\n[scenery]\nrect = 0 30 400 4\n[objects]\n", NULL,
                       &(struct problems){0});
    char *crowd = calloc(MOST_ACTORS, sizeof "weasel = 200 29\n");
    for (size_t i = 0; i < MOST_ACTORS; i++)
        memcpy(crowd + i * strlen("weasel = 200 29\n"), "weasel = 200 29\n",
               sizeof "weasel = 200 29\n");
    char **text = draft_level_text(draft);
    source_splice(text, (struct text_span){*text + strlen(*text), 0}, crowd);
    free(crowd);
    live_read(&live, draft, NULL);
    live_advance(&live);
    ck_assert_int_le(sim_tic(live.runs[RUN_IDLE].sim), 3);
    ck_assert_int_ge(sim_tic(live.runs[RUN_IDLE].sim), 1);
}
END_TEST

START_TEST(mistakes_are_listed_and_the_rest_is_shown)
{
    open_level(scratch_path("a.level"),
               "[level]\nsize = 80 40\nwhat\n[scenery]\nrect = 0 30 80 4\nrect = 1\n"
               "[objects]\nweasel = 5 29\nexit = 900 29\n[scenes]\nstart = missing\n");
    const struct reading *reading = &live.reading;
    ck_assert(!reading->is_whole);
    ck_assert_uint_eq(reading->mistake_count, 4);
    assert_contains(reading_remark_at(reading, draft->files[DRAFT_LEVEL].path, 9)->text,
                    "X must be");
    ck_assert_int_eq(reading->level->width, 80);
    ck_assert_uint_gt(live_result(&live, RUN_IDLE)->trails.step_count, 60);
    ck_assert_ptr_null(reading_new_level(draft));
}
END_TEST

START_TEST(every_template_is_sound_and_not_won_by_waiting)
{
    char *blank = template_text((enum template_kind)_i, "my-first_try.level");
    open_level(scratch_path("a.level"), blank);
    free(blank);
    ck_assert_uint_eq(live.reading.remark_count, 0);
    ck_assert_str_eq(live.reading.level->title, "My first try");
    ck_assert(!live.reading.level->sandbox);
    ck_assert_int_ne(live_result(&live, RUN_IDLE)->outcome, OUTCOME_WON);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, tear_down);
    add_test(suite, both_runs_are_followed_to_their_ends);
    add_loop_test(suite, a_grids_player_is_seen_to_escape, 0, 2);
    add_test(suite, a_win_by_waiting_is_found_long_after_the_routes_end);
    add_test(suite, a_slice_of_a_crowd_is_a_tic_or_two);
    add_test(suite, mistakes_are_listed_and_the_rest_is_shown);
    add_loop_test(suite, every_template_is_sound_and_not_won_by_waiting, 0, TEMPLATE_COUNT);
}
