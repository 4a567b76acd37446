#include "debug/engine/overview.h"
#include "debug/session.h"

START_TEST(the_overview_marks_the_future)
{
    struct session *session = session_open(RULE_LEVELS "excavate.level", NULL);
    session_run(session, "break state excavating");
    struct overview overview = {0};
    while (overview_update(&overview, session->debugger))
        overview_work(&overview, session->debugger);
    frame_count hit = clock_frame(18, FRAME_THIRD);
    frame_count end = clock_frame(109, FRAME_THIRD);
    ck_assert_int_eq(overview_length(&overview), end);
    ck_assert_uint_eq(overview_marks(&overview, 0, hit), 0);
    ck_assert_uint_eq(overview_marks(&overview, hit, end), OVERVIEW_HIT);
    ck_assert_uint_eq(overview_marks(&overview, end, end + 1), OVERVIEW_ENDING);
    ck_assert_str_eq(overview.endings[0], "exiting");
    overview_free(&overview);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, the_overview_marks_the_future);
}
