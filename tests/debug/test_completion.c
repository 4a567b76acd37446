#include "base/array.h"
#include "debug/completion.h"
#include "debug/session.h"

static const char *const completions[][2] = {
    {"rev", "reverse-continue"},
    {"step p", "probe or phase"},
    {"break state bl", "blocking"},
    {"break probe cliff if wo", "world"},
    {"print actor[0].lif", "life"},
    {"expect tic > 1 and outcome==l", "lost"},
    {"do place dy", "dynamite"},
    {"machine wea", "weasel"},
    {"hash ", ""},
    {"whynot 0 b", "ballooning, blocking or building"},
    {"tbreak cause wr", "wrong-way or wrong-fruit"},
    {"break probe cliff e", "empty"},
    {"watch actor[0] i", "if"},
    {"watch actor[0].x if not (actor[*].x - actor[0].wo", "wounded_at"},
    {"display actor[0].x > wo", "world"},
    {"print actor[0].x+wo", "world"},
    {"insert 12.1 place dy", "dynamite"},
    {"change 1 sh", "shoot"},
    {"list o", "objects"},
    {"switch ", "main"},
};

START_TEST(completion_knows_the_world)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    struct completion completion;
    completion_find(session->debugger, completions[_i][0], &completion);
    char choices[200] = "";
    names_append(choices, sizeof choices, completion.choices.names);
    ck_assert_str_eq(choices, completions[_i][1]);
    session_close(session);
}

static const struct {
    const char *line;
    char follower;
} followers[] = {
    {"print act", '['},
    {"watch pix", '['},
    {"break if wor", '.'},
    {"expect outc", ' '},
    {"break state falling act", ' '},
};

START_TEST(the_root_of_a_path_brings_its_punctuation)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    struct completion completion;
    completion_find(session->debugger, followers[_i].line, &completion);
    ck_assert_uint_eq(completion.choices.count, 1);
    ck_assert_int_eq(completion.follower, followers[_i].follower);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_root_of_a_path_brings_its_punctuation, 0, COUNT_OF(followers));
    add_loop_test(suite, completion_knows_the_world, 0, COUNT_OF(completions));
}
