/* A level that brings a scene player into each state, crossed with what then happens to it. */
#include "base/array.h"
#include "support/fields.h"
#include "support/transitions.h"
#include "worlds/field/scene/scene_player.h"

#define DUET MEADOW "[tools]\nweight = 1\n[scenes]\nstart = duet\n[objects]\nweasel = 100 199\n"

/* On tic 5 the scene is playing with the near cat, and still waiting for the far one. */
#define NEAR_CAT "cat = 110 199\n"
#define FAR_CAT "cat = 400 199\n"

#define CRUSH_WEASEL "5 = place weight 100 190\n"

static const struct transition_row rows[] = {
    {"gathering", "in-place", "playing", DUET NEAR_CAT, ""},
    {"gathering", "too-slow", "done", DUET FAR_CAT, ""},
    {"gathering", "no-cast", "done", DUET FAR_CAT, CRUSH_WEASEL},
    {"playing", "no-cast", "done", DUET NEAR_CAT, CRUSH_WEASEL},
    {"playing", "finished", "done", DUET NEAR_CAT, ""},
};

static void write_scenes(void)
{
    scratch_file("duet.scene", "[scene]\n[cast]\ninitiator = 0 0\ncat = 6 0\n"
                               "[animation]\nsprite = dust\nframe-time = 0.5\nsequence = 0 1\n");
}

void add_tests(struct suite *suite)
{
    use_fixture(suite, write_scenes, NULL);
    add_transition_tests(suite, scene_player_type.entity.machine, rows, COUNT_OF(rows));
}
