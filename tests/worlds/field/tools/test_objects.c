#include "base/array.h"
#include "sim/digest.h"
#include "support/fields.h"
#include "worlds/field/commands.h"
#include "worlds/field/field_world.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/weasel/weasel.h"

START_TEST(a_mine_falls_faster_and_is_lost_in_the_water)
{
    struct field *field = field_from(MEADOW "[objects]\nmine = 100 180\nmine = 508 100\n", "");
    run_to_tic(field, 4);
    ck_assert_int_eq(field_object(field, 0)->at.y, 190);
    ck_assert_int_eq(object_landing(field, field_object(field, 0)).y, 199);
    run_to_tic(field, 20);
    ck_assert_int_eq(field_object(field, 0)->at.y, 199);
    ck_assert_ptr_null(field_object(field, 1));
}
END_TEST

START_TEST(a_crater_is_round_and_spares_steel)
{
    struct field *field = field_from(
        MEADOW "rect = 110 205 2 2 steel\n[objects]\nweasel = 98 199\nmine = 100 199\n", "");
    run_to_tic(field, 1);
    ck_assert(!scenery_solid(&field->scenery, 124, 217) &&
              scenery_solid(&field->scenery, 125, 217));
    ck_assert(!scenery_solid(&field->scenery, 100, 229) &&
              scenery_solid(&field->scenery, 101, 229));
    ck_assert_str_eq(field_world.terrain_at(&field->sim, (struct point){110, 205}), "steel");
}
END_TEST

START_TEST(dynamite_is_lit_by_flame_blast_or_shot)
{
    struct field *field =
        field_from(MEADOW "rect = 0 200 500 9 steel\n[objects]\ndynamite = 100 199\ndynamite = 150 "
                          "199\ndynamite = 300 199\ndynamite = 400 199\nflamethrower = 75 199\n",
                   "10 = shoot 300 195\n");
    run_to_tic(field, 50);
    ck_assert_int_eq(field_object(field, 0)->explodes_at, 51);
    ck_assert_int_eq(field_object(field, 2)->explodes_at, 60);
    assert_contains(give(field, "take 300 197"), "fuse");
    run_to_tic(field, 51);
    ck_assert_ptr_null(field_object(field, 0));
    ck_assert_int_eq(field_object(field, 1)->explodes_at, 101);
    ck_assert_int_eq(field_object(field, 3)->explodes_at, 0);
}
END_TEST

START_TEST(a_stand_gives_no_second_balloon_running)
{
    struct field *field = field_from(
        MEADOW
        "rect = 40 170 60 15\nrect = 90 150 5 50\n[objects]\nweasel = 68 199\nballoons = 70 199\n",
        "");
    run_until_state(field, 0, "ballooning", 1);
    run_until_state(field, 0, "walking", 20);
    for (int tic = 20; tic < 60; tic++) {
        run_to_tic(field, tic);
        ck_assert_str_eq(state_of(field, 0), "walking");
    }
    ck_assert_int_lt(place_of(field, 0).x, 68);
}
END_TEST

START_TEST(a_fan_moves_floaters_and_not_walkers)
{
    struct field *field = field_from(
        MEADOW
        "[objects]\nweasel = 100 60\nweasel = 300 199\nfan = 120 140 left\nfan = 340 199 left\n",
        "");
    run_to_tic(field, 80);
    ck_assert_int_lt(place_of(field, 0).x, 90);
    assert_place(field, 1, 380, 199);
}
END_TEST

START_TEST(a_flame_hurts_most_in_its_middle)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 134 199\nweasel = 120 199\nweasel "
                                            "= 119 199\nflamethrower = 160 199 left\n",
                                     "");
    run_to_tic(field, 1);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(80));
    ck_assert_int_eq(fixed_ceiling(weasel_of(field, 1)->life), 95);
    ck_assert_int_eq(weasel_of(field, 2)->life, fixed_from(100));
}
END_TEST

START_TEST(a_cannon_picks_the_weakest_in_range)
{
    struct field *field = field_from(
        MEADOW
        "[objects]\nweasel = 155 199\nweasel = 255 199 left\nweasel = 10 199\ncannon = 200 199\n",
        "");
    weasel_of(field, 1)->life = fixed_from(60);
    weasel_of(field, 2)->life = fixed_from(10);
    run_to_tic(field, 40);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(100));
    ck_assert_int_eq(weasel_of(field, 1)->life, fixed_from(35));
}
END_TEST

START_TEST(a_miss_does_not_cost_a_cannon_its_next_shot)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 206 199\ncannon = 200 199\n", "");
    run_to_tic(field, 25);
    ck_assert(field->objects[0].pellet.flying);
    actor_put(&weasel_of(field, 0)->actor, (struct point){150, 199});
    run_to_tic(field, 60);
    ck_assert_int_eq(weasel_of(field, 0)->life, fixed_from(75));
}
END_TEST

START_TEST(a_point_blank_pellet_flies_on)
{
    struct field *field = field_from(
        MEADOW "[objects]\nweasel = 9 199\ncannon = 200 199\n[scenery]\ncut = 199 200 3 2\n", "");
    run_to_tic(field, 24);
    actor_put(&weasel_of(field, 0)->actor, (struct point){200, 201});
    weasel_cause(field, weasel_of(field, 0), WEASEL_WAS_CAST);
    run_to_tic(field, 25);
    ck_assert_int_eq(field->objects[0].pellet.dx, FIXED_ONE);
}
END_TEST

START_TEST(a_weight_kills_and_becomes_scenery)
{
    struct field *field =
        field_from(MEADOW "[objects]\nweasel = 90 199\nweasel = 50 199\nweight = 100 140\n", "");
    run_until_state(field, 0, "dying", 12);
    run_to_tic(field, 60);
    ck_assert_ptr_null(field_object(field, 0));
    ck_assert(scenery_added(&field->scenery, ADDITION_WEIGHT, 95, 191));
    ck_assert_int_eq(weasel_of(field, 1)->actor.dir, LEFT);
}
END_TEST

START_TEST(a_held_tool_does_nothing_until_it_is_dropped)
{
    struct field *field = field_from(MEADOW "[objects]\nweasel = 90 199\nmine = 100 199\n",
                                     "1 = grab 101 197\n30 = drop 140 150\n");
    run_to_tic(field, 29);
    assert_place(field, 0, 119, 199);
    run_until_state(field, 0, "flying", 50);
}
END_TEST

START_TEST(tools_are_turned_and_taken_back)
{
    struct field *field = field_from(MEADOW "[objects]\nfan = 100 199\n", "");
    ck_assert_str_eq(give(field, "turn 100 195"), "");
    ck_assert_int_eq(field_object(field, 0)->dir, LEFT);
    ck_assert_str_eq(give(field, "take 100 195"), "");
    ck_assert_str_eq(give(field, "place fan 200 100 left"), "");
    ck_assert_int_eq(field_object(field, 1)->dir, LEFT);
    ck_assert_int_eq(field->state->stock[TOOL_FAN], 0);
}
END_TEST

START_TEST(a_refused_command_says_why_and_changes_nothing)
{
    static const char *const refusals[][2] = {
        {"place fan 9 9", "stock"},     {"place mine 512 9", "outside"},
        {"place mine 9 200", "inside"}, {"grab 100 198", "fixed"},
        {"take 200 198", "nothing"},    {"drop 9 9", "holding nothing"},
        {"shoot 9 9", "reloading"},     {"pet 9 9", "nobody"},
        {"point 9 9", "no cat"}};
    struct field *field =
        field_from(MEADOW "[objects]\nmine = 100 199 fixed\ncannon = 200 199\n[tools]\nmine = 1\n",
                   "1 = shoot 9 9\n");
    run_to_tic(field, 15);
    uint64_t hash = sim_hash(&field->sim);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *refusal = give(field, refusals[i][0]);
        assert_contains(refusal, refusals[i][1]);
        ck_assert_uint_eq(sim_hash(&field->sim), hash);
    }
    run_to_tic(field, 16);
    ck_assert_str_eq(give(field, "shoot 9 9"), "");
}
END_TEST

START_TEST(a_preview_shows_what_awaits_the_next_tic)
{
    const char *level = MEADOW "[tools]\nmine = 1\n";
    struct field *field = field_from(level, "3 = place mine 50 50\n");
    struct field *preview = field_from(level, "");
    run_to_tic(field, 2);
    ck_assert_int_eq(field_preview(preview, &field->sim), 3);
    ck_assert_int_eq(field_object_count(preview), 1);
    ck_assert_int_eq(field_object_count(field), 0);
}
END_TEST

START_TEST(spat_fruit_is_tossed)
{
    struct field *field =
        field_from(MEADOW "[objects]\ntriceratops = 100 199 moss\nfruit = 112 199 plum\n", "");
    run_to_tic(field, 3);
    ck_assert_int_lt(field_object(field, 0)->at.y, 190);
    run_to_tic(field, 20);
    ck_assert_int_eq(field_object(field, 0)->at.y, 199);
    ck_assert_int_eq(field_object(field, 0)->at.x, 119);
}
END_TEST

#define SCENARIOS                                                                                  \
    a_mine_falls_faster_and_is_lost_in_the_water, a_crater_is_round_and_spares_steel,              \
        dynamite_is_lit_by_flame_blast_or_shot, a_stand_gives_no_second_balloon_running,           \
        a_fan_moves_floaters_and_not_walkers, a_flame_hurts_most_in_its_middle,                    \
        a_cannon_picks_the_weakest_in_range, a_weight_kills_and_becomes_scenery,                   \
        a_held_tool_does_nothing_until_it_is_dropped, tools_are_turned_and_taken_back,             \
        a_refused_command_says_why_and_changes_nothing, a_preview_shows_what_awaits_the_next_tic,  \
        spat_fruit_is_tossed

START_TEST(every_edge_fires)
{
    const TTest *scenarios[] = {SCENARIOS};
    assert_every_edge_fired(&object_machine, scenarios, COUNT_OF(scenarios));
}
END_TEST

void add_tests(struct suite *suite)
{
    const TTest *all[] = {SCENARIOS, a_miss_does_not_cost_a_cannon_its_next_shot,
                          a_point_blank_pellet_flies_on, every_edge_fires};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        add_test(suite, all[i]);
}
