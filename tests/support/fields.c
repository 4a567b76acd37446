#include "support/fields.h"

#include <stdlib.h>

#include "formats/command_text.h"
#include "formats/level_file.h"
#include "formats/replay_file.h"
#include "text/paths.h"
#include "worlds/field/commands.h"
#include "worlds/field/field_world.h"

enum { MOST_FIELDS = 512 };

static struct {
    struct level *level;
    struct replay *replay;
    struct sim *sim;
} made[MOST_FIELDS];
static size_t made_count;

/* A field is watched, so that the code that only reports runs too. */
static void ignore_event(void *context, const struct sim *sim, const struct event *event)
{
    (void)context, (void)sim, (void)event;
}

struct field *field_from(const char *level, const char *inputs)
{
    static const struct observer observer = {ignore_event, .context = NULL};
    struct problems problems = {0};
    char *replay = path_format("[replay]\n[input]\n%s", inputs);
    ck_assert_uint_lt(made_count, MOST_FIELDS);
    size_t i = made_count++;
    made[i].level = level_parse(scratch_path("test.level"), level, strlen(level), &problems);
    made[i].replay = replay_parse("test.replay", replay, strlen(replay), &field_world, &problems);
    free(replay);
    ck_assert_msg(problems.count == 0, "%s", problems_first(&problems));
    made[i].sim = sim_start(made[i].level);
    made[i].sim->inputs = replay_inputs(made[i].replay);
    made[i].sim->observer = &observer;
    return (struct field *)made[i].sim;
}

void run_frames(struct field *field, int32_t frames)
{
    for (int32_t i = 0; i < frames; i++)
        sim_run_frame(&field->sim);
}

void run_to_tic(struct field *field, int32_t tic)
{
    run_frames(field, clock_frame(tic, FRAME_THIRD) - field->state->sim.frame);
}

frame_count run_until_state(struct field *field, int32_t actor, const char *state, int32_t by_tic)
{
    while (strcmp(state_of(field, actor), state) != 0 &&
           field->state->sim.frame < clock_frame(by_tic, FRAME_THIRD))
        run_frames(field, 1);
    ck_assert_str_eq(state_of(field, actor), state);
    return field->state->sim.frame;
}

const char *give(struct field *field, const char *command)
{
    struct words words;
    struct command parsed;
    words_start(&words, command);
    ck_assert_msg(command_parse(&words, &field_world, &parsed), "%s", words.complaint);
    const char *refusal = field_carry_out(field, &parsed, field_tic(field));
    return refusal ? refusal : "";
}

const char *state_of(const struct field *field, int32_t actor)
{
    const struct entity *entity = sim_find(&field->sim, FAMILY_ACTOR, actor);
    return entity ? sim_type(&field->sim, entity)->machine->states[entity->state] : "gone";
}

struct point place_of(const struct field *field, int32_t actor)
{
    ck_assert_ptr_nonnull(field_actor(field, actor));
    return actor_at(&field_actor(field, actor)->actor);
}

struct weasel *weasel_of(const struct field *field, int32_t actor)
{
    ck_assert_ptr_nonnull(field_actor(field, actor));
    return &field_actor(field, actor)->weasel;
}
