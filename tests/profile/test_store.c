/* The player's files: what they hold, and what becomes of them when things go wrong. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "ui/game.h"
#include "ui/levels.h"

#define SETTINGS "config/weasels/settings.ini"
#define PROGRESS "data/weasels/progress.ini"

static struct notices notices;
static struct store store;
static struct settings settings, usual;
static struct level *level;
static struct sim *sim;

static void set_up(void)
{
    struct problems problems = {0};
    use_scratch_home();
    notices = (struct notices){0};
    store_open(&store, &notices);
    settings_reset(&usual);
    level = level_parse("test.level", FLAME_LEVEL, strlen(FLAME_LEVEL), &problems);
    sim = sim_start(level);
}

static void tear_down(void)
{
    sim_free(sim);
    level_free(level);
    store_close(&store);
}

static void install_fixture(const char *name, const char *as)
{
    struct problems problems = {0};
    char path[1024];
    size_t size;
    snprintf(path, sizeof path, SOURCE_DIR "/tests/fixtures/format-1/player/%s", name);
    char *text = file_read(path, 1, &size, &problems);
    ck_assert_ptr_nonnull(text);
    put_file(as, text);
    free(text);
}

static void record(const char *name, int32_t score, int32_t tics)
{
    progress_record(&store, name, sim,
                    (struct result){score, tics, level->digest, level->sources_digest, 0},
                    &(struct result){0});
}

static struct result best_of(const char *name)
{
    struct progress progress = {0};
    progress_load(&progress, &store);
    const struct result *found = progress_best(&progress, name);
    struct result best = found ? *found : (struct result){0};
    progress_free(&progress);
    return best;
}

START_TEST(files_of_format_1_open)
{
    install_fixture("settings.ini", SETTINGS);
    install_fixture("progress.ini", PROGRESS);
    install_fixture("runs/1.replay", "data/weasels/runs/1.replay");
    settings_load(&settings, &store);
    ck_assert_mem_eq(settings.values, ((int32_t[]){2, 1, 1, 1, 1}), 5 * sizeof(int32_t));
    ck_assert_int_eq(bindings_control(&settings.bindings, 'p'), CONTROL_PAUSE);
    ck_assert_int_eq(bindings_control(&settings.bindings, 'A'), CONTROL_FAR_LEFT);
    ck_assert_int_eq(bindings_control(&settings.bindings, ';'), CONTROL_BACK_TIC);
    ck_assert_int_eq(bindings_control(&settings.bindings, 21), CONTROL_UNDO);
    ck_assert_int_eq(bindings_control(&settings.bindings, 'd'), CONTROL_NONE);
    ck_assert_int_eq(best_of("own/café au lait").tics, 280);
    struct saved_runs runs = runs_list(&store);
    ck_assert_uint_eq(runs.count, 1);
    ck_assert_int_eq(clock_tic(runs.items[0].replay->end), 12);
    runs_free(&runs);
    ck_assert_str_eq(notices.text, "");
}
END_TEST

START_TEST(every_key_that_can_be_bound_reads_back)
{
    for (uint32_t key = 0; key <= PRESS_F12; key = key == 0x180 ? PRESS_UP : key + 1)
        if (key_can_be_bound(key))
            ck_assert_uint_eq(key_from_name(key_spelling(key).text), key);
    struct settings changed = usual;
    for (enum control control = 0; control < 9; control++)
        bindings_add(&changed.bindings, control, (uint32_t) ";#,=:[\"' "[control]);
    settings_save(&changed, &usual, &store);
    settings_load(&settings, &store);
    ck_assert_mem_eq(&settings, &changed, sizeof settings);
}
END_TEST

START_TEST(a_file_that_predates_a_control_keeps_its_usual_key)
{
    put_file(SETTINGS, "[settings]\n[keys]\nup = w\ndown = s\nact = e\nundo = o\n");
    for (int32_t round = 0; round < 2; round++) {
        settings_load(&settings, &store);
        ck_assert_str_eq(notices.text, "");
        ck_assert_int_eq(bindings_control(&settings.bindings, 's'), CONTROL_DOWN);
        ck_assert_str_eq(bindings_name(&settings.bindings, CONTROL_CYCLE).text, "y");
        ck_assert(!bindings_has_key(&settings.bindings, CONTROL_DROP));
        settings_save(&settings, &settings, &store);
    }
}
END_TEST

static const struct {
    const char *text, *cause;
} bad_settings[] = {
    {"", "no [settings] section"},
    {"[settings]\nascii = yes\ncolors = 16\n",
     "settings.ini:3: unknown key 'colors'; did you mean 'colours'?"},
    {"[settings]\nbackend = fast\n", "auto, curses or tickit"},
    {"[settings]\n[keys]\npause = Esc\n", "not a key that can be bound"},
    {"[settings]\n[keys]\npause = w\nundo = w\n", "w is the key for pause too"},
};

START_TEST(damaged_settings_are_set_aside_and_reported)
{
    put_file(SETTINGS ".damaged-1", "older");
    put_file(SETTINGS, bad_settings[_i].text);
    settings_load(&settings, &store);
    ck_assert_mem_eq(&settings, &usual, sizeof settings);
    assert_contains(notices.text, bad_settings[_i].cause);
    assert_file_has(SETTINGS ".damaged-1", "older");
    assert_file_has(SETTINGS ".damaged-2", bad_settings[_i].text);
}
END_TEST

START_TEST(a_file_damaged_during_play_is_set_aside_before_a_save)
{
    put_file(PROGRESS, "[progress]\nwon = 1 2 012345");
    record("own/a", 1, 10);
    assert_file_has(PROGRESS ".damaged-1", "012345");
    ck_assert_int_eq(best_of("own/a").tics, 10);
}
END_TEST

START_TEST(files_of_a_newer_format_are_left_alone)
{
    put_file(PROGRESS, "[progress]\nformat = 2\nmedals = 3\n");
    put_file("data/weasels/runs/1.replay", "[replay]\nformat = 2\n");
    record("own/a", 1, 10);
    ck_assert_uint_eq(runs_list(&store).count, 0);
    assert_contains(notices.text, "newer");
    assert_file_has(PROGRESS, "medals = 3");
    assert_file_has("data/weasels/runs/1.replay", "format = 2");
}
END_TEST

START_TEST(only_a_better_result_or_a_changed_level_replaces_the_best)
{
    record("own/a ;b ", 3, 100);
    record("own/a ;b ", 4, 50);
    record("own/a ;b ", 3, 90);
    record("own/a ;b ", 3, 95);
    ck_assert_int_eq(best_of("own/a ;b ").tics, 90);
    level->digest++;
    record("own/a ;b ", 9, 500);
    ck_assert_int_eq(best_of("own/a ;b ").tics, 500);
}
END_TEST

START_TEST(two_copies_keep_each_others_settings)
{
    struct settings one = usual;
    struct settings other = usual;
    one.values[SETTING_ASCII] = 1;
    bindings_add(&other.bindings, CONTROL_PAUSE, 'w');
    settings_save(&one, &usual, &store);
    settings_save(&other, &usual, &store);
    settings_load(&settings, &store);
    ck_assert_int_eq(settings.values[SETTING_ASCII], 1);
    ck_assert_int_eq(bindings_control(&settings.bindings, 'w'), CONTROL_PAUSE);
}
END_TEST

START_TEST(copies_that_save_at_once_lose_no_win)
{
    enum { COPIES = 3, WINS = 8 };
    char name[32];
    for (int32_t copy = 0; copy < COPIES; copy++) {
        if (fork() != 0)
            continue;
        for (int32_t i = 0; i < WINS; i++) {
            snprintf(name, sizeof name, "own/%d", copy * WINS + i);
            record(name, 1, 10);
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    struct progress progress = {0};
    progress_load(&progress, &store);
    ck_assert_uint_eq(progress.count, COPIES * WINS);
    progress_free(&progress);
}
END_TEST

START_TEST(a_run_is_offered_only_once_its_copy_has_let_go)
{
    struct run_slot one = {0};
    struct run_slot other = {0};
    ck_assert(run_save(&one, &store, &(struct recording){sim, "own/one", .quick = true}));
    ck_assert(run_save(&other, &store, &(struct recording){sim, "own/other", .quick = true}));
    run_release(&other);
    struct saved_runs runs = runs_list(&store);
    ck_assert_uint_eq(runs.count, 1);
    ck_assert_str_eq(runs.items[0].replay->level_name, "own/other");
    runs_free(&runs);
    run_release(&one);
}
END_TEST

START_TEST(a_new_run_supersedes_only_older_ones_of_its_level)
{
    put_file("data/weasels/runs/1.replay", "[replay]\nlevel = own/a\n[input]\n4 = shoot 1 1\n");
    put_file("data/weasels/runs/2.replay", "[replay]\nlevel = own/a\n");
    put_file("data/weasels/runs/3.replay", "[replay]\nlevel = own/b\n");
    put_file("data/weasels/runs/4.replay", "[replay]\nlevel = own/a\n");
    struct run_slot of_another_copy = {0};
    ck_assert(run_claim(&of_another_copy, scratch_path("data/weasels/runs/4.replay")));
    struct saved_runs earlier = runs_list(&store);
    run_release(&of_another_copy);

    runs_supersede(&earlier, "own/a", SUPERSEDE_IDLE);
    ck_assert_ptr_null(get_file("data/weasels/runs/2.replay"));
    assert_file_has("data/weasels/runs/1.replay", "shoot");
    runs_supersede(&earlier, "own/a", SUPERSEDE_ALL);
    ck_assert_ptr_null(get_file("data/weasels/runs/1.replay"));
    assert_file_has("data/weasels/runs/3.replay", "own/b");
    assert_file_has("data/weasels/runs/4.replay", "own/a");
    runs_free(&earlier);
}
END_TEST

START_TEST(a_damaged_run_is_set_aside)
{
    put_file("data/weasels/runs/1.replay", "[replay]\nlevel = own/a\n[input]\n4 = pla");
    ck_assert_uint_eq(runs_list(&store).count, 0);
    assert_contains(notices.text, "1.replay:4");
    assert_file_has("data/weasels/runs/1.replay.damaged-1", "4 = pla");
}
END_TEST

START_TEST(placeholders_become_the_bound_keys)
{
    char text[80];
    bindings_expand(&usual.bindings, "{Pause}, {move}, {tool-2} {{act}} {nothing} {", text,
                    sizeof text);
    ck_assert_str_eq(text, "Space, the arrow keys, 2 {Enter} {nothing} {");
}
END_TEST

START_TEST(names_that_differ_only_in_odd_bytes_keep_their_own_wins)
{
    char longest[256] = "own/";
    memset(longest + strlen(longest), 'x', 255 - strlen(".level"));
    const char *const names[] = {"own/a;", "own/a?", "own/a ", "own/a\n", "own/a%20", longest};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(names); i++)
        record(names[i], 1, 10 + i);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(names); i++)
        ck_assert_int_eq(best_of(names[i]).tics, 10 + i);
    ck_assert_str_eq(notices.text, "");
}
END_TEST

START_TEST(a_win_saved_under_a_blurred_name_and_with_no_sources_stands)
{
    put_file(PROGRESS, "[progress]\nwon = 1 10 00000000000000ab own/a ?b?\n"
                       "won = 1 20 00000000000000ab own/50%25\n");
    put_file("data/weasels/best/own/a ;b .replay", "");
    struct result best = best_of("own/a ;b ");
    ck_assert_int_eq(best.tics, 10);
    ck_assert(!result_is_outdated(&best, 0xab, 0x5ce9e));
    ck_assert_int_eq(best_of("own/50%25").tics, 20);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, files_of_format_1_open);
    add_test(suite, every_key_that_can_be_bound_reads_back);
    add_test(suite, a_file_that_predates_a_control_keeps_its_usual_key);
    add_loop_test(suite, damaged_settings_are_set_aside_and_reported, 0, COUNT_OF(bad_settings));
    add_test(suite, a_file_damaged_during_play_is_set_aside_before_a_save);
    add_test(suite, files_of_a_newer_format_are_left_alone);
    add_test(suite, only_a_better_result_or_a_changed_level_replaces_the_best);
    add_test(suite, two_copies_keep_each_others_settings);
    add_test(suite, copies_that_save_at_once_lose_no_win);
    add_test(suite, a_run_is_offered_only_once_its_copy_has_let_go);
    add_test(suite, a_new_run_supersedes_only_older_ones_of_its_level);
    add_test(suite, a_damaged_run_is_set_aside);
    add_test(suite, placeholders_become_the_bound_keys);
    add_test(suite, names_that_differ_only_in_odd_bytes_keep_their_own_wins);
    add_test(suite, a_win_saved_under_a_blurred_name_and_with_no_sources_stands);
}
