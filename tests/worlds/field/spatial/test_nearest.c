#include "sim/random.h"
#include "support/suite.h"
#include "worlds/field/spatial/nearest.h"

START_TEST(it_finds_the_nearest_and_the_lowest_on_a_tie)
{
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        struct nearest_member members[20];
        struct nearest_set set = {members, 0};
        int32_t nearest = 0;
        for (int32_t i = 0; i < 20; i++) {
            int32_t x = random_between(&seed, -9, 9);
            nearest_add(&set, i, (struct point){x, random_between(&seed, -9, 9)});
            if (taxi_distance(members[i].at, (struct point){0}) <
                taxi_distance(members[nearest].at, (struct point){0}))
                nearest = i;
        }
        nearest_sort(&set);
        ck_assert_int_eq(nearest_find(&set, (struct point){0}, NULL), nearest);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, it_finds_the_nearest_and_the_lowest_on_a_tie);
}
