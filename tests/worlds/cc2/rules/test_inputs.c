/* The commands that work the keys. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario seeds[] = {
    {"it is taken",
     "@ .", "", "1.0 seed left 7", {"1 force_arrow: left", "1 blob_offset: 7"}},
    {"later it is refused",
     "@ .", "", "1.1 seed left 7", {"1 force_arrow: up", "1 blob_offset: 85"}},
    {"as is more than a byte",
     "@ .", "", "1.0 seed left 256", {"1 force_arrow: up"}},
};
/* clang-format on */
CC2_SCENARIO_TEST(a_seed_is_for_the_first_frame, seeds)

START_TEST(commands_are_spelt_as_in_a_replay)
{
    const struct {
        struct command command;
        const char *text;
        bool is_minor;
    } rows[] = {
        {cc2_hold_command(UP_SIDE | LEFT_SIDE), "hold up left", false},
        {cc2_hold_command(0), "hold none", true},
        {cc2_press_command(CC2_CYCLE), "cycle", false},
        {cc2_keep_command(CC2_ACTION_BIT(CC2_DROP) | CC2_ACTION_BIT(CC2_SWAP)), "keep drop swap",
         false},
        {cc2_keep_command(0), "keep none", true},
        {cc2_seed_command(CC2_USUAL_SEED), "seed up 85", true},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct command_text spelt = command_format(&rows[i].command);
        ck_assert_str_eq(spelt.text, rows[i].text);
        ck_assert(cc2_command_is_minor(&rows[i].command) == rows[i].is_minor);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_seed_is_for_the_first_frame, 0, COUNT_OF(seeds));
    add_test(suite, commands_are_spelt_as_in_a_replay);
}
