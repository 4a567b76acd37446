/* Every edge of both machines fires, from each of its source states. */
#include "base/array.h"
#include "support/cc2_jumbles.h"
#include "support/suite.h"

enum { JUMBLES = 300 };

/* What seldom happens in a jumble. */
static const struct {
    const char *map, *things, *inputs;
} rarities[] = {
    {"chip+bomb ball+trap_closed+bomb melinda+clone_machine+bomb", "", ""},
    {"chip+right ball+trap_closed", "#0 bowling_ball", "1 drop"},
    {"chip+right &", "#0 bowling_ball", "1 drop"},
    {"chip+right melinda+clone_machine", "#0 bowling_ball", "1 drop"},
    {"chip+right . . &", "#0 bowling_ball", "1 drop; 1 swap; 3 hold left"},
    {"fireball+right o @", "", ""},
    {"fireball+right . / . o / . @", "", "1 hold up"},
    {"ball+right brown_button chip+trap_closed / . . .", "", ""},
    {". chip+dynamite melinda+clone_machine / . . .", "", "1 hold left; 2 hold none; 85 hold down"},
    {"ghost+right chip+clone_machine", "", ""},
    {"@ o melinda+clone_machine", "", "1 hold right"},
    /* These two shut their own traps as they leave them, and so are held on other terrain. */
    {"mirror_chip+trap_open ice_block+flame_jet_on ice_block+brown_button . / @ . . .",
     "#1 fire_boots", "1 hold right"},
    {"@ brown_button ice_block+right+trap_closed o ice_block+brown_button . /"
     "blue_tank+right+blue_tank+down+brown_button . # . . . / . . . . . . / . . . fireball+up . .",
     "", "1 hold right; 2 hold none"},
};

/* For each cause, the states in which it has fired. */
struct firings {
    const struct machine *machine;
    uint32_t states[CC2_CAUSE_COUNT];
};

static void note_firing(void *context, const struct sim *sim, const struct event *event)
{
    struct firings *firings = context;
    if (event->kind == EVENT_TRANSITION &&
        sim_type(sim, event->entity)->machine == firings->machine)
        firings->states[event->transition.edge->cause] |= STATE_BIT(event->transition.from);
}

static void watch(struct dig dig, struct firings *firings)
{
    dig.sim->observer = &(struct observer){note_firing, .context = firings};
    while (dig.sim->state->frame < CC2_JUMBLE_FRAMES)
        sim_run_frame(dig.sim);
    dig_free(&dig);
}

START_TEST(every_edge_fires_from_every_state)
{
    const struct machine *machine = _i == 0 ? &cc2_player_machine : &cc2_actor_machine;
    struct firings firings = {.machine = machine};
    for (uint32_t seed = 0; seed < JUMBLES; seed++)
        watch(cc2_jumble(seed), &firings);
    for (size_t i = 0; i < COUNT_OF(rarities); i++)
        watch(cc2_dig(rarities[i].map, rarities[i].things, rarities[i].inputs), &firings);

    for (size_t i = 0; i < machine->edge_count; i++) {
        const struct edge *edge = &machine->edges[i];
        uint32_t missed = edge->from & ~firings.states[edge->cause];
        ck_assert_msg(!missed, "'%s' never fires from %s", machine->causes[edge->cause].name,
                      missed ? machine->states[__builtin_ctz(missed)] : "");
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, every_edge_fires_from_every_state, 0, 2);
}
