#include "base/geometry.h"
#include "sim/clock.h"
#include "sim/fixed.h"
#include "sim/random.h"
#include "support/suite.h"

START_TEST(fixed_point_rounds_down_and_mirrors)
{
    ck_assert_int_eq(fixed_floor(-1), -1);
    ck_assert_int_eq(fixed_floor(fixed_from(-3)), -3);
    ck_assert_int_eq(fixed_floor(FIXED_ONE - 1), 0);
    ck_assert_int_eq(fixed_ceiling(1), 1);
    ck_assert_int_eq(fixed_times(-12345, FIXED_RATIO(9, 10)),
                     -fixed_times(12345, FIXED_RATIO(9, 10)));
    ck_assert_int_eq(fixed_length(fixed_from(-3000), fixed_from(4000)), fixed_from(5000));
    ck_assert_int_eq(floor_div(-1, 4), -1);
}
END_TEST

START_TEST(roots_round_down)
{
    for (uint64_t root = 1; root < UINT32_MAX; root = root * 3 + 1) {
        ck_assert_uint_eq(whole_root(root * root), root);
        ck_assert_uint_eq(whole_root(root * root - 1), root - 1);
    }
}
END_TEST

START_TEST(draws_cover_their_range_and_never_change)
{
    uint32_t generator = 1;
    int32_t seen[4] = {0};
    for (int i = 0; i < 400; i++) {
        int32_t draw = random_between(&generator, -1, 2);
        ck_assert(draw >= -1 && draw <= 2);
        seen[draw + 1]++;
    }
    for (int i = 0; i < 4; i++)
        ck_assert_int_gt(seen[i], 70);
    /* Replays depend on the generator: this is MurmurHash3's published finish of 1. */
    ck_assert_uint_eq(random_scramble(1), 0x514E28B7);
}
END_TEST

START_TEST(times_are_read_and_written)
{
    frame_count frame;
    ck_assert_str_eq(clock_format(0).text, "0.2");
    ck_assert(clock_parse("40", FRAME_FIRST, &frame));
    ck_assert_str_eq(clock_format(frame).text, "40.0");
    ck_assert(clock_parse("1.1", FRAME_THIRD, &frame));
    ck_assert_int_eq(frame, 2);
    const char *bad[] = {"", "-1", "4.3", "4.", "4.20", "x", "99999999999999999999"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_msg(!clock_parse(bad[i], FRAME_FIRST, &frame), "%s", bad[i]);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, fixed_point_rounds_down_and_mirrors);
    add_test(suite, roots_round_down);
    add_test(suite, draws_cover_their_range_and_never_change);
    add_test(suite, times_are_read_and_written);
}
