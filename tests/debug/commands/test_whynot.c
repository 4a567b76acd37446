/* whynot. */
#include "base/array.h"
#include "debug/session.h"

/* The text of the edge with that cause, in a list of the last reply. */
static const char *text_of(struct session *session, const char *list, const char *cause)
{
    const json_t *edges = json_object_get(session->reply.fields, list);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *edge = json_array_get(edges, i);
        if (strcmp(json_string_value(json_object_get(edge, "cause")), cause) == 0)
            return json_string_value(json_object_get(edge, "text"));
    }
    ck_abort_msg("no '%s' in: %s", cause, reply_text(&session->reply));
    return "";
}

START_TEST(a_cat_under_a_dot_that_is_too_high)
{
    struct session *session = session_open(DEBUG_LEVELS "high-dot.level", NULL);
    session_run(session, "goto 3\nwhynot 0 chasing");
    ck_assert_str_eq(text_of(session, "edges", "lively-dot"), "not chasing: the dot is off");
    session_run(session, "do point 60 25\ngoto 200\nwhynot 0 shimmying");
    assert_field(session, "edges",
                 "[{\"to\":\"shimmying\",\"cause\":\"in-range\",\"text\":\"not shimmying: the dot "
                 "is 55 px away, and must be within 40\",\"at\":\"200.2\"}]");
    session_close(session);
}

START_TEST(the_figures_are_the_level_s_own)
{
    struct session *session = session_open(
        scratch_file("a.level", "[level]\nsize = 160 100\n[scenery]\nrect = 0 84 160 16\n"
                                "[objects]\ncat = 60 83 right\n[tuning]\ncat-range = 31\n"),
        NULL);
    assert_contains(session_run(session, "do point 60 47\ngoto 9\nwhynot 0"),
                    "the dot is 32 px away, and must be within 31");
    session_run(session,
                "do point 60 48\nstep 2\nexpect actor[0].state == shimmying\nwhynot 0 leaping");
    assert_contains(text_of(session, "edges", "pounce"), "it has been shimmying for 2 of ");
    session_close(session);
}

START_TEST(a_full_triceratops_walled_off_from_its_mate)
{
    struct session *session = session_open(DEBUG_LEVELS "walled-off.level", NULL);
    session_run(session, "goto 1\nwhynot 0 courting");
    assert_contains(text_of(session, "edges", "mate-seen"), "0 of the 1 lunches");
    session_run(session, "goto 60\nwhynot 0 running");
    assert_contains(text_of(session, "edges", "mate-met"), "must be within 12");
    session_run(session, "goto 130\nwhynot 1 courting");
    assert_contains(
        text_of(session, "edges", "mate-seen"),
        "not courting: triceratops 0 is beyond the wall or cliff that stopped it at x = 117");
    session_close(session);
}

#define CLIFF(keys, objects)                                                                       \
    "[level]\nsize = 200 120\n" keys "\n[scenery]\nrect = 0 40 70 8\nrect = 0 100 200 20\n"        \
    "rect = 150 40 50 8\n[objects]\nweasel = 30 39 right\n" objects "\n"

static const char *const cliffs[][2] = {
    {CLIFF("", "exit = 180 99"), "the exit is 60 px lower, so it drops"},
    {CLIFF("skills = dig", "exit = 180 39"), "the level does not give weasels the skill to build"},
    {CLIFF("skills = build", "exit = 10 39"),
     "the exit is 61 px behind and 0 px lower, and it does not build away"},
    {CLIFF("", ""), "there is no exit"},
};

START_TEST(a_weasel_that_does_not_build_at_a_cliff)
{
    struct session *session = session_open(scratch_file("a.level", cliffs[_i][0]), NULL);
    session_run(session, "goto 42\nwhynot 0 building");
    assert_contains(text_of(session, "edges", "gap"), cliffs[_i][1]);
    session_close(session);
}

START_TEST(it_still_knows_once_the_weasel_has_fallen)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    session_run(session, "goto 20\nwhynot 0 building");
    assert_contains(text_of(session, "edges", "gap"), "there is no cliff ahead");
    assert_contains(session_run(session, "goto 50\nwhynot 0 building"),
                    "No edge leads from falling");
    assert_field(session, "edges", "[]");
    assert_contains(text_of(session, "earlier", "gap"), "at 43.2, the exit is 60 px lower");
    session_close(session);
}

START_TEST(a_keeper_that_cannot_push)
{
    static const char stuck[] =
        "going right, the block at 2,1 does not give way, as the wall at 3,1";
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, "goto 1\nwhynot 0");
    ck_assert_str_eq(text_of(session, "edges", "stepped"), "not moving: no key is held");
    session_run(session, "do hold right\nstep\nwhynot 0 moving");
    assert_contains(text_of(session, "edges", "stepped"), stuck);
    session_run(session, "whynot 1");
    assert_contains(text_of(session, "edges", "pushed"), "the wall at 3,1 does not admit it");
    session_run(session, "do hold none\nstep 9\nwhynot 0");
    assert_contains(text_of(session, "edges", "stepped"), "no key is held; at 2.2, going right");
    session_close(session);
}

START_TEST(chip_cannot_push_either)
{
    struct session *session = session_open(
        scratch_file("a.level",
                     "[level]\nkind = cc2\n[map]\nrow = @b#E\n[legend]\nb = dirt_block\n"),
        NULL);
    session_run(session, "do hold right\ngoto 2\nwhynot 0 moving");
    ck_assert_str_eq(
        text_of(session, "edges", "stepped"),
        "not moving: going right, the dirt_block does not give way, as the wall stops it");
    session_run(session, "why 0");
    assert_field(session, "other", "{\"actor\":1,\"kind\":\"dirt_block\"}");
    session_close(session);
}

START_TEST(every_edge_out_of_the_state_is_listed)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    session_run(session, "goto 9\nmachine weasel");
    size_t wanted = 0;
    const json_t *edges = json_object_get(session->reply.fields, "edges");
    for (size_t i = 0; i < json_array_size(edges); i++)
        wanted += strcmp(json_string_value(json_object_get(json_array_get(edges, i), "from")),
                         "walking") == 0;
    session_run(session, "whynot 0");
    ck_assert_uint_eq(json_array_size(json_object_get(session->reply.fields, "edges")), wanted);
    assert_place(session, "9.2 outcome");
    assert_contains(session_refuse(session, "whynot 0 bilding"), "building");
    assert_contains(session_refuse(session, "whynot 7"), "no actor 7");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_cat_under_a_dot_that_is_too_high);
    add_test(suite, the_figures_are_the_level_s_own);
    add_test(suite, a_full_triceratops_walled_off_from_its_mate);
    add_loop_test(suite, a_weasel_that_does_not_build_at_a_cliff, 0, COUNT_OF(cliffs));
    add_test(suite, it_still_knows_once_the_weasel_has_fallen);
    add_test(suite, a_keeper_that_cannot_push);
    add_test(suite, chip_cannot_push_either);
    add_test(suite, every_edge_out_of_the_state_is_listed);
}
