/* Opening levels by name, and saving replays. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/samples.h"
#include "support/packs.h"
#include "support/program.h"
#include "text/whole_file.h"

#define CORRIDOR "[level]\nkind = burrow\n[map]\nrow = *..E\n[objects]\nkeeper = 1 0 right\n"

static char output[4096];

static void set_up(void)
{
    use_source_levels();
    ck_assert_int_eq(chdir(scratch_path("")), 0);
}

static void assert_opens(const char *name, int32_t width)
{
    struct wz_error error;
    struct wz_run *run = wz_run_open_named(name, NULL, &error);
    ck_assert_msg(run, "%s", error.message);
    ck_assert_int_eq(wz_run_width(run), width);
    ck_assert_uint_eq(count_inputs(run), 0);
    wz_run_close(run);
}

static char *contents_of(const char *path)
{
    size_t size;
    char *text = file_read(path, 1, &size, &(struct problems){0});
    ck_assert_ptr_nonnull(text);
    return text;
}

START_TEST(a_level_goes_by_the_names_that_the_game_takes)
{
    assert_opens("fields/01-first-steps", 160);
    assert_opens("Burrows/01-Down-The-Hole", 13);
    assert_opens("cc2/01-home-farm.level", 28);
    assert_opens(scratch_file("here.level", CORRIDOR), 4);
    ck_assert(mkdir("weasels", 0700) == 0 && mkdir("weasels/levels", 0700) == 0);
    scratch_file("weasels/levels/mine.level", CORRIDOR);
    assert_opens("own/mine", 4);

    setenv("WEASELS_LEVELS", scratch_path("weasels/levels/"), 1);
    assert_opens("MINE", 4);
}
END_TEST

START_TEST(installed_levels_open_by_name_and_keep_to_their_pack)
{
    sample_zip("a.zip", SAMPLE_FILES({"pack.ini", .text = SAMPLE_INI("")},
                                     {"in/a.level", .text = CORRIDOR}));
    sample_zip("Old.zip", SAMPLE_FILES({.path = "1.c2m"}));
    assert_gives("install a.zip", 0, "");
    assert_gives("install Old.zip", 0, "");
    assert_opens("caves/in/a", 4);
    assert_opens("Caves/IN/a.level", 4);
    assert_opens("old:1", 3);

    struct wz_error error;
    ck_assert_ptr_null(wz_run_open_named("old:2", NULL, &error));
    scratch_file("weasels/packs/out.scene", SAMPLE_SCENE);
    const char *path =
        scratch_file("weasels/packs/caves/b.level", SAMPLE_FIELD("[scenes]\nstart = ../out\n"));
    ck_assert_ptr_null(wz_run_open(path, NULL, &error));
    assert_contains(error.message, "b.level:5: '../out.scene' is outside");
    ck_assert_ptr_null(wz_run_open_named("caves/b", NULL, &error));
    assert_contains(error.message, "is outside");
}
END_TEST

START_TEST(what_cannot_be_opened_says_why)
{
    struct wz_error error;
    ck_assert_ptr_null(wz_run_open_named("fields/nowhere", NULL, &error));
    assert_contains(error.message, "fields/nowhere: there is no such file, and no level of that "
                                   "name in " SOURCE_DIR "/levels");
    ck_assert_ptr_null(wz_run_open_named(scratch_file("a.zip", "PK\3\4"), NULL, &error));
    assert_contains(error.message, "a.zip is a folder or a pack");
    ck_assert_ptr_null(wz_run_open_named(samples[FIELD].name, "none.replay", &error));
    assert_contains(error.message, "none.replay: cannot be read");
    ck_assert_ptr_null(wz_run_open_solution(scratch_file("a.level", CORRIDOR), &error));
    assert_contains(error.message, "a.replay: cannot be read");
    ck_assert_ptr_null(wz_run_open(samples[FIELD].name, NULL, &error));
    assert_contains(error.message, "cannot be read");
}
END_TEST

START_TEST(a_c2m_gives_the_solution_that_it_carries)
{
    assert_gives("convert cc2/01-home-farm -o farm.c2m", 0, "");
    struct wz_run *run = wz_run_open_solution("farm.c2m", NULL);
    wz_run_seek(run, FAR_TIC);
    ck_assert_int_eq(wz_run_outcome(run), WZ_WON);
    wz_run_close(run);
}
END_TEST

START_TEST(a_saved_replay_is_the_one_that_the_debugger_saves)
{
    struct wz_run *run = open_sample(_i, FAR_TIC);
    ck_assert(wz_run_save(run, "library.replay", NULL));
    char text[200];
    snprintf(text, sizeof text, "goto %d.%d\nsave debugger.replay\n", wz_run_tic(run),
             read_path(run, "frame").number);
    wz_run_close(run);
    scratch_file("script", text);
    snprintf(text, sizeof text, "debug %s --solution --batch script", samples[_i].name);
    assert_gives(text, 0, "Saved");

    char *ours = contents_of("library.replay");
    char *theirs = contents_of("debugger.replay");
    ck_assert_str_eq(ours, theirs);
    free(ours);
    free(theirs);
}
END_TEST

START_TEST(a_saved_replay_verifies_and_finds_its_level_from_any_folder)
{
    scratch_file("a.level", CORRIDOR);
    struct wz_run *run = wz_run_open("a.level", NULL, NULL);
    ck_assert(wz_run_step(run) && wz_run_command(run, "hold right", NULL));
    ck_assert(mkdir("away", 0700) == 0 && chdir("away") == 0);
    ck_assert(wz_run_save(run, "early.replay", NULL));
    wz_run_seek(run, FAR_TIC);
    ck_assert(wz_run_save(run, "../a.replay", NULL));
    wz_run_close(run);
    assert_gives("verify a.level", 0, "1 passed");
    ck_assert_ptr_null(strstr(output, "warning"));
    ck_assert_int_eq(program_run("diff away/early.replay a.replay", output, sizeof output), 0);
}
END_TEST

START_TEST(no_replay_is_written_over_a_level_or_a_pack)
{
    static const char *const paths[] = {"new.level", "new.C2M",     "a.level", "plain",
                                        "binary",    "link.replay", "pack",    NULL};
    struct wz_run *run = wz_run_open(scratch_file("a.level", CORRIDOR), NULL, NULL);
    scratch_file("plain", CORRIDOR "a fault\n");
    scratch_file("pack", "PK\3\4");
    assert_gives("convert cc2/01-home-farm -o farm.c2m", 0, "");
    ck_assert(rename("farm.c2m", "binary") == 0 && symlink("a.level", "link.replay") == 0);
    for (const char *const *path = paths; *path; path++) {
        struct wz_error error;
        ck_assert_msg(!wz_run_save(run, *path, &error), "%s was written", *path);
        assert_contains(error.message, "names a level or a pack");
    }
    wz_run_close(run);
    assert_opens("a.level", 4);
}
END_TEST

START_TEST(a_replay_replaces_a_replay_or_says_why_not)
{
    struct wz_error error;
    struct wz_run *run = open_sample(BURROW, 0);
    ck_assert(wz_run_save(run, "a.replay", NULL) && wz_run_save(run, "a.replay", NULL));
    ck_assert(!wz_run_save(run, "missing/a.replay", &error));
    assert_contains(error.message, "missing/a.replay cannot be written: ");
    wz_run_close(run);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, NULL);
    add_test(suite, a_level_goes_by_the_names_that_the_game_takes);
    add_test(suite, installed_levels_open_by_name_and_keep_to_their_pack);
    add_test(suite, what_cannot_be_opened_says_why);
    add_test(suite, a_c2m_gives_the_solution_that_it_carries);
    add_loop_test(suite, a_saved_replay_is_the_one_that_the_debugger_saves, 0, SAMPLE_COUNT);
    add_test(suite, a_saved_replay_verifies_and_finds_its_level_from_any_folder);
    add_test(suite, no_replay_is_written_over_a_level_or_a_pack);
    add_test(suite, a_replay_replaces_a_replay_or_says_why_not);
}
