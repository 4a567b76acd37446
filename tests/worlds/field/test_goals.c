#include "support/fields.h"
#include "worlds/field/goal.h"

static struct field *ended(const char *level, enum outcome outcome, int32_t tic)
{
    struct field *field = field_from(level, "");
    sim_run_until(&field->sim, clock_frame(1000, FRAME_THIRD));
    ck_assert_str_eq(outcome_names[field->state->sim.outcome], outcome_names[outcome]);
    ck_assert_int_eq(field_tic(field), tic);
    return field;
}

START_TEST(kill_is_lost_as_soon_as_too_few_are_left)
{
    struct field *field = ended(MEADOW "[level]\ngoal = kill 2\nweasels = 3\ninterval = "
                                       "10\n[objects]\nentrance = 90 199\nexit = 100 199\n",
                                OUTCOME_LOST, 29);
    assert_contains(field_verdict(&field->sim), "too few");
    ck_assert_int_eq(field_escapes_allowed(field), 0);
    ck_assert_int_eq(field_weasels_alive(field), 0);
}
END_TEST

START_TEST(time_loses_a_kill_and_wins_a_survive)
{
    ended(MEADOW "[level]\ngoal = kill 1\ntime = 2\n[objects]\nweasel = 9 199\n", OUTCOME_LOST, 50);
    ended(MEADOW "[level]\ngoal = survive\ntime = 2\n[objects]\nweasel = 9 199\n", OUTCOME_WON, 50);
    ended(MEADOW "[level]\ngoal = kill 0\ntime = 2\n", OUTCOME_WON, 1);
    ended(MEADOW "[level]\ngoal = none\ntime = 2\n", OUTCOME_PLAYING, 1000);
}
END_TEST

START_TEST(winning_and_losing_on_one_tic_is_a_win)
{
    ended(MEADOW "[level]\ngoal = survive\ntime = 2\n[objects]\nweasel = 9 199\nexit = 59 199\n",
          OUTCOME_LOST, 49);
    ended(MEADOW "[level]\ngoal = survive\ntime = 2\n[objects]\nweasel = 9 199\nexit = 60 199\n",
          OUTCOME_WON, 50);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, kill_is_lost_as_soon_as_too_few_are_left);
    add_test(suite, time_loses_a_kill_and_wins_a_survive);
    add_test(suite, winning_and_losing_on_one_tic_is_a_win);
}
