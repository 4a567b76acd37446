/* A level that brings a weasel into each state, crossed with what then happens to it. */
#include "base/array.h"
#include "support/transitions.h"
#include "worlds/field/weasel/weasel.h"

/* Not the meadow, because some rows set the water. */
#define FLOOR                                                                                      \
    "[level]\nsize = 512 256\n[tools]\nmine = 1\nweight = 1\n[scenery]\nrect = 0 200 500 40\n"
#define CLIFF FLOOR "cut = 99 200 20 40\n"

/* In each of these it is in its state at the end of tic 2, within two pixels of 100,199. It starts
 * higher, so that what waits on the row y = 199 does not meet it in an earlier state. */
#define WALKER FLOOR "[objects]\nweasel = 100 198\n"
#define FALLER FLOOR "[objects]\nweasel = 100 191\n"
#define FLOATER FLOOR "[objects]\nweasel = 100 190\n[tuning]\numbrella-height = 0\n"
#define BALLOONIST WALKER "balloons = 100 199\n"
#define FLYER WALKER "[scenes]\nstart = launch\n"
#define BLOCKER CLIFF "[objects]\nweasel = 100 198\nexit = 60 199\n"
#define BUILDER CLIFF "[objects]\nweasel = 100 198\nexit = 140 199\n"
#define DIGGER WALKER "exit = 100 230\n[scenery]\ncut = 96 215 9 16\n"
/* The wall stops short of the floor, or the weasel would stand on its foot. */
#define EXCAVATOR FLOOR "rect = 78 180 20 19\n[objects]\nweasel = 100 198 left\nexit = 60 199\n"
/* A scene holds it where it starts. */
#define ACTOR FLOOR "[objects]\nweasel = 100 199\n[scenes]\nstart = hatch\n"

#define FLOOD "[level]\nwater = 199\n"
#define SCENE_AREA "[scenes]\narea = 90 199 20 1 hatch\n"
/* It lands on tic 2, and until then is too far off to sway a decision. */
#define FALLING_EXIT "[objects]\nexit = 101 20\n[tuning]\nobject-gravity = 64\n"
#define HARMLESS_MINES "[tuning]\nmine-damage = 0\n"
/* Sunk in the floor, so that the top of its reach is the row y = 199. */
#define LOW_BALLOONS "[objects]\nballoons = 100 203\n"

#define PLACE_MINE "2 = place mine 100 190\n"
#define PLACE_WEIGHT "2 = place weight 104 190\n"

static const struct transition_row rows[] = {
    {"walking", "wall", "walking", WALKER "[scenery]\nrect = 110 150 9 50\n", ""},
    {"walking", "blocker", "walking",
     CLIFF "[objects]\nweasel = 80 199\nweasel = 100 199\nexit = 60 199\n", ""},
    {"walking", "wedged", "walking", WALKER "[scenery]\nrect = 90 180 20 20\n", ""},

    {"walking", "no-ground", "falling", WALKER HARMLESS_MINES, PLACE_MINE},
    {"blocking", "no-ground", "falling", BLOCKER HARMLESS_MINES, PLACE_MINE},
    {"building", "no-ground", "falling", BUILDER HARMLESS_MINES, PLACE_MINE},
    {"digging", "no-ground", "falling", DIGGER HARMLESS_MINES, PLACE_MINE},
    {"excavating", "no-ground", "falling", EXCAVATOR HARMLESS_MINES, PLACE_MINE},

    {"falling", "fell-far", "floating", FLOATER, ""},
    {"falling", "landed", "walking", FALLER, ""},
    {"floating", "landed", "walking", FLOATER, ""},
    {"flying", "landed", "walking", FLYER, ""},

    {"walking", "wrong-way", "blocking", BLOCKER, ""},
    {"walking", "flame-near", "blocking", WALKER "flamethrower = 150 199 left\nexit = 300 199\n",
     ""},
    {"walking", "flame-far", "building", WALKER "flamethrower = 170 199 left\nexit = 300 199\n",
     ""},
    {"walking", "gap", "building", BUILDER, ""},
    {"walking", "call", "building",
     WALKER "exit = 200 175\n[scenery]\nrect = 70 150 6 50\nrect = 120 176 200 24\n", ""},
    {"walking", "exit-below", "digging", DIGGER, ""},
    {"walking", "exit-beyond", "excavating", EXCAVATOR, ""},

    {"blocking", "done", "walking", BLOCKER, ""},
    {"building", "done", "walking", BUILDER, ""},
    {"digging", "done", "walking", WALKER "exit = 108 230\n[scenery]\ncut = 105 215 9 16\n", ""},
    {"excavating", "done", "walking", EXCAVATOR, ""},
    {"building", "no-headroom", "walking", BUILDER "[scenery]\nrect = 90 170 80 4\n", ""},
    {"digging", "steel", "walking", DIGGER "rect = 90 205 20 2 steel\n", ""},
    {"excavating", "steel", "walking", EXCAVATOR "[scenery]\nrect = 78 180 5 20 steel\n", ""},

    {"walking", "balloon", "ballooning", BALLOONIST, ""},
    {"falling", "balloon", "ballooning", FALLER LOW_BALLOONS, ""},
    {"floating", "balloon", "ballooning", FLOATER LOW_BALLOONS, ""},
    {"ballooning", "let-go", "falling", BALLOONIST, ""},
    {"ballooning", "shot", "falling", BALLOONIST, "2 = shoot 100 176\n"},
    {"floating", "shot", "flying", FLOATER, "3 = shoot 100 176\n"},

    {"walking", "thrown", "flying", WALKER, PLACE_MINE},
    {"falling", "thrown", "flying", FALLER, PLACE_MINE},
    {"floating", "thrown", "flying", FLOATER, PLACE_MINE},
    {"ballooning", "thrown", "flying", BALLOONIST, PLACE_MINE},
    {"flying", "thrown", "flying", FLYER, PLACE_MINE},
    {"blocking", "thrown", "flying", BLOCKER, PLACE_MINE},
    {"building", "thrown", "flying", BUILDER, PLACE_MINE},
    {"digging", "thrown", "flying", DIGGER, PLACE_MINE},
    {"excavating", "thrown", "flying", EXCAVATOR, PLACE_MINE},
    {"acting", "thrown", "flying", ACTOR, PLACE_MINE},

    {"walking", "water", "drowning", WALKER FLOOD, ""},
    {"falling", "water", "drowning", FALLER FLOOD, ""},
    {"floating", "water", "drowning", FLOATER FLOOD, ""},
    {"ballooning", "water", "drowning", BALLOONIST FLOOD, ""},
    {"flying", "water", "drowning", FLYER FLOOD, ""},
    {"blocking", "water", "drowning", BLOCKER FLOOD, ""},
    {"building", "water", "drowning", BUILDER FLOOD, ""},
    {"digging", "water", "drowning", DIGGER FLOOD, ""},
    {"excavating", "water", "drowning", EXCAVATOR FLOOD, ""},
    {"acting", "water", "drowning", ACTOR FLOOD, ""},

    {"walking", "no-life", "dying", WALKER, PLACE_WEIGHT},
    {"falling", "no-life", "dying", FALLER, PLACE_WEIGHT},
    {"floating", "no-life", "dying", FLOATER, PLACE_WEIGHT},
    {"ballooning", "no-life", "dying", BALLOONIST, PLACE_WEIGHT},
    {"flying", "no-life", "dying", FLYER, PLACE_WEIGHT},
    {"blocking", "no-life", "dying", BLOCKER, PLACE_WEIGHT},
    {"building", "no-life", "dying", BUILDER, PLACE_WEIGHT},
    {"digging", "no-life", "dying", DIGGER, PLACE_WEIGHT},
    {"excavating", "no-life", "dying", EXCAVATOR, PLACE_WEIGHT},
    {"acting", "no-life", "dying", ACTOR, PLACE_WEIGHT},

    {"walking", "exit", "exiting", WALKER FALLING_EXIT, ""},
    {"falling", "exit", "exiting", FALLER FALLING_EXIT, ""},
    {"floating", "exit", "exiting", FLOATER FALLING_EXIT, ""},
    {"ballooning", "exit", "exiting", BALLOONIST FALLING_EXIT, ""},
    {"flying", "exit", "exiting", FLYER FALLING_EXIT, ""},
    {"blocking", "exit", "exiting", BLOCKER FALLING_EXIT, ""},
    {"building", "exit", "exiting", BUILDER FALLING_EXIT, ""},
    {"digging", "exit", "exiting", DIGGER FALLING_EXIT, ""},
    {"excavating", "exit", "exiting", EXCAVATOR FALLING_EXIT, ""},

    {"walking", "cast", "acting", WALKER SCENE_AREA, ""},
    {"falling", "cast", "acting", FALLER SCENE_AREA, ""},
    {"floating", "cast", "acting", FLOATER SCENE_AREA, ""},
    {"ballooning", "cast", "acting", BALLOONIST SCENE_AREA, ""},
    {"flying", "cast", "acting", FLYER SCENE_AREA, ""},
    {"blocking", "cast", "acting", BLOCKER SCENE_AREA, ""},
    {"building", "cast", "acting", BUILDER SCENE_AREA, ""},
    {"digging", "cast", "acting", DIGGER SCENE_AREA, ""},
    {"excavating", "cast", "acting", EXCAVATOR SCENE_AREA, ""},

    {"acting", "freed", "walking", ACTOR, ""},
};

static void write_scenes(void)
{
    scratch_file("launch.scene", "[scene]\n[cast]\ninitiator = 0 0\n"
                                 "[animation]\nsprite = dust\nsequence = 0\n"
                                 "[actions]\n0 = initiator launch 0 0\n");
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, write_scenes, NULL);
    add_transition_tests(suite, &weasel_machine, rows, COUNT_OF(rows));
}
