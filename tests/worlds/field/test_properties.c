/* Seeded properties of whole fields. */
#include "support/random_fields.h"

START_TEST(mirroring_a_level_mirrors_the_walk)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct field *fields[2];
        for (int side = 0; side < 2; side++) {
            char text[RUBBLE_TEXT_SIZE];
            write_rubble(text, seed, side == 1);
            fields[side] = field_from(text, "");
            /* A floater's fraction of a pixel is rounded down on both sides. */
            fields[side]->tuning.umbrella_height = 1000;
        }
        for (int32_t tic = 7; tic < BUSY_TICS; tic += 7) {
            run_to_tic(fields[0], tic);
            run_to_tic(fields[1], tic);
            for (int32_t id = 0; id < 8; id++) {
                ck_assert_str_eq(state_of(fields[0], id), state_of(fields[1], id));
                if (field_actor(fields[0], id))
                    assert_place(fields[1], id, rubble_mirror(place_of(fields[0], id).x, 1, true),
                                 place_of(fields[0], id).y);
            }
        }
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, mirroring_a_level_mirrors_the_walk);
}
