/* machine. */
#include "debug/session.h"

START_TEST(the_command_gives_the_table_in_three_forms)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    assert_contains(session_run(session, "machine weasel"), "│  digging   │◀──");
    assert_contains(session_field(session, "states"), "[\"walking\",\"falling\",\"floating\"");
    assert_contains(session_field(session, "edges"),
                    "{\"from\":\"falling\",\"to\":\"floating\",\"cause\":\"fell-far\"}");
    assert_contains(session_run(session, "machine weasel dot"),
                    "\"falling\" -> \"floating\" [label=\"fell-far\"];");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, the_command_gives_the_table_in_three_forms);
}
