/* Seeded jumbles: every edge fires, the state stays whole, and the events explain what happens. */
#include <string.h>

#include "base/array.h"
#include "sim/digest.h"
#include "support/burrows.h"
#include "support/suite.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/burrow/machines.h"

enum { JUMBLES = 1500, FEW_JUMBLES = 60, JUMBLE_FRAMES = 200 };

/* For each kind and cause, the states in which it has fired. */
typedef uint32_t firings[MOVER_KIND_COUNT][MOVER_CAUSE_COUNT];

static void note_firing(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    if (event->kind == EVENT_TRANSITION)
        (*(firings *)context)[event->entity->kind][event->transition.edge->cause] |=
            STATE_BIT(event->transition.from);
}

/* A jumble is soon lost, but its rules go on. */
static void run_regardless(struct sim *sim, frame_count last)
{
    while (sim->state->frame < last)
        sim_run_frame(sim);
}

START_TEST(every_edge_fires_from_every_state)
{
    firings fired = {0};
    for (uint32_t seed = 0; seed < JUMBLES; seed++) {
        struct dig dig = dig_at_random(seed);
        dig.sim->observer = &(struct observer){note_firing, .context = &fired};
        run_regardless(dig.sim, JUMBLE_FRAMES / 2);
        dig_free(&dig);
    }
    for (enum mover_kind kind = 0; kind < MOVER_KIND_COUNT; kind++) {
        const struct machine *machine = mover_types[kind]->machine;
        for (size_t i = 0; i < machine->edge_count; i++) {
            const struct edge *edge = &machine->edges[i];
            ck_assert_msg(fired[kind][edge->cause] == edge->from, "%s: %s", mover_types[kind]->name,
                          machine->causes[edge->cause].name);
        }
    }
}
END_TEST

static enum mover_state state_by_definition(const struct mover *mover)
{
    if (mover->length == WALK_LENGTH)
        return MOVER_MOVING;
    return mover->length == SLIDE_LENGTH || mover->owes_slide ? MOVER_SLIDING : MOVER_IDLE;
}

static bool is_whole(const struct burrow *burrow)
{
    int32_t occupied = 0;
    int32_t eggs = 0;
    int32_t keepers = 0;
    for (size_t i = 0; i < burrow_level_area(burrow->level); i++) {
        occupied += burrow->cells[i].occupant != NOBODY;
        eggs += burrow->cells[i].tile == TILE_EGG;
    }
    for (int32_t i = 0; i < burrow->state->mover_count; i++) {
        const struct mover *mover = &burrow->movers[i];
        keepers += mover_is_keeper(mover);
        if (mover->entity.state != (int32_t)state_by_definition(mover) ||
            burrow_occupant(burrow, mover->cell) != mover)
            return false;
    }
    return occupied == burrow->state->mover_count && eggs == burrow->state->eggs &&
           keepers == burrow_keepers_present(burrow);
}

START_TEST(machines_and_counts_agree_with_the_rules)
{
    for (uint32_t seed = 0; seed < JUMBLES / 4; seed++) {
        struct dig dig = dig_at_random(seed);
        while (dig.sim->state->frame < JUMBLE_FRAMES && is_whole(burrow_of(dig.sim)))
            sim_run_frame(dig.sim);
        ck_assert_msg(is_whole(burrow_of(dig.sim)), "seed %u, frame %d", seed,
                      dig.sim->state->frame);
        dig_free(&dig);
    }
}
END_TEST

START_TEST(a_watched_copy_ends_the_same)
{
    for (uint32_t seed = 0; seed < FEW_JUMBLES; seed++) {
        firings fired = {0};
        struct dig plain = dig_at_random(seed);
        struct dig watched = dig_at_random(seed);
        watched.sim->observer = &(struct observer){note_firing, .context = &fired};
        run_regardless(plain.sim, (frame_count)seed);
        sim_copy(watched.sim, plain.sim);
        run_regardless(plain.sim, JUMBLE_FRAMES);
        run_regardless(watched.sim, JUMBLE_FRAMES);
        ck_assert_uint_eq(sim_hash(watched.sim), sim_hash(plain.sim));
        dig_free(&plain);
        dig_free(&watched);
    }
}
END_TEST

static const struct story stories[] = {
    {"..#.", "weasel 1 0 right bouncer; keeper 3 0 up", "", "1.2",
     "going right, the wall at 2,0 does not admit it. [look 2,0 fails] [look 0,0 passes] "
     "[try 0,0 passes] <turned>"},
    {"._", "keeper 0 0 up", "1 hold right; 2 hold none", "3.2",
     "going right, the cell at 2,0 is off the map. [try 2,0 fails] [try 0,0 passes] <bounced-off>"},
    {"..", "keeper 0 0 up; weasel 1 0 left tank", "", "1.2",
     "weasel 1 tested left from 1,0 into its cell. <caught>"},
    {".>>/...", "keeper 0 0 up", "1 hold right; 2 hold down", "3.2",
     "its override was refused, since its momentum was off. [try 2,0 passes] <slid>"},
    {">>/..", "keeper 0 0 up", "1 hold down", "1.1",
     "its override was refused, since it is off the beat, and keys are read only on .2. "
     "[try 1,0 passes] <slid>"},
};

START_TEST(events_explain_a_transition)
{
    const struct story *story = &stories[_i];
    dig_check_story(dig_start(story->map, story->things, story->inputs), story);
}
END_TEST

static void keep_shape(void *context, const struct shape *shape)
{
    *(struct shape *)context = *shape;
}

START_TEST(a_wire_is_sketched_live_while_its_source_is_on)
{
    struct shape shape = {0};
    struct dig dig = dig_start("D../..p", "keeper 2 1 up; wire 2 1 0 0", "");
    burrow_world.debug_shapes(dig.sim, &(struct shape_sink){keep_shape, &shape});
    ck_assert(shape.layer == LAYER_WIRES && !shape.live);
    ck_assert(shape.box.left == 2 && shape.box.width == -2 && shape.box.height == -1);
    sim_run_frame(dig.sim);
    burrow_world.debug_shapes(dig.sim, &(struct shape_sink){keep_shape, &shape});
    ck_assert(shape.live);
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, every_edge_fires_from_every_state);
    add_test(suite, machines_and_counts_agree_with_the_rules);
    add_test(suite, a_watched_copy_ends_the_same);
    add_loop_test(suite, events_explain_a_transition, 0, COUNT_OF(stories));
    add_test(suite, a_wire_is_sketched_live_while_its_source_is_on);
}
