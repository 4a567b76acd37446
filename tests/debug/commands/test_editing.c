/* insert, change, ranges, undo, marks and branches. */
#include "base/array.h"
#include "debug/session.h"

#define FOUR "insert 2 hold down\ninsert 4.1 hold right\ninsert 9 hold up\ninsert 12 hold none\n"

/* "2.0 hold down; ..." */
static const char *inputs_of(struct session *session)
{
    struct input_span inputs = timeline_inputs(session->debugger->cursor.timeline);
    session->field[0] = '\0';
    for (size_t i = 0; i < inputs.count; i++)
        text_append(session->field, sizeof session->field, "%s%s %s", i ? "; " : "",
                    clock_format(inputs.items[i].frame).text,
                    command_format(&inputs.items[i].command).text + strlen("hold "));
    return session->field;
}

static const char four[] = "2.0 down; 4.1 right; 9.0 up; 12.0 none";

static const char *const edits[][2] = {
    {"insert 4.1 hold left", "2.0 down; 4.1 right; 4.1 left; 9.0 up; 12.0 none"},
    {"insert 0 hold left", "1.0 left; 2.0 down; 4.1 right; 9.0 up; 12.0 none"},
    {"change 3 hold up left", "2.0 down; 4.1 right; 9.0 up left; 12.0 none"},
    {"shift 2- -1", "2.0 down; 3.1 right; 8.0 up; 11.0 none"},
    {"shift 3- -7", "2.0 down; 2.0 up; 4.1 right; 5.0 none"},
    {"shift 1-2 7", "9.0 up; 9.0 down; 11.1 right; 12.0 none"},
    {"shift 2-3 +0.1", "2.0 down; 4.2 right; 9.1 up; 12.0 none"},
    {"shift 1- 0", four},
    {"remove 2-3", "2.0 down; 12.0 none"},
    {"remove 3-", "2.0 down; 4.1 right"},
    {"remove 1-", ""},
    {"do hold left", "2.0 down; 4.1 right; 7.0 left"},
};

START_TEST(each_edit_is_made_undone_and_redone)
{
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, FOUR "goto 6\n%s", edits[_i][0]);
    assert_contains(session_field(session, "result"), "{\"outcome\":\"playing\",\"at\":");
    ck_assert_str_eq(inputs_of(session), edits[_i][1]);
    session_run(session, "undo");
    ck_assert_str_eq(inputs_of(session), four);
    session_run(session, "redo");
    assert_place(session, "6.2 end-of-frame");
    ck_assert_str_eq(inputs_of(session), edits[_i][1]);
    assert_contains(session_refuse(session, "redo"), "nothing to redo");
    session_close(session);
}

static const char *const mistakes[][2] = {
    {"shift 3-2 1", "B must be"},         {"shift 2-5 1", "B must be"},
    {"remove 0-", "A must be"},           {"remove -2", "N must be"},
    {"shift 1- -2", "must stay between"}, {"insert soon hold up", "TIME must be"},
    {"change 5 hold up", "N must be"},    {"change 1 hold sideways", "sideways"},
    {"mark 12", "must not begin"},        {"goto nowhere", "no mark 'nowhere'"},
    {"branch MAIN", "already"},           {"switch other", "no branch 'other'"},
    {"switch", "no other branch"},
};

START_TEST(a_mistake_changes_nothing)
{
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, FOUR);
    assert_contains(session_refuse(session, mistakes[_i][0]), mistakes[_i][1]);
    ck_assert_str_eq(inputs_of(session), four);
    assert_contains(session_run(session, "undo"), "Undid 'hold none' at 12.0");
    session_close(session);
}

START_TEST(rippling_a_saved_tic_cuts_a_burrow_s_replay)
{
    struct session *session = session_open(SHIPPED("burrows/02-stopgap"), "--solution");
    session_run(session, "branch faster");
    assert_field(session, "result", "{\"outcome\":\"won\",\"at\":\"193.1\"}");
    session_run(session, "shift 8- -1");
    assert_field(session, "result", "{\"outcome\":\"won\",\"at\":\"192.1\"}");
    session_run(session, "branches");
    assert_field(session, "branches",
                 "[{\"name\":\"main\",\"current\":false,\"previous\":true,\"inputs\":29,"
                 "\"result\":{\"outcome\":\"won\",\"at\":\"193.1\"}},"
                 "{\"name\":\"faster\",\"current\":true,\"previous\":false,\"inputs\":29,"
                 "\"result\":{\"outcome\":\"won\",\"at\":\"192.1\"}}]");
    session_close(session);
}

START_TEST(branches_keep_their_own_inputs_and_edits)
{
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, FOUR "goto 7\nbranch b");
    assert_contains(session_refuse(session, "undo"), "nothing to undo");
    session_run(session, "remove 1-3\nexpect actor[0].y == 1\nswitch main");
    assert_place(session, "7.2 end-of-frame");
    ck_assert_str_eq(inputs_of(session), four);
    session_run(session, "expect actor[0].y == 2\nundo\nswitch");
    assert_field(session, "branch", "b");
    ck_assert_str_eq(inputs_of(session), "12.0 none");
    session_run(session, "undo");
    ck_assert_str_eq(inputs_of(session), four);
    session_close(session);
}

START_TEST(undoing_a_do_leaves_the_others_of_its_frame)
{
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, FOUR "goto 8\ndo hold left\ndo hold down\nundo\ndo hold right");
    ck_assert_str_eq(inputs_of(session), "2.0 down; 4.1 right; 9.0 left; 9.0 right");
    session_run(session, "undo\nundo\ndo hold none");
    ck_assert_str_eq(inputs_of(session), "2.0 down; 4.1 right; 9.0 none");
    session_close(session);
}

START_TEST(an_insert_tells_of_its_refusal_and_the_result)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    session_run(session, "goto 100\ninsert 30 place mine 400 30");
    assert_field(session, "refused", "that is outside the level");
    assert_field(session, "result", "{\"outcome\":\"lost\",\"at\":\"185.2\"}");
    session_close(session);
}

START_TEST(the_result_can_be_asked_for_without_an_edit)
{
    struct session *session = session_open(SHIPPED("burrows/02-stopgap"), "--solution");
    session_run(session, "goto 9\nresult");
    assert_field(session, "result", "{\"outcome\":\"won\",\"at\":\"193.1\"}");
    assert_place(session, "9.2 end-of-frame");
    assert_contains(session_refuse(session, "undo"), "nothing to undo");
    session_close(session);
}

START_TEST(a_mark_returns_within_a_frame_until_the_run_is_edited)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    session_run(session, "break probe cliff empty\ncontinue\nmark Edge\ngoto 99\ngoto edge");
    assert_place(session, "42.2 critters");
    session_run(session, "insert 1 shoot 5 5\ngoto 0\ngoto edge");
    assert_place(session, "42.2 outcome");
    session_run(session, "goto 7\nmark edge\nmarks");
    assert_field(session, "marks", "[{\"name\":\"edge\",\"at\":\"7.2\"}]");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, each_edit_is_made_undone_and_redone, 0, COUNT_OF(edits));
    add_loop_test(suite, a_mistake_changes_nothing, 0, COUNT_OF(mistakes));
    add_test(suite, rippling_a_saved_tic_cuts_a_burrow_s_replay);
    add_test(suite, branches_keep_their_own_inputs_and_edits);
    add_test(suite, undoing_a_do_leaves_the_others_of_its_frame);
    add_test(suite, an_insert_tells_of_its_refusal_and_the_result);
    add_test(suite, the_result_can_be_asked_for_without_an_edit);
    add_test(suite, a_mark_returns_within_a_frame_until_the_run_is_edited);
}
