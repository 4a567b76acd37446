/* A level that brings a triceratops into each state, crossed with what then happens to it. */
#include "base/array.h"
#include "support/ranches.h"
#include "support/transitions.h"
#include "worlds/field/ranch/triceratops.h"

/* In each of these it is in its state on tic 6, near 100,199. */
#define ROAMER MEADOW "[tools]\nflamethrower = 1\n[objects]\n" MOSS
#define SLOW_MEALS "[tuning]\neat-time = 50\n"
#define EATER ROAMER "fruit = 102 199 apple\n" SLOW_MEALS
#define SPITTER ROAMER "fruit = 102 199 plum\n" SLOW_MEALS
#define FLEER ROAMER "flamethrower = 60 199\n"
/* Both are full after one quick lunch. */
#define FULL ROAMER "fruit = 102 199 apple\n[tuning]\nlunches = 1\neat-time = 1\n[objects]\n"
#define SUITOR FULL "triceratops = 300 199 clay\nfruit = 302 199 berry\n"
#define RUNNER FULL "triceratops = 110 199 clay\nfruit = 112 199 berry\n"

#define AT_HOME TENDED "[home]\ncorner = 40 199\nplot = 340 4 2\n"
#define FAMINE "[level]\nstarve = 1\n"
/* On tic 6 a weasel, far away, starts a scene that needs a triceratops. */
#define SCENE(name) "[objects]\nweasel = 14 199\n[scenes]\narea = 20 190 9 10 " name "\n"

#define GRAB "6 = grab 100 191\n"
#define PLACE_FLAME "6 = place flamethrower 70 199\n"

static const struct transition_row rows[] = {
    {"roaming", "barrier", "roaming", ROAMER "[scenery]\nrect = 130 170 5 30\n", ""},
    {"roaming", "lunch", "eating", EATER, ""},
    {"roaming", "wrong-fruit", "spitting", SPITTER, ""},
    {"eating", "done", "roaming", EATER, ""},
    {"spitting", "done", "roaming", SPITTER, ""},
    {"fleeing", "done", "roaming", FLEER, ""},

    {"roaming", "mate-seen", "courting", SUITOR, ""},
    {"courting", "mate-met", "running", SUITOR, ""},
    {"courting", "mate-lost", "roaming", SUITOR, "6 = grab 300 191\n"},
    {"running", "mate-lost", "roaming", RUNNER, "6 = grab 115 191\n"},
    {"running", "egg", "roaming", RUNNER, ""},

    {"roaming", "startled", "fleeing", ROAMER, PLACE_FLAME},
    {"eating", "startled", "fleeing", EATER, PLACE_FLAME},
    {"spitting", "startled", "fleeing", SPITTER, PLACE_FLAME},
    {"courting", "startled", "fleeing", SUITOR, PLACE_FLAME},
    {"running", "startled", "fleeing", RUNNER, PLACE_FLAME},

    {"roaming", "grabbed", "carried", ROAMER, GRAB},
    {"eating", "grabbed", "carried", EATER, GRAB},
    {"spitting", "grabbed", "carried", SPITTER, GRAB},
    {"courting", "grabbed", "carried", SUITOR, GRAB},
    {"running", "grabbed", "carried", RUNNER, GRAB},
    {"fleeing", "grabbed", "carried", FLEER, GRAB},
    {"roaming", "stabled", "stabled", ROAMER AT_HOME, "6 = stable 0\n"},
    {"eating", "stabled", "stabled", EATER AT_HOME, "6 = stable 0\n"},
    {"spitting", "stabled", "stabled", SPITTER AT_HOME, "6 = stable 0\n"},
    {"courting", "stabled", "stabled", SUITOR AT_HOME, "6 = stable 0\n"},
    {"running", "stabled", "stabled", RUNNER AT_HOME, "6 = stable 0\n"},
    {"fleeing", "stabled", "stabled", FLEER AT_HOME, "6 = stable 0\n"},
    {"stabled", "fetched", "roaming", ROAMER AT_HOME, "6 = stable 0\n7 = fetch 0\n"},
    {"carried", "dropped", "roaming", ROAMER, GRAB "7 = drop 200 190\n"},

    {"roaming", "starved", "dying", ROAMER FAMINE, ""},
    {"eating", "starved", "dying", EATER FAMINE, ""},
    {"spitting", "starved", "dying", SPITTER FAMINE, ""},
    {"fleeing", "starved", "dying", FLEER FAMINE, ""},

    {"roaming", "cast", "acting", ROAMER SCENE("pose"), ""},
    {"eating", "cast", "acting", EATER SCENE("pose"), ""},
    {"spitting", "cast", "acting", SPITTER SCENE("pose"), ""},
    {"courting", "cast", "acting", SUITOR SCENE("pose"), ""},
    {"running", "cast", "acting", RUNNER SCENE("pose"), ""},
    {"fleeing", "cast", "acting", FLEER SCENE("pose"), ""},

    {"acting", "freed", "roaming", ROAMER SCENE("pose"), ""},
    {"acting", "killed", "dying", ROAMER SCENE("kill"), ""},
    {"roaming", "killed", "dying", ROAMER SCENE("launch-and-kill"), ""},
    /* The scene lets it go at once, and kills it fifteen tics later. */
    {"eating", "killed", "dying",
     ROAMER "fruit = 120 199 apple\n" SLOW_MEALS SCENE("free-and-kill"), ""},
    {"spitting", "killed", "dying",
     ROAMER "fruit = 120 199 plum\n" SLOW_MEALS SCENE("free-and-kill"), ""},
    {"fleeing", "killed", "dying", FLEER SCENE("free-and-kill"), ""},
    {"courting", "killed", "dying", SUITOR SCENE("free-and-kill"), ""},
    {"running", "killed", "dying", RUNNER SCENE("free-and-kill"), ""},
    {"carried", "killed", "dying", ROAMER SCENE("free-and-kill"),
     "8 = grab 100 191\n40 = drop 200 190\n"},
};

#define SOLO "[scene]\n[cast]\ntriceratops = 0 0\n[animation]\nsprite = dust\nsequence = 0 1\n"

static void write_scenes(void)
{
    scratch_file("pose.scene", SOLO);
    scratch_file("kill.scene", SOLO "[actions]\n0 = triceratops kill\n");
    scratch_file("free-and-kill.scene", SOLO
                 "frame-time = 0.6\n[actions]\n0 = triceratops launch 0 0\n1 = triceratops kill\n");
    scratch_file("launch-and-kill.scene",
                 SOLO "[actions]\n0 = triceratops launch 0 -2\n1 = triceratops kill\n");
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, write_scenes, NULL);
    add_transition_tests(suite, &triceratops_machine, rows, COUNT_OF(rows));
}
