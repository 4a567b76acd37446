/* From a win to the boards. */
#include <stdlib.h>

#include "arcade/ranking.h"
#include "arcade/sample_arcade.h"
#include "base/must.h"
#include "formats/replay_file.h"
#include "profile/catalogue.h"
#include "text/paths.h"

static struct arcade arcade;
static struct scoreboard board;
static int64_t ada, bea, cy;

static void set_up(void)
{
    arcade = sample_arcade_open("");
    ada = sample_player(&arcade, "Ada");
    bea = sample_player(&arcade, "Bea");
    cy = sample_player(&arcade, "Cy");
}

static void tear_down(void)
{
    scoreboard_free(&board);
    arcade_close(&arcade);
}

static struct level *load(const char *name)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(name, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    return level;
}

#define NEAR "10 = place flamethrower 60 59\n"
#define FAR "10 = place flamethrower 100 59\n"
#define WASTEFUL "10 = place flamethrower 40 59\n10 = place flamethrower 100 59\n"

/* Gives the path of the file that waits, until the next call. */
static const char *post(int64_t player, const char *name, const char *inputs)
{
    static char path[1024];
    struct problems problems = {0};
    struct level *level = load(name);
    char *text = must(path_format("[replay]\n[input]\n%s", inputs));
    struct replay *replay = must(replay_parse("run", text, strlen(text), level->world, &problems));
    struct sim *run = must(sim_start(level));
    run->inputs = replay_inputs(replay);
    sim_run_until(run, 3000 * FRAMES_PER_TIC);
    char *posted = must(ranking_post(&arcade, player, name, run));
    snprintf(path, sizeof path, "%s", posted);
    free(posted);
    sim_free(run);
    replay_free(replay);
    free(text);
    level_free(level);
    return path;
}

static enum ruling enter(int64_t player, const char *name, const char *inputs)
{
    return ranking_judge(&arcade, post(player, name, inputs));
}

/* "1 Ada; 2 Bea", or with no name "1 Ada 15; 2 Bea 13". */
static const char *standings(const char *name)
{
    static char text[256];
    struct level *level = name ? load(name) : NULL;
    ck_assert_pstr_eq(level ? ranking_of_level(&arcade, name, level, &board)
                            : ranking_overall(&arcade, &board),
                      NULL);
    level_free(level);
    text[0] = '\0';
    for (size_t i = 0; i < board.count; i++) {
        const struct score_row *row = &board.rows[i];
        text_append(text, sizeof text, "%s%d %s", i ? "; " : "", row->place,
                    row->account.nickname.text);
        if (!name)
            text_append(text, sizeof text, " %d", row->points);
    }
    return text;
}

START_TEST(fewer_tools_come_first_and_then_less_time)
{
    enter(ada, FIRST_LEVEL, WASTEFUL);
    enter(bea, FIRST_LEVEL, FAR);
    enter(cy, FIRST_LEVEL, NEAR);
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Cy; 2 Bea; 3 Ada");
    ck_assert_str_eq(standings(SECOND_LEVEL), "");
    ck_assert_uint_eq(count_files("arcade/pending", ""), 0);
}
END_TEST

START_TEST(only_a_players_best_stands_and_equals_share_a_place)
{
    enter(ada, FIRST_LEVEL, NEAR);
    enter(ada, FIRST_LEVEL, FAR);
    enter(bea, FIRST_LEVEL, FAR);
    enter(bea, FIRST_LEVEL, NEAR);
    enter(cy, FIRST_LEVEL, FAR);
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Ada; 1 Bea; 3 Cy");
    char *replay = scoreboards_replay(arcade.database, board.rows[1].entry);
    assert_contains(replay, NEAR);
    free(replay);
}
END_TEST

START_TEST(the_overall_board_adds_up_points)
{
    enter(ada, FIRST_LEVEL, NEAR);
    enter(bea, FIRST_LEVEL, FAR);
    enter(cy, FIRST_LEVEL, WASTEFUL);
    enter(cy, SECOND_LEVEL, WASTEFUL);
    ck_assert_str_eq(standings(NULL), "1 Cy 26; 2 Ada 15; 3 Bea 13");
    account_remove(arcade.database, ada);
    ck_assert_str_eq(standings(NULL), "1 Cy 28; 2 Bea 15");
}
END_TEST

START_TEST(a_run_that_does_not_win_is_set_aside)
{
    ck_assert_int_eq(enter(ada, FIRST_LEVEL, ""), RULING_REFUSED);
    ck_assert_int_eq(enter(ada, SECOND_LEVEL, ""), RULING_REFUSED);
    ck_assert_str_eq(standings(FIRST_LEVEL), "");
    ck_assert_uint_eq(count_files("arcade/pending", ""), 1);
    ck_assert(ranking_judge_all(&arcade));
}
END_TEST

START_TEST(a_board_is_of_one_version_of_its_level)
{
    enter(ada, FIRST_LEVEL, NEAR);
    ck_assert_str_eq(standings(NULL), "1 Ada 15");
    const char *late = post(bea, FIRST_LEVEL, NEAR);
    put_file("levels/" FIRST_LEVEL ".level", FLAME_LEVEL "mine = 1\n");
    ck_assert_int_eq(ranking_judge(&arcade, late), RULING_REFUSED);
    ck_assert_str_eq(standings(FIRST_LEVEL), "");
    ck_assert_str_eq(standings(NULL), "");
    enter(cy, FIRST_LEVEL, FAR);
    ck_assert_str_eq(standings(NULL), "1 Cy 15");

    put_file("levels/" FIRST_LEVEL ".level", "; as it was\n" FLAME_LEVEL);
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Ada");
    ck_assert_str_eq(standings(NULL), "1 Ada 15");
}
END_TEST

START_TEST(a_published_level_keeps_only_its_present_versions_entries)
{
    const char *name = "made_here/1/level";
    put_file("arcade/packs/made_here/pack.ini", "[pack]\ntitle = Made here\n");
    put_file("arcade/packs/made_here/1/level.level", FLAME_LEVEL);
    enter(ada, name, NEAR);
    put_file("arcade/packs/made_here/1/level.level", FLAME_LEVEL "mine = 1\n");
    enter(bea, name, NEAR);
    ck_assert_str_eq(standings(name), "1 Bea");
    ck_assert_int_eq(database_run(arcade.database, "SELECT count(*) FROM entry", NULL), 1);
    ck_assert_str_eq(standings(NULL), "");
}
END_TEST

START_TEST(a_win_waits_while_the_database_is_locked)
{
    struct database *lock = sample_arcade_lock();
    ck_assert_int_eq(enter(ada, FIRST_LEVEL, NEAR), RULING_LATER);
    ck_assert(!ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(FIRST_LEVEL), "");
    database_close(lock);
    ck_assert(ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Ada");
}
END_TEST

START_TEST(a_win_waits_while_the_database_is_full)
{
    char inputs[16384] = NEAR;
    for (int32_t i = 0; i < 400; i++)
        text_append(inputs, sizeof inputs, "11 = point off\n");
    database_run(arcade.database, "PRAGMA max_page_count = 1", NULL);
    ck_assert_int_eq(enter(ada, FIRST_LEVEL, inputs), RULING_LATER);
    ck_assert_str_eq(standings(FIRST_LEVEL), "");
    database_run(arcade.database, "PRAGMA max_page_count = 100000", NULL);
    ck_assert(ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Ada");
}
END_TEST

START_TEST(a_removed_players_waiting_win_goes_nowhere)
{
    post(ada, FIRST_LEVEL, NEAR);
    account_remove(arcade.database, ada);
    ck_assert(ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(FIRST_LEVEL), "");
}
END_TEST

START_TEST(a_database_of_a_later_release_is_left_alone)
{
    struct problems problems = {0};
    database_run(arcade.database, "PRAGMA user_version = 2", NULL);
    ck_assert_ptr_null(database_open(scratch_path("arcade/arcade.db"), &problems));
    assert_contains(problems_first(&problems), "newer");
    problems_clear(&problems);
}
END_TEST

START_TEST(a_win_waits_for_a_level_that_is_being_replaced)
{
    post(ada, FIRST_LEVEL, NEAR);
    post(bea, SECOND_LEVEL, NEAR);
    remove(scratch_path("levels/" FIRST_LEVEL ".level"));
    ck_assert(ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(SECOND_LEVEL), "1 Bea");
    put_file("levels/" FIRST_LEVEL ".level", FLAME_LEVEL);
    ck_assert(ranking_judge_all(&arcade));
    ck_assert_str_eq(standings(FIRST_LEVEL), "1 Ada");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, fewer_tools_come_first_and_then_less_time);
    add_test(suite, only_a_players_best_stands_and_equals_share_a_place);
    add_test(suite, the_overall_board_adds_up_points);
    add_test(suite, a_run_that_does_not_win_is_set_aside);
    add_test(suite, a_board_is_of_one_version_of_its_level);
    add_test(suite, a_published_level_keeps_only_its_present_versions_entries);
    add_test(suite, a_win_waits_while_the_database_is_locked);
    add_test(suite, a_win_waits_while_the_database_is_full);
    add_test(suite, a_removed_players_waiting_win_goes_nowhere);
    add_test(suite, a_database_of_a_later_release_is_left_alone);
    add_test(suite, a_win_waits_for_a_level_that_is_being_replaced);
}
