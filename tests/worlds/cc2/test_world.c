/* What the world tells the debugger: the events that explain a transition, and its overlays. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

enum { LIST_SIZE = 256 };

static const struct story stories[] = {
    {"ant+up cleats / canopy @", "", "", "1.2",
     "[look -1,0 fails: edge] [look 0,-1 fails: edge] [look 1,0 fails: cleats] "
     "[look 0,1 fails: canopy] [try 0,1 fails: canopy] <blocked>"},
    {"chip+trap_closed .", "", "1 hold right", "1.2",
     "[key 1,0 fails: trap_closed] [try 1,0 fails: trap_closed] <blocked>"},
    {"@ no_sign+cleats / # .", "#0 cleats", "1 hold right down", "1.2",
     "[key 0,1 fails: wall] [key 1,0 fails: no_sign] [try 1,0 fails: no_sign] <blocked>"},
    {"@ _ thin_walls+l", "", "1 hold right", "3.2",
     "[try 2,0 fails: thin_walls] <blocked>[try 0,0 passes] <rebounded>"},
    {"@ ball+left", "", "", "1.2", "it meets ball 1 at 1,0. <caught>"},
    {"@ ball+left .", "#0 helmet", "", "1.2", "a helmet saves it from ball 1 at 1,0. "},
    {". O @", "", "1 hold left", "1.2",
     "chip 1 at 2,0 pushes it. [push 0,0 passes] [try 0,0 passes] <pushed>"},
    {". O @ .", "#1 hook", "1 hold right", "1.2",
     "chip 1 at 2,0 hooks it. chip 1 at 2,0 hooks it. [try 2,0 passes] <shoved>"},
    {"@ > > . / . . . .", "", "1 hold right; 4 hold down", "5.2",
     "[key 2,1 passes] [try 2,1 passes] <steered>"},
    {"ball+right+trap_closed . @ brown_button", "", "1 hold right", "5.1",
     "<freed>chip 1 at 3,0 presses its button. [try 1,0 passes] <sprung>"},
    {"ball+right+clone_machine . @ red_button", "", "1 hold right", "5.1",
     "chip 1 at 3,0 works its machine. <freed>[clone 1,0 passes] [try 1,0 passes] <cloned>"},
    {"@ T #", "", "1 hold right", "5.1", "<arrived>no other teleport has a way out. "},
};

START_TEST(events_explain_a_transition)
{
    const struct story *story = &stories[_i];
    dig_check_story(cc2_dig(story->map, story->things, story->inputs), story);
}
END_TEST

static void list_shape(void *context, const struct shape *shape)
{
    text_append(context, LIST_SIZE, "[%s %d,%d %+d,%+d]", shape->live ? "live" : "dead",
                shape->box.left, shape->box.top, shape->box.width, shape->box.height);
}

START_TEST(links_and_powered_cells_are_sketched)
{
    char shapes[LIST_SIZE] = "";
    struct dig dig =
        cc2_dig("trap_open chip+brown_button brown_button / . switch_on+wires+d -", "", "");
    sim_run_frame(dig.sim);
    dig.sim->world->debug_shapes(dig.sim, &(struct shape_sink){list_shape, shapes});
    ck_assert_str_eq(shapes, "[live 1,0 -1,+0][dead 2,0 -2,+0][live 1,1 +1,+1]");
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, events_explain_a_transition, 0, COUNT_OF(stories));
    add_test(suite, links_and_powered_cells_are_sketched);
}
