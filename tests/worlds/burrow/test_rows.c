/* The tiles' rows agree with themselves, which the compiler cannot check. */
#include "support/suite.h"
#include "worlds/burrow/state/tile.h"

START_TEST(a_row_is_whole)
{
    const struct tile_type *type = &tile_types[_i];
    ck_assert_int_eq(tile_from_letter((uint8_t)type->letter), _i);
    ck_assert((type->wiring == WIRING_SOURCE) == (type->is_on != NULL));
    ck_assert((type->wiring == WIRING_TARGET) == (type->on_power != NULL));
    /* A wire stays attached to whatever its end turns into. */
    if (type->wiring != WIRING_NONE && type->becomes != TILE_FLOOR)
        ck_assert_int_eq(tile_types[type->becomes].wiring, type->wiring);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_row_is_whole, 0, TILE_COUNT);
}
