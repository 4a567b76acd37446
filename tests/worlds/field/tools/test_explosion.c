#include "support/fields.h"
#include "worlds/field/field_world.h"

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

void add_tests(struct suite *suite)
{
    add_test(suite, a_crater_is_round_and_spares_steel);
}
