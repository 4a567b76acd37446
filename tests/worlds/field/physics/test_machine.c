/* A level that brings an object into each state, crossed with what then happens to it. */
#include "base/array.h"
#include "support/ranches.h"
#include "support/transitions.h"
#include "worlds/field/physics/object_machine.h"

#define RESTING_MINE MEADOW "[objects]\nmine = 100 199\n"
#define FALLING_MINE MEADOW "[objects]\nmine = 100 100\n"
#define TOSSED_PLUM MEADOW "[objects]\nfruit = 112 199 plum\ntriceratops = 100 199 moss\n"

static const struct transition_row rows[] = {
    {"resting", "no-ground", "falling", FALLING_MINE, ""},
    {"resting", "spat-out", "tossed", TOSSED_PLUM, ""},
    {"falling", "landed", "resting", FALLING_MINE, ""},
    {"tossed", "landed", "resting", TOSSED_PLUM, ""},
    {"resting", "grabbed", "held", RESTING_MINE, "2 = grab 100 198\n"},
    {"falling", "grabbed", "held", FALLING_MINE, "2 = grab 100 100\n"},
    {"tossed", "grabbed", "held", TOSSED_PLUM, "2 = grab 108 188\n"},
    {"hanging", "grabbed", "held", HOME "tree = 60 199 apple\n" MOSS, "2 = feed 0\n"},
    {"held", "dropped", "resting", RESTING_MINE, "2 = grab 100 198\n3 = drop 200 199\n"},
};

void add_tests(struct suite *suite)
{
    add_transition_tests(suite, &object_machine, rows, COUNT_OF(rows));
}
