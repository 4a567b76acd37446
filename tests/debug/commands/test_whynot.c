/* whynot. */
#include <stdio.h>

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
    assert_field(
        session, "edges",
        "[{\"to\":\"shimmying\",\"cause\":\"in-range\",\"text\":\"not shimmying: the dot "
        "is 55 px away, and must be within 40; walking brings it no nearer\",\"at\":\"200.2\"}]");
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
    {CLIFF("skills = build block", "exit = 10 39"),
     "behind and 0 px lower, and so it blocks instead"},
    {CLIFF("", ""), "there is no exit"},
};

START_TEST(a_weasel_that_does_not_build_at_a_cliff)
{
    struct session *session = session_open(scratch_file("a.level", cliffs[_i][0]), NULL);
    session_run(session, "goto 42\nwhynot 0 building");
    bool blocks = strcmp(session_field(session, "state"), "blocking") == 0;
    assert_contains(text_of(session, blocks ? "earlier" : "edges", "gap"), cliffs[_i][1]);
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
    ck_assert_str_eq(text_of(session, "edges", "stepped"),
                     "not moving: going right, the dirt_block at 1,0 does not give way, as the "
                     "wall at 2,0 stops it");
    session_run(session, "why 0");
    assert_contains(session_field(session, "facts"), "as the wall at 2,0 stops it");
    assert_field(session, "other", "{\"actor\":1,\"kind\":\"dirt_block\"}");
    session_close(session);
}

static const char *const barriers[][2] = {
    {"red_door", "the red_door at 1,0 stops it, as it has no red_key"},
    {"socket", "the socket at 1,0 stops it, with 1 chip still to get"},
};

START_TEST(a_barrier_says_what_chip_lacks)
{
    char level[200];
    snprintf(level, sizeof level, "[level]\nkind = cc2\n[map]\nrow = @b$E\n[legend]\nb = %s\n",
             barriers[_i][0]);
    struct session *session = session_open(scratch_file("a.level", level), NULL);
    session_run(session, "do hold right\ngoto 2\nwhynot 0 moving");
    assert_contains(text_of(session, "edges", "stepped"), barriers[_i][1]);
    session_close(session);
}

START_TEST(a_cat_is_told_of_the_wall_in_its_way)
{
    struct session *session = session_open(
        scratch_file("a.level", "[level]\nsize = 240 140\n[scenery]\nrect = 0 100 240 10\n"
                                "rect = 80 40 10 60\n[objects]\ncat = 50 99 right\n"),
        NULL);
    session_run(session, "do point 160 95\ngoto 45\nwhynot 0");
    assert_contains(text_of(session, "edges", "in-range"),
                    "must be within 40; a wall is in its way");
    session_close(session);
}

START_TEST(nothing_is_claimed_before_the_rules_have_had_a_tic)
{
    static const char untested[] = "not exiting: not yet tested in this state";
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    session_run(session, "whynot 0");
    ck_assert_str_eq(text_of(session, "edges", "exit"), untested);
    session_run(session, "break state falling\ncontinue\nwhynot 0");
    ck_assert_str_eq(text_of(session, "edges", "exit"), untested);
    session_run(session, "step\nwhynot 0");
    assert_contains(text_of(session, "edges", "exit"), "px ahead");
    session_close(session);
}

START_TEST(a_new_move_does_not_inherit_the_last_one_s_reasons)
{
    struct session *session = session_open(SHIPPED("burrows/12-dead-letter"), "--solution");
    session_run(session, "goto 13\nwhynot 0");
    ck_assert_str_eq(text_of(session, "edges", "arrived"),
                     "not idle: its move has 11 of 12 frames to go");
    ck_assert_str_eq(text_of(session, "edges", "waits"),
                     "not sliding: it is still on its way to the floor at 7,4");
    session_close(session);
}

START_TEST(an_edge_that_was_taken_lately_says_so)
{
    struct session *session = session_open(SHIPPED("burrows/10-parking"), "--solution");
    session_run(session, "goto 100\nwhynot 2");
    ck_assert_str_eq(text_of(session, "edges", "pushed"),
                     "not moving: not since 25.2, when it was pushed");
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
    add_loop_test(suite, a_barrier_says_what_chip_lacks, 0, COUNT_OF(barriers));
    add_test(suite, a_cat_is_told_of_the_wall_in_its_way);
    add_test(suite, nothing_is_claimed_before_the_rules_have_had_a_tic);
    add_test(suite, a_new_move_does_not_inherit_the_last_one_s_reasons);
    add_test(suite, an_edge_that_was_taken_lately_says_so);
    add_test(suite, every_edge_out_of_the_state_is_listed);
}
