/* Seeking and editing a run. */
#include "history/timeline.h"
#include "sim/digest.h"
#include "sim/random.h"
#include "support/random_fields.h"

static struct timeline *timeline_of(const char *inputs)
{
    const struct sim *sim =
        &field_from(
             MEADOW
             "[level]\ngoal = kill 1\ntime = 40\n[objects]\nweasel = 9 199\n[tools]\nmine = 9\n",
             inputs)
             ->sim;
    return timeline_new(sim->level, sim->inputs, HISTORY_BUDGET);
}

static struct command mine_at(int32_t x)
{
    return field_command_place(TOOL_MINE, (struct point){x, 9}, RIGHT);
}

/* Each input as its frame and its mine's x. */
static void assert_inputs(const struct timeline *timeline, const char *wanted)
{
    char text[200] = "";
    struct input_span inputs = timeline_inputs(timeline);
    for (size_t i = 0; i < inputs.count; i++)
        text_append(text, sizeof text, "%d:%d ", inputs.items[i].frame,
                    field_order_of(&inputs.items[i].command).at.x);
    ck_assert_str_eq(text, wanted);
}

START_TEST(a_seek_stays_between_the_start_and_the_end)
{
    struct timeline *timeline = timeline_of("");
    timeline_seek(timeline, LAST_FRAME);
    const struct sim *sim = timeline_sim(timeline);
    ck_assert_int_eq(sim->state->outcome, OUTCOME_WON);
    ck_assert_int_eq(timeline_now(timeline), sim->state->ended_at);
    timeline_seek(timeline, -5);
    ck_assert_int_eq(timeline_now(timeline), 0);
    ck_assert_int_eq(sim->state->outcome, OUTCOME_PLAYING);
    timeline_free(timeline);
}
END_TEST

START_TEST(giving_a_command_drops_the_later_ones)
{
    struct timeline *timeline = timeline_of("1 = place mine 301 9\n50 = place mine 302 9\n");
    timeline_seek(timeline, 30);
    ck_assert(timeline_give(timeline, mine_at(303)));
    ck_assert(timeline_give(timeline, mine_at(304)));
    assert_inputs(timeline, "1:301 31:303 31:304 ");
    ck_assert_int_eq(timeline_now(timeline), 30);
    timeline_free(timeline);
}
END_TEST

START_TEST(edits_keep_the_inputs_in_order_and_count_as_editions)
{
    struct timeline *timeline = timeline_of("1 = place mine 301 9\n5 = place mine 302 9\n");
    timeline_insert(timeline, (struct input){1, mine_at(303)});
    assert_inputs(timeline, "1:301 1:303 13:302 ");
    const struct input later[] = {{1, mine_at(303)}, {13, mine_at(302)}, {13, mine_at(301)}};
    ck_assert(timeline_replace(timeline, (struct input_span){later, 3}));
    assert_inputs(timeline, "1:303 13:302 13:301 ");
    timeline_remove(timeline, 1);
    timeline_cut(timeline, 12);
    assert_inputs(timeline, "1:303 ");
    ck_assert_uint_eq(timeline_edition(timeline), 4);

    ck_assert(timeline_replace(timeline, (struct input_span){later, 1}));
    timeline_cut(timeline, 1);
    timeline_seek(timeline, 99);
    ck_assert_uint_eq(timeline_edition(timeline), 4);
    timeline_free(timeline);
}
END_TEST

START_TEST(an_edit_to_the_past_changes_the_present)
{
    struct timeline *timeline = timeline_of("");
    const struct field *field = field_of(timeline_sim(timeline));
    timeline_seek(timeline, 600);
    timeline_insert(timeline, (struct input){1, mine_at(400)});
    ck_assert_int_eq(timeline_now(timeline), 600);
    ck_assert_int_eq(field->state->stock[TOOL_MINE], 8);
    timeline_remove(timeline, 0);
    ck_assert_int_eq(field->state->stock[TOOL_MINE], 9);
    timeline_free(timeline);
}
END_TEST

START_TEST(a_timeline_always_equals_a_fresh_run)
{
    for (uint32_t seed = 0; seed < SEEDS / 3; seed++) {
        struct input inputs[BUSY_INPUTS];
        const struct sim *sim = &busy_field(seed, inputs)->sim;
        struct timeline *timeline = timeline_new(sim->level, sim->inputs, 4 * sim->state_size);
        uint32_t generator = seed;
        for (int32_t move = 0; move < 25; move++) {
            frame_count frame = random_between(&generator, 0, BUSY_TICS * FRAMES_PER_TIC);
            size_t index = (size_t)frame % timeline_inputs(timeline).count;
            if (move % 5 == 1)
                ck_assert(timeline_replace(
                    timeline, (struct input_span){inputs + index / 2, BUSY_INPUTS - index / 2}));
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

void add_tests(struct suite *suite)
{
    add_test(suite, a_seek_stays_between_the_start_and_the_end);
    add_test(suite, giving_a_command_drops_the_later_ones);
    add_test(suite, edits_keep_the_inputs_in_order_and_count_as_editions);
    add_test(suite, an_edit_to_the_past_changes_the_present);
    add_test(suite, a_timeline_always_equals_a_fresh_run);
}
