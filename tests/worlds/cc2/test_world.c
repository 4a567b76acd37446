/* What the world tells the debugger: the events that explain a transition, and its overlays. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

enum { STORY_SIZE = 2048 };

/* What actor 0 reports on the last frame run. */
static void tell(void *context, const struct sim *sim, const struct event *event)
{
    char *story = context;
    if (event->kind == EVENT_PHASE_BEGUN && event->phase == sim->world->phases)
        story[0] = '\0';
    if (!event->entity || event->entity->id != 0)
        return;
    if (event->kind == EVENT_FACT)
        text_append(story, STORY_SIZE, "%s. ", event->text);
    if (event->kind == EVENT_TRANSITION)
        text_append(story, STORY_SIZE, "<%s>",
                    cc2_actor_machine.causes[event->transition.edge->cause].name);
}

static const struct {
    const char *map, *things, *inputs, *time, *story;
} stories[] = {
    {"ant+up cleats / canopy @", "", "", "1.2",
     "the edge of the map at 0,0 stops it. the edge of the map at 0,0 stops it. "
     "the cleats at 1,0 stops it. the canopy at 0,1 stops it. the canopy at 0,1 stops it. "
     "<blocked>"},
    {"@ _ thin_walls+l", "", "1 hold right", "3.2",
     "the thin wall at 2,0 stops it. <blocked><rebounded>"},
    {"@ ball+left", "", "", "1.2", "it meets ball 1 at 1,0. <caught>"},
    {"@ ball+left .", "#0 helmet", "", "1.2", "a helmet saves it from ball 1 at 1,0. "},
    {". O @", "", "1 hold left", "1.2", "chip 1 at 2,0 pushes it. <pushed>"},
    {". O @ .", "#1 hook", "1 hold right", "1.2",
     "chip 1 at 2,0 hooks it. chip 1 at 2,0 hooks it. <shoved>"},
    {"@ > > . / . . . .", "", "1 hold right; 4 hold down", "5.2", "<steered>"},
    {"ball+right+trap_closed . @ brown_button", "", "1 hold right", "5.1",
     "<freed>chip 1 at 3,0 presses its button. <sprung>"},
    {"ball+right+clone_machine . @ red_button", "", "1 hold right", "5.1",
     "chip 1 at 3,0 works its machine. <freed><cloned>"},
    {"@ T #", "", "1 hold right", "5.1", "<arrived>no other teleport has a way out. "},
};

START_TEST(events_explain_a_transition)
{
    char story[STORY_SIZE] = "";
    frame_count frame;
    struct dig dig = cc2_dig(stories[_i].map, stories[_i].things, stories[_i].inputs);
    dig.sim->observer = &(struct observer){tell, story};
    ck_assert(clock_parse(stories[_i].time, FRAME_THIRD, &frame));
    sim_run_until(dig.sim, frame);
    ck_assert_str_eq(story, stories[_i].story);
    dig_free(&dig);
}
END_TEST

static void list_shape(void *context, const struct shape *shape)
{
    text_append(context, STORY_SIZE, "[%s %d,%d %+d,%+d]", shape->live ? "live" : "dead",
                shape->box.left, shape->box.top, shape->box.width, shape->box.height);
}

START_TEST(links_and_powered_cells_are_sketched)
{
    char shapes[STORY_SIZE] = "";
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
