/* A level that brings the cat into each state, crossed with what then happens to it. */
#include "base/array.h"
#include "support/fields.h"
#include "support/transitions.h"
#include "worlds/field/cat/cat.h"

#define CAT MEADOW "[objects]\ncat = 100 199\n"

/* By tic 5 a far dot has it chasing, and a near one shimmying. */
#define FAR_DOT "1 = point 300 195\n"
#define NEAR_DOT "1 = point 135 195\n"

/* On tic 5 these are leaping (with a near dot), falling and cooling. */
#define HASTY_CAT CAT "[tuning]\nshimmy-shortest = 1\nshimmy-longest = 1\n"
#define HIGH_CAT MEADOW "[objects]\ncat = 100 100\n"
#define LANDED_CAT MEADOW "[objects]\ncat = 100 198\n"

/* On tic 5 a weasel, far away, starts a scene that needs a cat. */
#define CAST "[objects]\nweasel = 15 199\n[scenes]\narea = 20 190 9 10 catch\n"
/* On tic 5 a weasel sets off a mine, whose crater reaches under the cat. */
#define CRATER "[objects]\nweasel = 41 199\nmine = 50 199\n[tuning]\nmine-radius = 90\n"

static const struct transition_row rows[] = {
    {"sitting", "lively-dot", "chasing", CAT, FAR_DOT},
    {"chasing", "in-range", "shimmying", CAT, NEAR_DOT},
    {"chasing", "still-dot", "sitting", CAT, FAR_DOT},
    {"chasing", "dot-off", "sitting", CAT, FAR_DOT "5 = point off\n"},
    {"shimmying", "dot-off", "sitting", CAT, NEAR_DOT "5 = point off\n"},
    {"shimmying", "too-far", "chasing", CAT, NEAR_DOT "5 = point 300 195\n"},
    {"shimmying", "too-near", "sitting", CAT, NEAR_DOT "5 = point 105 195\n"},
    {"shimmying", "pounce", "leaping", CAT, NEAR_DOT},
    {"leaping", "leap-over", "falling", HASTY_CAT, NEAR_DOT},
    {"falling", "landed", "cooling", HIGH_CAT, ""},
    {"falling", "water", "cooling", HIGH_CAT "[scenery]\ncut = 80 200 40 40\n", ""},
    {"cooling", "cooled", "sitting", LANDED_CAT, ""},

    {"sitting", "no-ground", "falling", CAT CRATER, ""},
    {"chasing", "no-ground", "falling", CAT CRATER, FAR_DOT},
    {"shimmying", "no-ground", "falling", CAT CRATER, NEAR_DOT},
    {"cooling", "no-ground", "falling", LANDED_CAT CRATER, ""},

    {"sitting", "cast", "acting", CAT CAST, ""},
    {"chasing", "cast", "acting", CAT CAST, FAR_DOT},
    {"shimmying", "cast", "acting", CAT CAST, NEAR_DOT},
    {"leaping", "cast", "acting", HASTY_CAT CAST, NEAR_DOT},
    {"falling", "cast", "acting", HIGH_CAT CAST, ""},
    {"cooling", "cast", "acting", LANDED_CAT CAST, ""},

    {"acting", "freed", "falling", CAT CAST, ""},
};

void add_tests(struct suite *suite)
{
    add_transition_tests(suite, &cat_machine, rows, COUNT_OF(rows));
}
