/* why, history and blame. */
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
    assert_field(session, "phase", "critters");
    assert_field(session, "present_phase", "outcome");
    assert_contains(session_field(session, "deciding"), "\"name\":\"cliff\"");
    session_run(session, "why 1");
    assert_field(session, "cause", "blocker");
    assert_field(session, "other", "{\"actor\":0,\"kind\":\"weasel\"}");
    assert_field(session, "deciding", "null");
    session_run(session, "goto 5\nwhy 1");
    assert_field(session, "from", "null");
    assert_contains(session_refuse(session, "why 7"), "no actor 7");
    session_close(session);
}

START_TEST(why_leads_with_the_deciding_probe_and_folds_the_rest)
{
    struct session *session =
        session_open(SHIPPED(".editions/1/fields/22-one-course-higher"), NULL);
    const char *text = session_run(session, "break cause wall\ncontinue\nwhy");
    assert_contains(text, "turned.\n  probe  wall ");
    assert_contains(text, "height ×19, call-spot ×");
    ck_assert_uint_gt(json_array_size(json_object_get(session->reply.fields, "probes")), 28);
    int x = 0;
    int y = 0;
    ck_assert_int_eq(json_unpack(session->reply.fields, "{s{s[ii]}}", "deciding", "hit", &x, &y),
                     0);
    session_run(session, "expect pixel[%d,%d] != empty", x, y);
    session_close(session);
}

START_TEST(why_reaches_back_to_the_wall_that_parted_a_pair)
{
    struct session *session = session_open(DEBUG_LEVELS "walled-off.level", NULL);
    session_run(session, "break cause mate-lost\ncontinue\nwhy");
    assert_field(session, "at", "115.2");
    assert_field(session, "other", "{\"actor\":0,\"kind\":\"triceratops\"}");
    assert_field(session, "deciding",
                 "{\"actor\":1,\"name\":\"snout\",\"box\":[103,68,1,4],"
                 "\"solid\":true,\"hit\":[103,68],\"at\":\"114.2\"}");
    assert_contains(session_field(session, "earlier"), "{\"at\":\"114.2\",\"probes\":[");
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

START_TEST(what_a_scene_makes_and_cuts_is_traced_to_it)
{
    struct session *session = session_open(SOURCE_DIR "/docs/examples/troll-bridge.level", NULL);
    assert_contains(session_run(session, "goto 330\nwhy 2"), "'troll', scene 0, made it");
    assert_contains(session_run(session, "blame 110 49"), "at 325.0 by scene 0, 'troll', on line");
    assert_field(session, "scene", "0");
    assert_contains(session_run(session, "goto 324\nblame 110 49"), "solid, as it has been");
    session_close(session);
}
END_TEST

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

START_TEST(a_wired_door_is_blamed_on_the_wire_and_who_worked_it)
{
    static const char pressed[] = "the wire from the plate at 17,14, which keeper 0 pressed";
    struct session *session = session_open(DEBUG_LEVELS "wired.level", NULL);
    session_run(session, "do hold right\nwatch cell[18,15]\ncontinue");
    assert_contains(session_run(session, "blame 18 15"), pressed);
    assert_field(session, "by", pressed);
    assert_field(session, "actor", "0");
    assert_contains(session_run(session, "events"), "keeper 0  changed 18,15 by the wire from");
    assert_contains(session_field(session, "events"), "\"by\":\"the wire from the plate");

    /* A later change within the same frame is not the last one yet. */
    session_run(session, "continue\nback phase\nblame 18 15");
    assert_field(session, "by", pressed);
    assert_contains(session_run(session, "goto 999\nblame 18 15"), "keeper 0 stepped off");
    session_close(session);
}

START_TEST(what_a_cc2_button_works_is_blamed_on_that_button)
{
    struct session *session =
        session_open(scratch_file("a.level", "[level]\nkind = cc2\n[map]\nrow = @abcd..E\n"
                                             "row = tjg#f###\n[legend]\na = brown_button\n"
                                             "b = orange_button\nc = green_button\n"
                                             "d = gray_button\nt = trap_closed\n"
                                             "j = flame_jet_off\ng = toggle_wall\nf = force_up\n"),
                     NULL);
    session_run(session, "do hold right\ngoto 5.1\nblame 0 1");
    assert_field(session, "by", "the brown_button at 1,0, which chip 0 pressed");
    assert_field(session, "actor", "0");
    session_run(session, "goto 9.1\nblame 0 1");
    assert_field(session, "by", "the brown_button at 1,0, which chip 0 stepped off");
    session_run(session, "blame 1 1");
    assert_field(session, "by", "the orange_button at 2,0, which chip 0 pressed");
    session_run(session, "goto 14\nblame 2 1");
    assert_field(session, "by", "the green_button at 3,0");
    session_run(session, "goto 18\nblame 4 1");
    assert_field(session, "by", "the gray_button at 4,0, which chip 0 pressed");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, why_cites_probes_and_facts);
    add_test(suite, why_leads_with_the_deciding_probe_and_folds_the_rest);
    add_test(suite, why_reaches_back_to_the_wall_that_parted_a_pair);
    add_test(suite, why_and_history_outlast_the_actor);
    add_test(suite, what_a_scene_makes_and_cuts_is_traced_to_it);
    add_test(suite, blame_names_who_changed_that_very_pixel);
    add_test(suite, a_wired_door_is_blamed_on_the_wire_and_who_worked_it);
    add_test(suite, what_a_cc2_button_works_is_blamed_on_that_button);
}
