/* route, and list. */
#include "debug/session.h"

START_TEST(a_route_runs_from_start_to_end_wherever_it_is_asked)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    const char *text = session_run(session, "insert 20 place mine 10 30\ngoto 5\nroute 0");
    assert_contains(text, "2     20.0  It was here when you gave 'place mine 10 30'.");
    assert_contains(text, "3     44.2  It began falling");
    assert_contains(text, "4     98.2  It began excavating, because it met a wall");
    assert_contains(text, "5    185.2  It reached an exit.");
    assert_place(session, "5.2 outcome");
    const json_t *places = json_object_get(session->reply.fields, "route");
    ck_assert_int_eq(json_integer_value(json_array_get(json_array_get(places, 0), 0)), 30);
    ck_assert_int_eq(
        json_integer_value(json_array_get(json_array_get(places, json_array_size(places) - 1), 0)),
        179);
    assert_contains(session_refuse(session, "route 9"), "no actor 9");
    session_close(session);
}

START_TEST(a_route_tells_of_another_s_tunnel)
{
    struct session *session = session_open(SHIPPED("fields/16-slow-roast"), NULL);
    assert_contains(session_run(session, "route 3"), "It went in where weasel 0 had dug.");
    session_close(session);
}

START_TEST(a_route_tells_of_a_near_miss)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    assert_contains(session_run(session, "insert 60 shoot 120 20\nroute 0"),
                    "A near miss: the shot at 120,20 missed");
    session_close(session);
}

START_TEST(a_route_names_the_tile_that_was_there_just_before)
{
    struct session *session = session_open(SHIPPED("burrows/02-stopgap"), "--solution");
    const char *text = session_run(session, "route 0");
    assert_contains(text, "It left floor in place of the dirt at 8,3.");
    ck_assert_ptr_null(strstr(text, "water"));
    ck_assert_ptr_null(strstr(text, "when you gave"));
    session_close(session);
}

START_TEST(pushing_in_vain_is_one_turning_point)
{
    struct session *session = session_open(DEBUG_LEVELS "stuck-block.level", NULL);
    session_run(session, "insert 1 hold right\ninsert 9 hold none\nroute 0");
    ck_assert_uint_eq(json_array_size(json_object_get(session->reply.fields, "points")), 2);
    session_close(session);
}

START_TEST(a_long_story_keeps_its_ends)
{
    struct session *session = session_open(SHIPPED("burrows/12-dead-letter"), "--solution");
    session_run(session, "route 0");
    const json_t *points = json_object_get(session->reply.fields, "points");
    ck_assert_uint_eq(json_array_size(points), MOST_TURNING_POINTS);
    assert_contains(session_field(session, "points"), "It set out.");
    assert_contains(session_field(session, "points"), "It arrived at an exit");
    session_close(session);
}

START_TEST(actors_and_objects_are_listed_with_their_fields)
{
    struct session *session = session_open(DEBUG_LEVELS "drop.level", NULL);
    assert_contains(session_run(session, "list actors"), "weasel      walking    30,39  life 100");
    assert_contains(session_field(session, "actors"),
                    "[{\"id\":0,\"kind\":\"weasel\",\"state\":\"walking\"");
    session_run(session, "do place mine 9 9\nstep\nlist objects 1");
    assert_contains(session_field(session, "objects"), "[{\"id\":1,\"kind\":\"mine\"");
    session_run(session, "load \"" DEBUG_LEVELS "burrow.level\"\nlist objects");
    assert_field(session, "objects", "[]");
    session_close(session);
}

START_TEST(a_scene_s_listing_marks_the_present_image_and_the_next_action)
{
    scratch_file("a.scene", "[scene]\n[animation]\nsprite = sparkle\nframe-time = 0.2\n"
                            "sequence = 0 0 0 1 1 1 2\n[actions]\n1 = narrator say One\n"
                            "4 = narrator say Two\n4 = narrator say Three\n");
    struct session *session = session_open(
        scratch_file("a.level", "[level]\nsize = 160 84\n[scenes]\nstart = a.scene\n"), NULL);
    assert_contains(session_run(session, "goto 13\nlist scenes"),
                    "          0  image 0\n"
                    "          1  image 0\n"
                    "               narrator say One\n"
                    "    ▶     2  image 0\n"
                    "          3  image 1\n"
                    "          4  image 1\n"
                    "    →          narrator say Two\n"
                    "               narrator say Three\n");
    assert_contains(session_field(session, "scenes"),
                    "{\"index\":2,\"last\":2,\"image\":0,\"present\":true}");
    assert_contains(session_field(session, "scenes"),
                    "{\"index\":4,\"action\":\"narrator say Two\",\"next\":true}");
    session_close(session);
}

void add_tests(struct suite *suite)
{
    add_test(suite, a_route_runs_from_start_to_end_wherever_it_is_asked);
    add_test(suite, a_route_tells_of_another_s_tunnel);
    add_test(suite, a_route_tells_of_a_near_miss);
    add_test(suite, a_route_names_the_tile_that_was_there_just_before);
    add_test(suite, pushing_in_vain_is_one_turning_point);
    add_test(suite, a_long_story_keeps_its_ends);
    add_test(suite, actors_and_objects_are_listed_with_their_fields);
    add_test(suite, a_scene_s_listing_marks_the_present_image_and_the_next_action);
}
