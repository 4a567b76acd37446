/* Small levels for the screens' tests. At 80x24 each is seen whole, at 1:2. */
#ifndef WEASELS_TESTS_UI_LEVELS_H
#define WEASELS_TESTS_UI_LEVELS_H

#define FLAT_FIELD(title, more)                                                                    \
    "[scenery]\nrect = 0 60 160 24\n[level]\nformat = 1\nsize = 160 84\nskills = none\n"           \
    "title = " title "\n" more

/* A flame anywhere between the weasel and the exit wins it, and the cursor starts there. */
#define FLAME_LEVEL                                                                                \
    FLAT_FIELD("Warm welcome",                                                                     \
               "hint = Press {act} to light it.\ngoal = kill 1\npar = 1\n"                         \
               "[objects]\nweasel = 20 59 right\nexit = 140 59\n[tools]\nflamethrower = 2\n")

#define FLAME_SOLUTION "[replay]\nformat = 1\n[input]\n10 = place flamethrower 60 59\n"

#define BALLOON_LEVEL                                                                              \
    FLAT_FIELD("Up", "goal = none\n[objects]\nweasel = 20 59 right\nballoons = 30 59 fixed\n"      \
                     "exit = 150 59\n")

#define CAT_LEVEL                                                                                  \
    FLAT_FIELD("Puss", "goal = none\n[objects]\ncat = 20 59 right\n[tools]\nshotgun = 0\n")

#define RANCH_LEVEL                                                                                \
    FLAT_FIELD("Paddock", "goal = none\n[objects]\ntriceratops = 40 59 right moss\n"               \
                          "fruit = 141 59 apple\n[tools]\nshotgun = 0\n")

#define WIDE_LEVEL                                                                                 \
    "[level]\ntitle = Wide\nsize = 1200 100\ngoal = none\n[scenery]\nrect = 0 60 1200 40\n"        \
    "[objects]\nweasel = 20 59 right\nweasel = 900 59 right\nweasel = 950 59 right\n"

#define BURROW_LEVEL                                                                               \
    "[level]\nkind = burrow\n[map]\nrow = ..o.._.>.\nrow = .#..~..#.\nrow = ....#..GE\n"           \
    "[objects]\nkeeper = 0 0 down\nkeeper = 0 2 down\nblock = 3 1\n"

/* The row of cells that shows the top of the ground. */
enum { GROUND_ROW = 15 };

#endif
