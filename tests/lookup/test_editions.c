/* What was recorded on a released level plays as it did, however the level has changed since. */
#include <stdlib.h>

#include "api/samples.h"
#include "base/array.h"
#include "formats/replay_audit.h"
#include "profile/best_replays.h"
#include "profile/catalogue.h"
#include "support/program.h"
#include "ui/driver.h"
#include "ui/menus/campaign.h"
#include "ui/play/screen/launch.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures"
#define CHANGED "fields/14-stairs-to-nowhere"
#define RECORDING FIXTURES "/release-1/" CHANGED ".replay"

enum { LEVELS_IN_RELEASE_1 = 68 };

static char output[1 << 14];

static struct replay *load_replay(const char *path)
{
    struct problems problems = {0};
    struct replay *replay = replay_load(path, NULL, &problems);
    ck_assert_msg(replay, "%s", problems_first(&problems));
    return replay;
}

static struct level *level_of(const struct replay *replay)
{
    struct problems problems = {0};
    struct level *level = catalogue_load_edition(replay->level_name, replay->level_digest,
                                                 replay->sources_digest, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    return level;
}

static void assert_plays_as_it_did(const char *path)
{
    struct problems problems = {0};
    struct replay *replay = load_replay(path);
    struct level *level = level_of(replay);
    replay_free(replay);
    replay = replay_load(path, level->world, &problems); /* the grids have verbs of one name */
    ck_assert(replay && replay->level_digest && replay->checkpoint_count > 0);
    ck_assert_msg(replay_audit(replay, level, LAST_FRAME, &problems),
                  "%s; if the level is meant to change, run scripts/editions keep",
                  problems_first(&problems));
    struct sim *sim = sim_start(level);
    sim->inputs = replay_inputs(replay);
    sim_run_until(sim, replay->end);
    ck_assert_msg(level->par == 0 || sim->world->score(sim) <= level->par, "%s loses its star",
                  path);
    sim_free(sim);
    level_free(level);
    replay_free(replay);
}

START_TEST(every_released_level_is_unchanged_or_kept)
{
    struct path_list paths = {0};
    ck_assert(path_list_gather(&paths, FIXTURES, ".replay"));
    int32_t count = 0;
    for (size_t i = 0; i < paths.count; i++)
        if (strstr(paths.items[i], FIXTURES "/release-")) {
            assert_plays_as_it_did(paths.items[i]);
            count++;
        }
    ck_assert_int_ge(count, LEVELS_IN_RELEASE_1);
    path_list_free(&paths);
}
END_TEST

static const struct {
    const char *arguments, *part;
} commands[] = {
    {"run " CHANGED " --replay " RECORDING, "\"outcome\":\"won\""},
    {"run Fields/14-Stairs-To-Nowhere --replay " RECORDING, "\"outcome\":\"won\""},
    {"run " SOURCE_DIR "/levels/" CHANGED ".level --replay " RECORDING, "\"outcome\":\"won\""},
    {"shot " CHANGED " --replay " RECORDING " --at 500 -o a.png", ""},
    {"diff " RECORDING " " RECORDING, ""},
    {"diff " RECORDING " " RECORDING " " CHANGED, ""},
    {"check " RECORDING, "ok"},
    {"debug " CHANGED " --replay " RECORDING " --batch play", "won"},
    {"debug fields/01-first-steps --batch load", "won"},
};

START_TEST(each_command_takes_the_edition_that_was_recorded)
{
    scratch_file("play", "continue\n");
    scratch_file("load", "load " CHANGED " " RECORDING "\ncontinue\n");
    assert_gives(commands[_i].arguments, 0, commands[_i].part);
    ck_assert_msg(!strstr(output, "warning"), "%s", output);
}
END_TEST

START_TEST(the_library_takes_it_too_and_saves_under_the_same_name)
{
    struct wz_run *run = wz_run_open_named(CHANGED, RECORDING, NULL);
    wz_run_seek(run, FAR_TIC);
    ck_assert_int_eq(wz_run_outcome(run), WZ_WON);
    ck_assert(wz_run_save(run, scratch_path("again.replay"), NULL));
    wz_run_close(run);
    struct replay *again = load_replay(scratch_path("again.replay"));
    ck_assert_str_eq(again->level_name, CHANGED);
    replay_free(again);
    assert_plays_as_it_did(scratch_path("again.replay"));
}
END_TEST

START_TEST(an_edition_is_never_listed_and_goes_by_its_level_s_name)
{
    assert_gives("list", 0, CHANGED);
    ck_assert_ptr_null(strstr(output, "editions"));
    char *name = catalogue_name_of(SOURCE_DIR "/levels/.editions/1/" CHANGED ".level");
    ck_assert_str_eq(name, CHANGED);
    free(name);
}
END_TEST

START_TEST(other_recordings_and_an_author_s_copy_keep_the_level_that_was_named)
{
    scratch_file("bare.replay", "[replay]\n[input]\n31 = place mine 126 92\n");
    assert_gives("run " CHANGED " --replay bare.replay", 0, "\"outcome\":\"lost\"");
    scratch_file("odd.replay", "[replay]\ndigest = 0123456789abcdef\n");
    assert_gives("run " CHANGED " --replay odd.replay", 0, "the level has changed");
    put_file(CHANGED ".level", "[level]\nsize = 99 99\n");
    assert_gives("run " CHANGED ".level --tics 1 --replay " RECORDING, 0, "the level has changed");
}
END_TEST

#define TALKER "[level]\nsize = 99 99\n[scenes]\nstart = a.scene\n"
#define SAYING(words)                                                                              \
    "[scene]\n[animation]\nsprite = arrow\nsequence = 0\n[actions]\n0 = narrator say " words "\n"

START_TEST(a_change_to_a_scene_alone_makes_an_edition)
{
    put_file("shipped/talks/a.level", TALKER);
    put_file("shipped/talks/a.scene", SAYING("Now"));
    put_file("shipped/.editions/1/talks/a.level", TALKER);
    put_file("shipped/.editions/1/talks/a.scene", SAYING("Then"));
    setenv("WEASELS_LEVELS", scratch_path("shipped"), 1);
    struct problems problems = {0};
    struct level *now = catalogue_load("talks/a", &problems);
    struct level *then =
        catalogue_load(scratch_path("shipped/.editions/1/talks/a.level"), &problems);
    ck_assert_msg(now && then, "%s", problems_first(&problems));
    ck_assert(now->digest == then->digest && now->sources_digest != then->sources_digest);
    const uint64_t recorded[] = {now->sources_digest, then->sources_digest, 0};
    for (size_t i = 0; i < COUNT_OF(recorded); i++) {
        struct level *level =
            catalogue_load_edition("talks/a", now->digest, recorded[i], &problems);
        ck_assert(level->sources_digest == (i == 0 ? now : then)->sources_digest);
        level_free(level);
    }
    level_free(now);
    level_free(then);
}
END_TEST

/* Resumes the replay from its start, and gives the digest of the win that is kept afterwards. */
static uint64_t win_with(const char *path)
{
    struct driver *driver = driver_new();
    struct replay *replay = load_replay(path);
    replay->end = 0;
    struct play *play =
        play_open(driver->app, &(struct play_request){level_of(replay), CHANGED, replay,
                                                      .start = START_RESUMED});
    timeline_seek(play->timeline, FAR_TIC);
    saving_flush(play);
    struct progress progress = {0};
    progress_load(&progress, &driver->app->store);
    const struct result *best = progress_best(&progress, CHANGED);
    ck_assert_ptr_nonnull(best);
    uint64_t digest = best->digest;
    progress_free(&progress);
    replay_free(replay);
    driver_free(driver);
    return digest;
}

START_TEST(a_win_on_an_earlier_edition_never_replaces_one_on_the_present)
{
    uint64_t earlier = win_with(RECORDING);
    uint64_t present = win_with(SOURCE_DIR "/levels/" CHANGED ".replay");
    ck_assert(present != earlier);
    ck_assert(win_with(RECORDING) == present);
}
END_TEST

START_TEST(a_saved_run_is_resumed_on_its_edition)
{
    struct driver *driver = driver_new();
    struct replay *replay = load_replay(RECORDING);
    struct play *play = launch(driver->app, CHANGED, RECORDING, START_RESUMED);
    ck_assert(play->level->digest == replay->level_digest);
    ck_assert_int_eq(play_sim(play)->state->outcome, OUTCOME_WON);
    ck_assert_str_eq(play->name, CHANGED);
    replay_free(replay);
    driver_free(driver);
}
END_TEST

START_TEST(an_earlier_win_keeps_its_star_and_its_replay)
{
    win_with(RECORDING);
    struct driver *driver = driver_new();
    struct progress progress = {0};
    progress_load(&progress, &driver->app->store);
    struct shelf shelf = shelf_read();
    struct campaign fields = campaign_of_shelved(shelf_find(&shelf, "fields"));
    int32_t stars = 0;
    for (int32_t i = 0; i < fields.count; i++)
        stars += campaign_standing(&fields, i, &progress) == STANDING_PAR;
    ck_assert_int_eq(stars, 1);
    char *best = best_replay_path(&driver->app->store, CHANGED);
    launch(driver->app, CHANGED, best, START_SOLUTION);
    driver_settle(driver);
    driver_wait(driver, 40 * SECOND);
    assert_shows(driver, "The replay won");
    free(best);
    campaign_close(&fields);
    shelf_free(&shelf);
    progress_free(&progress);
    driver_free(driver);
}
END_TEST

START_TEST(a_released_solution_has_no_digest_and_still_wins)
{
    scratch_file("released.replay", "[replay]\n[input]\n30 = place mine 126 92\n");
    assert_gives("run " CHANGED " --replay released.replay", 0, "\"won\"");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, use_source_levels, NULL);
    add_test(suite, every_released_level_is_unchanged_or_kept);
    add_loop_test(suite, each_command_takes_the_edition_that_was_recorded, 0, COUNT_OF(commands));
    add_test(suite, the_library_takes_it_too_and_saves_under_the_same_name);
    add_test(suite, an_edition_is_never_listed_and_goes_by_its_level_s_name);
    add_test(suite, other_recordings_and_an_author_s_copy_keep_the_level_that_was_named);
    add_test(suite, a_change_to_a_scene_alone_makes_an_edition);
    add_test(suite, a_win_on_an_earlier_edition_never_replaces_one_on_the_present);
    add_test(suite, a_released_solution_has_no_digest_and_still_wins);
    add_test(suite, a_saved_run_is_resumed_on_its_edition);
    add_test(suite, an_earlier_win_keeps_its_star_and_its_replay);
}
