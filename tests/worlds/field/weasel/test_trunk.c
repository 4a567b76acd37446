/* Thin walls and low ceilings, at each distance. */
#include <stdlib.h>

#include "support/fields.h"
#include "text/paths.h"

/* A ledge that ends at x = 59 and has a wall behind it, with an exit far ahead and higher. */
#define LEDGE                                                                                      \
    "[level]\nsize = 200 120\n[scenery]\nrect = 0 80 60 4 steel\nrect = 0 0 2 80 steel\nrect = "   \
    "180 70 20 2 steel\n[objects]\nexit = 190 69\n"

/* The level has a %d and then a %s. */
static struct field *field_of_format(const char *format, int32_t number, const char *material)
{
    char *level = path_format(format, number, material);
    struct field *field = field_from(level, "");
    free(level);
    return field;
}

static const char *material_of(int round)
{
    return round % 2 == 0 ? "steel" : "stone";
}

START_TEST(a_builder_turns_at_a_ceiling_and_walks_back_down)
{
    struct field *field = field_of_format(
        LEDGE "weasel = 40 79\n[level]\nskills = build\n[scenery]\nrect = 30 %d 100 1 %s\n",
        60 + _i / 2, material_of(_i));
    run_until_state(field, 0, "building", 30);
    run_until_state(field, 0, "walking", 80);
    run_to_tic(field, field_tic(field) + 30);
    ck_assert_int_eq(weasel_of(field, 0)->actor.dir, LEFT);
    ck_assert_int_eq(place_of(field, 0).y, 79);
    ck_assert_int_lt(place_of(field, 0).x, 50);
}
END_TEST

static void assert_it_stays_before(struct field *field, int32_t wall)
{
    for (int32_t tic = 1; tic <= 400 && field_actor(field, 0); tic++) {
        run_to_tic(field, tic);
        ck_assert(!field_actor(field, 0) || place_of(field, 0).x <= wall - 3);
    }
}

START_TEST(a_builder_stops_at_a_thin_wall)
{
    assert_it_stays_before(
        field_of_format(
            LEDGE "weasel = 40 79\n[level]\nskills = build\n[scenery]\nrect = %d 0 1 120 %s\n",
            64 + _i, "steel"),
        64 + _i);
}
END_TEST

START_TEST(an_excavator_stops_at_thin_steel)
{
    assert_it_stays_before(field_from(MEADOW "rect = 60 150 1 50 steel\n[objects]\nweasel = 40 "
                                             "199\nexit = 200 199\n[level]\nskills = excavate\n",
                                      ""),
                           60);
}
END_TEST

START_TEST(a_balloon_carries_nobody_through_a_thin_wall)
{
    assert_it_stays_before(
        field_of_format(MEADOW
                        "rect = %d 0 1 200 %s\n[objects]\nweasel = 40 199\nballoons = 58 199\n",
                        60 + _i, "steel"),
        60 + _i);
}
END_TEST

START_TEST(one_that_the_level_wedges_still_gnaws_its_way_out)
{
    struct field *field = field_from(MEADOW "rect = 36 186 9 3\n[objects]\nweasel = 40 199\n", "");
    run_to_tic(field, 1);
    assert_place(field, 0, 40, 199);
    ck_assert(!scenery_solid(&field->scenery, 40, 188));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_builder_turns_at_a_ceiling_and_walks_back_down, 0, 16);
    add_loop_test(suite, a_builder_stops_at_a_thin_wall, 0, 12);
    add_test(suite, an_excavator_stops_at_thin_steel);
    add_loop_test(suite, a_balloon_carries_nobody_through_a_thin_wall, 0, 6);
    add_test(suite, one_that_the_level_wedges_still_gnaws_its_way_out);
}
