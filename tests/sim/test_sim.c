/* Watching, copying, cloning and stepping a simulation. */
#include "base/array.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "sim/digest.h"
#include "support/random_fields.h"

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
        struct input inputs[BUSY_INPUTS];
        struct field *field = busy_field(seed, inputs);
        size_t events = 0;
        field->sim.observer = &(struct observer){pry, .context = &events};
        run_to_tic(field, BUSY_TICS);
        ck_assert_uint_gt(events, 10000);
        ck_assert_uint_eq(sim_hash(&field->sim), fresh_hash(field->sim.level, field->sim.inputs,
                                                            BUSY_TICS * FRAMES_PER_TIC));
    }
}
END_TEST

START_TEST(any_keyframe_reaches_the_same_end)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct input inputs[BUSY_INPUTS];
        struct field *field = busy_field(seed, inputs);
        uint64_t end = fresh_hash(field->sim.level, field->sim.inputs, BUSY_TICS * FRAMES_PER_TIC);
        struct sim *other = sim_start(field->sim.level);
        other->inputs = field->sim.inputs;
        while (field_tic(field) < BUSY_TICS - 140) {
            run_frames(field, 400);
            sim_copy(other, &field->sim);
            sim_run_until(other, BUSY_TICS * FRAMES_PER_TIC);
            ck_assert_uint_eq(sim_hash(other), end);
        }
        sim_free(other);
    }
}
END_TEST

START_TEST(a_clone_goes_on_alike_and_apart)
{
    struct input inputs[BUSY_INPUTS];
    struct field *field = busy_field(1, inputs);
    run_frames(field, 301);
    uint64_t before = sim_hash(&field->sim);
    struct sim *clone = sim_clone(&field->sim);
    ck_assert_ptr_null(clone->observer);
    ck_assert_uint_eq(sim_hash(clone), before);

    sim_run_until(clone, BUSY_TICS * FRAMES_PER_TIC);
    ck_assert_uint_eq(sim_hash(&field->sim), before);
    run_to_tic(field, BUSY_TICS);
    ck_assert_uint_eq(sim_hash(clone), sim_hash(&field->sim));
    sim_free(clone);
}
END_TEST

START_TEST(a_step_takes_the_given_commands_in_place_of_the_inputs)
{
    struct field *field =
        field_from(MEADOW "[tools]\nmine = 5\nfan = 5\n", "1 = place fan 9 9\n2 = place fan 9 9\n");
    const struct command mines[] = {field_command_place(TOOL_MINE, (struct point){50, 9}, RIGHT),
                                    field_command_place(TOOL_MINE, (struct point){90, 9}, RIGHT)};
    sim_step(&field->sim, mines, COUNT_OF(mines));
    ck_assert_int_eq(field->state->sim.frame, clock_frame(1, FRAME_THIRD));
    ck_assert_int_eq(field->state->stock[TOOL_MINE], 3);
    ck_assert_int_eq(field->state->stock[TOOL_FAN], 5);
    run_to_tic(field, 2);
    ck_assert_int_eq(field->state->stock[TOOL_FAN], 4);
}
END_TEST

/* As a search does: each tic, the position is cloned and the clone goes on. */
static struct sim *step_through(const struct level *level, struct input_span inputs)
{
    struct sim *sim = sim_start(level);
    while (!sim_has_ended(sim)) {
        frame_count now = sim->state->frame;
        struct input_span due = inputs_between(inputs, now + 1, now + FRAMES_PER_TIC);
        struct command commands[MOST_STEP_COMMANDS];
        ck_assert_uint_le(due.count, MOST_STEP_COMMANDS);
        for (size_t i = 0; i < due.count; i++)
            commands[i] = due.items[i].command;
        struct sim *clone = sim_clone(sim);
        sim_free(sim);
        sim = clone;
        sim_step(sim, commands, due.count);
    }
    return sim;
}

static const char *const solved_levels[] = {SOURCE_DIR "/levels/fields/01-first-steps.level",
                                            SOURCE_DIR "/levels/burrows/01-down-the-hole.level"};

START_TEST(steps_win_as_the_replay_does)
{
    struct problems problems = {0};
    struct level *level = level_load(solved_levels[_i], &problems);
    struct replay *solution = solution_load(level, solved_levels[_i], &problems);
    struct sim *sim = step_through(level, replay_inputs(solution));
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    ck_assert_uint_eq(sim_hash(sim), fresh_hash(level, replay_inputs(solution), LAST_FRAME));
    sim_free(sim);
    replay_free(solution);
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, observing_changes_nothing);
    add_test(suite, any_keyframe_reaches_the_same_end);
    add_test(suite, a_clone_goes_on_alike_and_apart);
    add_test(suite, a_step_takes_the_given_commands_in_place_of_the_inputs);
    add_loop_test(suite, steps_win_as_the_replay_does, 0, COUNT_OF(solved_levels));
}
