/* The player's commands, and the keys that they put down. */
#include "base/table.h"
#include "worlds/cc2/rules/rules.h"

/* The presses are in the order of enum cc2_action. */
enum cc2_verb {
    VERB_DROP,
    VERB_CYCLE,
    VERB_SWAP,
    VERB_HOLD,
    VERB_HOLD_NONE,
    VERB_KEEP,
    VERB_KEEP_NONE,
    VERB_SEED,
    VERB_END,
};

static const char *const no_keys[] = {"none", NULL};
static const char *const action_names[] = {"drop", "cycle", "swap", NULL};
NAMES_END(action_names, CC2_ACTION_COUNT);

const struct verb cc2_verbs[] = {
    [VERB_DROP] = {.name = "drop"},
    [VERB_CYCLE] = {.name = "cycle"},
    [VERB_SWAP] = {.name = "swap"},
    [VERB_HOLD] = {"hold",
                   {{"DIR", .choices = direction_names},
                    {"DIR", .choices = direction_names, .optional = true},
                    {"DIR", .choices = direction_names, .optional = true},
                    {"DIR", .choices = direction_names, .optional = true}}},
    [VERB_HOLD_NONE] = {"hold", {{"none", .choices = no_keys}}},
    [VERB_KEEP] = {"keep",
                   {{"KEY", .choices = action_names},
                    {"KEY", .choices = action_names, .optional = true},
                    {"KEY", .choices = action_names, .optional = true}}},
    [VERB_KEEP_NONE] = {"keep", {{"none", .choices = no_keys}}},
    [VERB_SEED] = {"seed", {{"DIR", .choices = direction_names}, {"BYTE", .choices = NULL}}},
    [VERB_END] = {0},
};

static struct command command_naming(uint32_t keys, enum cc2_verb some, enum cc2_verb none)
{
    if (keys == 0)
        return (struct command){&cc2_verbs[none], .argument_count = 1};
    struct command command = {.verb = &cc2_verbs[some]};
    for (int32_t key = 0; key < MOST_ARGUMENTS; key++)
        if (keys >> key & 1)
            command.arguments[command.argument_count++] = key;
    return command;
}

static uint32_t keys_named(const struct command *command)
{
    uint32_t keys = 0;
    for (int32_t i = 0; i < command->argument_count; i++)
        keys |= UINT32_C(1) << command->arguments[i];
    return keys;
}

static enum cc2_verb verb_of(const struct command *command)
{
    return (enum cc2_verb)(command->verb - cc2_verbs);
}

struct command cc2_hold_command(direction_set directions)
{
    return command_naming(directions, VERB_HOLD, VERB_HOLD_NONE);
}

struct command cc2_press_command(enum cc2_action action)
{
    return (struct command){.verb = &cc2_verbs[action]};
}

struct command cc2_keep_command(cc2_actions actions)
{
    return command_naming(actions, VERB_KEEP, VERB_KEEP_NONE);
}

struct command cc2_seed_command(struct cc2_seed seed)
{
    return (struct command){
        &cc2_verbs[VERB_SEED], 2, {(int32_t)seed.force_arrow, seed.blob_offset}};
}

bool cc2_command_is_minor(const struct command *command)
{
    enum cc2_verb verb = verb_of(command);
    return verb == VERB_HOLD_NONE || verb == VERB_KEEP_NONE || verb == VERB_SEED;
}

bool cc2_seed_of_command(const struct command *command, struct cc2_seed *seed)
{
    int32_t offset = command->arguments[1];
    if (verb_of(command) != VERB_SEED || offset < 0 || offset > UINT8_MAX)
        return false;
    *seed = (struct cc2_seed){(enum direction)command->arguments[0], offset};
    return true;
}

static void seed(struct cc2 *cc2, const struct input *input)
{
    const char *refusal = NULL;
    if (cc2_now(cc2) > 1)
        refusal = "a seed can only be given on the first frame";
    else if (!cc2_seed_of_command(&input->command, &cc2->state->chance))
        refusal = "a seed is from 0 to 255";
    if (refusal)
        sim_emit(&cc2->sim, &(struct event){EVENT_REFUSAL, .text = refusal, .input = input});
}

static void obey(struct cc2 *cc2, const struct input *input)
{
    struct cc2_state *state = cc2->state;
    enum cc2_verb verb = verb_of(&input->command);
    if (verb == VERB_SEED)
        seed(cc2, input);
    else if (verb == VERB_HOLD || verb == VERB_HOLD_NONE)
        state->held.directions = verb == VERB_HOLD ? keys_named(&input->command) : 0;
    else if (verb == VERB_KEEP || verb == VERB_KEEP_NONE)
        state->held.actions = verb == VERB_KEEP ? keys_named(&input->command) : 0;
    else
        state->pressed |= CC2_ACTION_BIT(verb);
}

void cc2_input_pass(struct sim *sim)
{
    struct cc2 *cc2 = cc2_running(sim);
    struct cc2_state *state = cc2->state;
    struct input_span due = sim_take_inputs(sim);
    for (size_t i = 0; i < due.count; i++)
        obey(cc2, &due.items[i]);
    if (clock_part(cc2_now(cc2)) == FRAME_THIRD) {
        state->last_read = state->held;
        state->last_read.actions |= state->pressed;
        state->done = 0;
    }
}
