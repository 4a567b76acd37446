/* A draft, its edits, and its files on disk. */
#include <stdlib.h>
#include <unistd.h>

#include "edit/draft/disk.h"
#include "edit/draft/rescue.h"
#include "edit/text/source.h"
#include "formats/level_file.h"
#include "ui/driver.h"

#define LEVEL "[level]\ntitle = One\nsize = 80 40\ntime = 5\n"

static struct draft *draft;
static struct problems problems;
static const struct point nowhere;

static void tear_down(void)
{
    draft_free(draft);
    draft = NULL;
    problems_clear(&problems);
}

static void open_draft(const char *name)
{
    draft_free(draft);
    draft = draft_open(scratch_path(name), "; blank\n", NULL, &problems);
    ck_assert_msg(draft, "%s", problems_first(&problems));
}

static void set(const char *key, const char *value)
{
    source_set(draft_level_text(draft), "level", key, value);
    ck_assert(draft_settle(draft, key, nowhere));
}

static void assert_file(const char *name, const char *wanted)
{
    char *text = get_file(name);
    ck_assert_pstr_eq(text, wanted);
    free(text);
}

START_TEST(undo_has_no_limit_and_takes_files_back_together)
{
    enum { EDITS = 5000 };
    put_file("a.level", LEVEL);
    open_draft("a.level");
    for (int32_t i = 0; i < EDITS; i++) {
        char value[16];
        snprintf(value, sizeof value, "%d", 100 + i);
        draft_set_text(draft, DRAFT_REPLAY, value);
        set("time", value);
    }
    ck_assert_str_eq(draft_undo(draft)->label, "time");
    ck_assert_str_eq(draft->files[DRAFT_REPLAY].text, "5098");
    int32_t undone = 1;
    while (draft_undo(draft))
        undone++;
    ck_assert_int_eq(undone, EDITS);
    ck_assert_str_eq(*draft_level_text(draft), LEVEL);
    ck_assert(!draft_is_unsaved(draft));
    while (draft_redo(draft))
        undone--;
    ck_assert_int_eq(undone, 0);
    assert_contains(*draft_level_text(draft), "time = 5099");
}
END_TEST

START_TEST(an_edit_after_undo_ends_redo)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    set("time", "6");
    draft_undo(draft);
    set("title", "Two");
    ck_assert_ptr_null(draft_redo(draft));
    assert_contains(*draft_level_text(draft), "time = 5");
}
END_TEST

START_TEST(a_new_level_is_written_only_when_saved)
{
    open_draft("a.level");
    ck_assert(!draft_is_unsaved(draft));
    assert_file("a.level", NULL);
    ck_assert(draft_save(draft, &problems));
    assert_file("a.level", "; blank\n");
    assert_file("a.replay", NULL);
}
END_TEST

START_TEST(a_change_on_disk_is_never_overwritten_even_unlooked_for)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    set("time", "6");
    put_file("a.level", LEVEL "; theirs\n");
    ck_assert(!draft_save(draft, &problems));
    assert_file("a.level", LEVEL "; theirs\n");
}
END_TEST

START_TEST(a_change_on_disk_is_taken_in_or_merged)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    put_file("a.level", "; top\n" LEVEL);
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_RELOADED);
    ck_assert(!draft_is_unsaved(draft));
    set("time", "6");
    put_file("a.level", "; the top\n" LEVEL);
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_MERGED);
    ck_assert(draft_save(draft, &problems));
    assert_file("a.level", "; the top\n[level]\ntitle = One\nsize = 80 40\ntime = 6\n");
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_UNCHANGED);
}
END_TEST

#define THEIRS "[level]\ntitle = Theirs\nsize = 80 40\ntime = 5\n"
#define MINE "[level]\ntitle = Mine\nsize = 80 40\ntime = 5\n"

static void make_clash(void)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    set("title", "Mine");
    put_file("a.level", THEIRS);
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_CLASHES);
    ck_assert(!draft_save(draft, &problems));
    assert_file("a.level", THEIRS);
}

START_TEST(taking_theirs_can_be_undone)
{
    make_clash();
    ck_assert(draft_end_clashes(draft, REMEDY_TAKE_THEIRS, nowhere, &problems));
    ck_assert_str_eq(*draft_level_text(draft), THEIRS);
    draft_undo(draft);
    ck_assert_str_eq(*draft_level_text(draft), MINE);
}
END_TEST

START_TEST(saving_mine_keeps_a_copy_of_theirs)
{
    make_clash();
    ck_assert(draft_end_clashes(draft, REMEDY_KEEP_BOTH, nowhere, &problems));
    ck_assert(draft_save(draft, &problems));
    assert_file("a.level", MINE);
    assert_file("a.level.old", THEIRS);
}
END_TEST

START_TEST(a_file_caught_half_written_clashes_only_until_it_is_whole)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    set("title", "Mine");
    put_file("a.level", "");
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_CLASHES);
    put_file("a.level", LEVEL "; more\n");
    ck_assert_int_eq(draft_look_at_disk(draft, nowhere), DISK_MERGED);
    ck_assert_str_eq(*draft_level_text(draft), MINE "; more\n");
}
END_TEST

START_TEST(a_file_that_is_deleted_is_written_again)
{
    put_file("a.level", LEVEL);
    open_draft("a.level");
    ck_assert_int_eq(unlink(scratch_path("a.level")), 0);
    draft_look_at_disk(draft, nowhere);
    ck_assert(draft_save(draft, &problems));
    assert_file("a.level", LEVEL);
}
END_TEST

START_TEST(what_is_not_text_is_refused_with_the_cause)
{
    scratch_bytes("a.level", "\xFF\xFE[\0l\0", 6);
    ck_assert_ptr_null(draft_open(scratch_path("a.level"), "", NULL, &problems));
    assert_contains(problems_first(&problems), "UTF-16");
}
END_TEST

static void make_c2m(void)
{
    const char *source = SOURCE_DIR "/levels/cc2/01-home-farm.level";
    struct problems ignored = {0};
    draft = draft_open(scratch_path("a.c2m"), "", NULL, &problems);
    struct draft *shipped = draft_open(source, "", NULL, &problems);
    for (size_t i = 0; i <= DRAFT_REPLAY; i++)
        draft_set_text(draft, i, shipped->files[i].text);
    draft_free(shipped);
    draft_settle(draft, "fill", nowhere);
    ck_assert(draft_save(draft, &ignored));
}

START_TEST(a_c2m_goes_through_text_and_keeps_its_solution)
{
    make_c2m();
    open_draft("a.c2m");
    uint64_t stamp = path_stamp(scratch_path("a.c2m"));
    ck_assert(draft_save(draft, &problems));
    ck_assert_uint_eq(path_stamp(scratch_path("a.c2m")), stamp);

    set("title", "Renamed");
    ck_assert(draft_save(draft, &problems));
    assert_file("a.replay", NULL);
    struct level *level = level_load(scratch_path("a.c2m"), &problems);
    ck_assert_str_eq(level->title, "Renamed");
    struct sim *sim = sim_start(level);
    sim->inputs = (struct input_span){level->solution, level->solution_count};
    sim_run_until(sim, inputs_last_frame(sim->inputs) + 600);
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    sim_free(sim);
    level_free(level);

    stamp = path_stamp(scratch_path("a.c2m"));
    set("time", "soon");
    ck_assert(!draft_save(draft, &problems));
    ck_assert_uint_eq(path_stamp(scratch_path("a.c2m")), stamp);
}
END_TEST

static struct store store;
static struct notices notices;

static void leave_work(const char *title)
{
    use_scratch_home();
    store_open(&store, &notices);
    put_file("a.level", LEVEL);
    open_draft("a.level");
    set("title", title);
    struct run_slot slot = {0};
    rescue_keep(&slot, &store, draft);
    run_release(&slot);
}

static bool reopen(struct run_slot *slot)
{
    open_draft("a.level");
    return rescue_open(slot, &store, draft);
}

START_TEST(rescued_work_comes_back_whole_and_to_one_editor)
{
    leave_work("Mine %41 é");
    ck_assert(rescue_is_waiting(&store, scratch_path("./a.level")));
    struct run_slot first = {0}, second = {0};
    ck_assert(reopen(&first));
    assert_contains(*draft_level_text(draft), "title = Mine %41 é\n");
    ck_assert(!reopen(&second));
    rescue_keep(&second, &store, draft);
    ck_assert(rescue_is_waiting(&store, scratch_path("a.level")));
    run_release(&first);
    store_close(&store);
}
END_TEST

START_TEST(rescued_work_meets_a_later_change_as_any_would)
{
    leave_work("Mine");
    struct run_slot slot = {0};
    put_file("a.level", LEVEL "; later\n");
    ck_assert(reopen(&slot));
    ck_assert_str_eq(*draft_level_text(draft), MINE "; later\n");
    run_release(&slot);
    put_file("a.level", THEIRS);
    ck_assert(reopen(&slot));
    ck_assert_str_eq(*draft_level_text(draft), MINE);
    ck_assert(!draft_save(draft, &problems));
    assert_file("a.level", THEIRS);
    run_release(&slot);
    store_close(&store);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, NULL, tear_down);
    add_test(suite, undo_has_no_limit_and_takes_files_back_together);
    add_test(suite, an_edit_after_undo_ends_redo);
    add_test(suite, a_new_level_is_written_only_when_saved);
    add_test(suite, a_change_on_disk_is_never_overwritten_even_unlooked_for);
    add_test(suite, a_change_on_disk_is_taken_in_or_merged);
    add_test(suite, taking_theirs_can_be_undone);
    add_test(suite, saving_mine_keeps_a_copy_of_theirs);
    add_test(suite, a_file_caught_half_written_clashes_only_until_it_is_whole);
    add_test(suite, a_file_that_is_deleted_is_written_again);
    add_test(suite, what_is_not_text_is_refused_with_the_cause);
    add_test(suite, a_c2m_goes_through_text_and_keeps_its_solution);
    add_test(suite, rescued_work_comes_back_whole_and_to_one_editor);
    add_test(suite, rescued_work_meets_a_later_change_as_any_would);
}
