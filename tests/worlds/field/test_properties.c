#include <stdlib.h>

#include "history/timeline.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/fields.h"
#include "worlds/field/commands.h"
#include "worlds/field/physics/probe.h"
#include "worlds/field/spatial/nearest.h"

enum { SEEDS = 12, WIDTH = 300, INPUTS = 60, TICS = 700, TEXT_SIZE = 4096 };

static int32_t mirror(int32_t x, int32_t width, bool mirrored)
{
    return mirrored ? WIDTH - x - width : x;
}

/* Rubble between two walls, with walkers and an exit. */
static void write_level(char *text, uint32_t seed, bool mirrored)
{
    text[0] = '\0';
    text_append(text, TEXT_SIZE,
                "[level]\nsize = %d 200\n[scenery]\nrect = 0 150 %d 40 steel\nrect = 0 0 9 150 "
                "steel\nrect = %d 0 9 150 steel\n",
                WIDTH, WIDTH, WIDTH - 9);
    for (int i = 0; i < 25; i++) {
        int32_t width = random_between(&seed, 3, 40);
        int32_t x = random_between(&seed, 10, WIDTH - 50);
        int32_t height = random_between(&seed, 1, i < 4 ? 22 : 5);
        text_append(text, TEXT_SIZE, "rect = %d %d %d %d\n", mirror(x, width, mirrored),
                    150 - height, width, height);
    }
    text_append(text, TEXT_SIZE, "[objects]\nexit = %d 100\n", mirror(WIDTH - 20, 1, mirrored));
    for (int i = 0; i < 8; i++) {
        int32_t x = random_between(&seed, 15, WIDTH - 60);
        text_append(text, TEXT_SIZE, "weasel = %d 120 %s\n", mirror(x, 1, mirrored),
                    facing_names[(i % 2 == 1) != mirrored]);
    }
}

/* One with everything in it, and a player who does things at random. */
static struct field *busy_field(uint32_t seed, struct input inputs[INPUTS])
{
    char text[TEXT_SIZE];
    write_level(text, seed, false);
    text_append(
        text, TEXT_SIZE,
        "cat = 60 100\ntriceratops = 100 100 moss\ntriceratops = 200 100 moss\ntree = 150 140 "
        "apple\nentrance = 30 40\n[level]\nweasels = 12\n[tuning]\nlunches = 1\n[tools]\n");
    for (enum tool tool = 0; tool < TOOL_SHOTGUN; tool++)
        text_append(text, TEXT_SIZE, "%s = 4\n", tool_names[tool]);
    for (int32_t i = 0; i < INPUTS; i++) {
        int32_t choice = random_between(&seed, 0, VERB_POINT_OFF + TOOL_SHOTGUN);
        struct point at = {random_between(&seed, 0, WIDTH), 0};
        at.y = random_between(&seed, 110, 150);
        inputs[i] = (struct input){
            1 + 29 * i,
            choice < TOOL_SHOTGUN
                ? field_command_place((enum tool)choice, at, i % 2 ? LEFT : RIGHT)
                : field_command_at((enum field_verb)max32(VERB_GRAB, choice - TOOL_SHOTGUN), at)};
    }
    struct field *field = field_from(text, "");
    field->sim.inputs = (struct input_span){inputs, INPUTS};
    return field;
}

static uint64_t fresh_hash(const struct level *level, struct input_span inputs, frame_count frame)
{
    struct sim *sim = sim_start(level);
    sim->inputs = inputs;
    sim_run_until(sim, frame);
    uint64_t hash = sim_hash(sim);
    sim_free(sim);
    return hash;
}

/* Reads everything that an onlooker could, at every event. */
static void pry(void *context, const struct sim *sim, const struct event *event)
{
    ++*(size_t *)context;
    if (event->kind == EVENT_TRANSITION)
        sim_hash(sim);
}

START_TEST(observing_changes_nothing)
{
    for (uint32_t seed = 0; seed < SEEDS / 3; seed++) {
        struct input inputs[INPUTS];
        struct field *field = busy_field(seed, inputs);
        size_t events = 0;
        field->sim.observer = &(struct observer){pry, &events};
        run_to_tic(field, TICS);
        ck_assert_uint_gt(events, 10000);
        ck_assert_uint_eq(sim_hash(&field->sim),
                          fresh_hash(field->sim.level, field->sim.inputs, TICS * FRAMES_PER_TIC));
    }
}
END_TEST

START_TEST(any_keyframe_reaches_the_same_end)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct input inputs[INPUTS];
        struct field *field = busy_field(seed, inputs);
        uint64_t end = fresh_hash(field->sim.level, field->sim.inputs, TICS * FRAMES_PER_TIC);
        struct sim *other = sim_start(field->sim.level);
        other->inputs = field->sim.inputs;
        while (field_tic(field) < TICS - 140) {
            run_frames(field, 400);
            sim_copy(other, &field->sim);
            sim_run_until(other, TICS * FRAMES_PER_TIC);
            ck_assert_uint_eq(sim_hash(other), end);
        }
        sim_free(other);
    }
}
END_TEST

START_TEST(a_timeline_always_equals_a_fresh_run)
{
    for (uint32_t seed = 0; seed < SEEDS / 3; seed++) {
        struct input inputs[INPUTS];
        const struct sim *sim = &busy_field(seed, inputs)->sim;
        struct timeline *timeline = timeline_new(sim->level, sim->inputs, 4 * sim->state_size);
        uint32_t generator = seed;
        for (int32_t move = 0; move < 25; move++) {
            frame_count frame = random_between(&generator, 0, TICS * FRAMES_PER_TIC);
            size_t index = (size_t)frame % timeline_inputs(timeline).count;
            if (move % 5 == 1)
                timeline_retime(timeline, index, frame);
            else if (move % 5 == 3)
                timeline_remove(timeline, index);
            else if (move == 24)
                ck_assert(timeline_give(timeline, inputs[index].command));
            else
                timeline_seek(timeline, frame);
            ck_assert_uint_le(timeline_memory(timeline), 4 * sim->state_size);
            ck_assert_uint_eq(
                sim_hash(timeline_sim(timeline)),
                fresh_hash(sim->level, timeline_inputs(timeline), timeline_now(timeline)));
        }
        struct input_span left = timeline_inputs(timeline);
        ck_assert_int_eq(left.items[left.count - 1].frame, timeline_now(timeline) + 1);
        timeline_free(timeline);
    }
}
END_TEST

START_TEST(mirroring_a_level_mirrors_the_walk)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct field *fields[2];
        for (int side = 0; side < 2; side++) {
            char text[TEXT_SIZE];
            write_level(text, seed, side == 1);
            fields[side] = field_from(text, "");
            /* A floater's fraction of a pixel is rounded down on both sides. */
            fields[side]->tuning.umbrella_height = 1000;
        }
        for (int32_t tic = 7; tic < TICS; tic += 7) {
            run_to_tic(fields[0], tic);
            run_to_tic(fields[1], tic);
            for (int32_t id = 0; id < 8; id++) {
                ck_assert_str_eq(state_of(fields[0], id), state_of(fields[1], id));
                if (field_actor(fields[0], id))
                    assert_place(fields[1], id, mirror(place_of(fields[0], id).x, 1, true),
                                 place_of(fields[0], id).y);
            }
        }
    }
}
END_TEST

START_TEST(a_probe_agrees_with_its_pixels_anywhere)
{
    struct field *field = field_from("[level]\nsize = 37 29\n[scenery]\nellipse = -4 -4 20 "
                                     "20\nrect = 36 28 1 1\nhill = 10 20 20 9\n",
                                     "");
    uint32_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        struct box box = {.left = random_between(&seed, -25, 45)};
        box.top = random_between(&seed, -25, 40);
        box.width = random_between(&seed, 1, BITMAP_RUN);
        box.height = random_between(&seed, 1, BITMAP_RUN);
        struct box inside = box_overlap(box, (struct box){0, 0, 37, 29});
        bool any = false;
        for (int32_t y = inside.top; y < inside.top + inside.height; y++)
            for (int32_t x = inside.left; x < inside.left + inside.width; x++)
                any |= field->level->landscape.materials[y * 37 + x] != MATERIAL_NONE;
        if (probe(field, NULL, PROBE_BODY, box) != any)
            ck_abort_msg("the box at %d,%d disagrees", box.left, box.top);
    }
}
END_TEST

START_TEST(a_lineup_finds_the_nearest_and_the_lowest_on_a_tie)
{
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        struct nearest_member members[20];
        struct nearest_set nearest_set = {members, 0};
        int32_t nearest = 0;
        for (int32_t i = 0; i < 20; i++) {
            int32_t x = random_between(&seed, -9, 9);
            nearest_add(&nearest_set, i, (struct point){x, random_between(&seed, -9, 9)});
            if (taxi_distance(members[i].at, (struct point){0}) <
                taxi_distance(members[nearest].at, (struct point){0}))
                nearest = i;
        }
        nearest_sort(&nearest_set);
        ck_assert_int_eq(nearest_find(&nearest_set, (struct point){0}, NULL), nearest);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, observing_changes_nothing);
    add_test(suite, any_keyframe_reaches_the_same_end);
    add_test(suite, a_timeline_always_equals_a_fresh_run);
    add_test(suite, mirroring_a_level_mirrors_the_walk);
    add_test(suite, a_probe_agrees_with_its_pixels_anywhere);
    add_test(suite, a_lineup_finds_the_nearest_and_the_lowest_on_a_tie);
}
