/* save, shot and load. */
#include <unistd.h>

#include "base/array.h"
#include "debug/session.h"

START_TEST(a_kiosk_opens_no_files)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    session->debugger->options.kiosk = true;
    static const char *const commands[] = {"save", "shot", "load", "SAVE"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char line[512] = "";
        text_append(line, sizeof line, "%s %s", commands[i], scratch_path("file"));
        assert_contains(session_refuse(session, line), "switched off");
    }
    ck_assert_int_ne(access(scratch_path("file"), F_OK), 0);
    session_close(session);
}

START_TEST(a_saved_run_loads_as_the_same_run)
{
    struct session *session = session_open(RULE_LEVELS "mine-dropped.level", NULL);
    session_run(session, "do place mine 160 120\ngoto 60\nsave %s\nhash",
                scratch_path("a b.replay"));
    struct session *again =
        session_open(RULE_LEVELS "mine-dropped.level", scratch_path("a b.replay"));
    assert_field(again, "warnings", "[]");
    session_run(again, "goto 60\nexpect actor[0].state == flying\nhash");
    assert_field(again, "hash", session_field(session, "hash"));
    session_close(again);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_kiosk_opens_no_files);
    add_test(suite, a_saved_run_loads_as_the_same_run);
}
