#include <unistd.h>

#include "base/array.h"
#include "debug/completion.h"
#include "debug/overview.h"
#include "debug/session.h"

START_TEST(why_cites_probes_and_facts)
{
    struct session *session = session_open(RULE_LEVELS "cliff-block.level", NULL);
    assert_contains(session_run(session, "goto 60\nwhy 0"), "from walking to blocking at 22.2");
    assert_field(session, "from", "walking");
    assert_field(session, "to", "blocking");
    assert_field(session, "at", "22.2");
    assert_contains(session_field(session, "probes"),
                    "\"name\":\"cliff\",\"box\":[200,100,7,5],\"solid\":false");
    assert_contains(session_field(session, "facts"), "behind");
    assert_place(session, "60.2 outcome");
    session_run(session, "why 1");
    assert_field(session, "cause", "blocker");
    session_run(session, "goto 5\nwhy 1");
    assert_field(session, "from", "null");
    assert_contains(session_refuse(session, "why 7"), "no actor 7");
    session_close(session);
}

START_TEST(why_and_history_outlast_the_actor)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    session_run(session, "goto 400\nexpect actor[0] == gone");
    assert_contains(session_run(session, "why 0"), "walking → digging");
    assert_field(session, "to", "exiting");
    assert_field(session, "at", "98.2");
    session_run(session, "history 0");
    ck_assert_uint_eq(json_array_size(json_object_get(session->reply.fields, "transitions")), 4);
    assert_contains(
        session_field(session, "transitions"),
        "{\"from\":\"digging\",\"to\":\"falling\",\"cause\":\"no-ground\",\"at\":\"83.2\"}");
    session_close(session);
}

START_TEST(blame_names_who_changed_that_very_pixel)
{
    struct session *session = session_open(RULE_LEVELS "dig.level", NULL);
    session_run(session, "goto 90\nblame 92 101");
    assert_field(session, "actor", "0");
    assert_field(session, "at", "43.2");
    session_run(session, "goto 42\nblame 92 101");
    assert_field(session, "at", "null");

    session_run(session, "load \"" RULE_LEVELS "mine-flight.level\"\ngoto 30\nblame 220 205");
    assert_field(session, "object", "0");
    /* Within the crater's box, but outside the crater. */
    session_run(session, "blame 192 227");
    assert_field(session, "at", "null");
    session_close(session);
}

START_TEST(print_gives_typed_values)
{
    struct session *session = session_open(RULE_LEVELS "cliff-block.level", NULL);
    session_run(session, "goto 9\nprint actor[1]");
    assert_contains(session_field(session, "value"), "\"x\":159,\"y\":99,\"dir\":\"right\"");
    session_run(session, "PRINT Object[0].Y");
    assert_field(session, "value", "99");
    session_run(session, "print world.killed");
    assert_field(session, "value", "0");
    session_run(session, "print pixel[5, 100]");
    assert_field(session, "value", "solid");
    session_close(session);
}

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"actor[0].x==59", true},
    {"actor[0].x>=-1\tAND tic<=9 # so it is", true},
    {"actor[0].x = 59 ; likewise", true},
    {"actor[0].x < 59", false},
    {"actor[0].x != 59", false},
    {"actor[0].vx > 0.5", true},
    {"actor[0].state == \"Walking\"", true},
    {"actor[0].state != walking", false},
    {"tic == 9 or tic == 1 and frame == 0", true},
    {"tic == 1 and frame == 2 or phase == outcome", true},
    {"tic == 1 or tic == 9 and frame == 0", false},
    {"actor[5].x != 0", false},
    {"actor[5] == gone and outcome == playing", true},
};

START_TEST(conditions_read_as_people_type_them)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "goto 9");
    char line[200] = "";
    text_append(line, sizeof line, "expect %s", conditions[_i].condition);
    debugger_run(session->debugger, line, &session->reply);
    ck_assert_int_eq(session->reply.status, conditions[_i].holds ? REPLY_MET : REPLY_UNMET);
    session_close(session);
}

static const char *const mistakes[][2] = {
    {"stpe tic", "the nearest is 'step'"},
    {"step sideways", "probe, phase, frame, tic"},
    {"step tic 0", "from 1 to"},
    {"goto 3.7", "F from 0 to 2"},
    {"goto 99999999999999999999", "TIME must be"},
    {"break state flyng", "flying"},
    {"break if actor[0].state == flyng", "the nearest is 'flying'"},
    {"expect actor[0].state != flyng", "the nearest is 'flying'"},
    {"expect actor[0].x ~ 3", "==, !="},
    {"expect tic == 9 but tic == 9", "'and' or 'or', not 'but'"},
    {"expect tic < soon", "needs a number"},
    {"print actor[0].lief", "the nearest is 'life'"},
    {"print actor[9].x", "no actor 9"},
    {"delete 4", "no breakpoint 4"},
    {"shift 1 2", "no inputs"},
    {"do fly", "place"},
    {"blame 9999 0", "from 0 to 511"},
    {"machine ferret", "weasel"},
    {"hash now", "one word too many"},
    {"load nowhere.level", "nowhere.level"},
    {"save /nowhere/at/all.replay", "cannot be written"},
    {"\033[2J", "'?[2J'"},
};

START_TEST(a_mistake_says_what_was_expected_and_changes_nothing)
{
    struct session *session = session_open(RULE_LEVELS "walk-and-turn.level", NULL);
    session_run(session, "goto 9");
    const char *error = session_refuse(session, mistakes[_i][0]);
    assert_contains(error, mistakes[_i][1]);
    assert_place(session, "9.2 outcome");
    session_run(session, "expect actor[0].x == 59\nbreaks");
    assert_field(session, "breaks", "[]");
    session_close(session);
}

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
    ck_assert_uint_eq(overview_marks(&overview, hit, end), MARK_HIT);
    ck_assert_uint_eq(overview_marks(&overview, end, end + 1), MARK_ENDING);
    ck_assert_str_eq(overview.endings[0], "exiting");
    overview_free(&overview);
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, why_cites_probes_and_facts);
    add_test(suite, why_and_history_outlast_the_actor);
    add_test(suite, blame_names_who_changed_that_very_pixel);
    add_test(suite, print_gives_typed_values);
    add_loop_test(suite, conditions_read_as_people_type_them, 0, COUNT_OF(conditions));
    add_loop_test(suite, a_mistake_says_what_was_expected_and_changes_nothing, 0,
                  COUNT_OF(mistakes));
    add_test(suite, a_kiosk_opens_no_files);
    add_test(suite, a_saved_run_loads_as_the_same_run);
    add_loop_test(suite, completion_knows_the_world, 0, COUNT_OF(completions));
    add_test(suite, the_overview_marks_the_future);
}
