/* The player's commands, and which of the held keys count. */
#include "worlds/burrow/rules/rules.h"

enum burrow_verb { VERB_HOLD, VERB_RELEASE, VERB_SWAP, VERB_END };

static const char *const no_keys[] = {"none", NULL};

const struct verb burrow_verbs[] = {
    [VERB_HOLD] = {"hold",
                   {{"DIR", .choices = direction_names},
                    {"DIR", .choices = direction_names, .optional = true},
                    {"DIR", .choices = direction_names, .optional = true},
                    {"DIR", .choices = direction_names, .optional = true}}},
    [VERB_RELEASE] = {"hold", {{"none", .choices = no_keys}}},
    [VERB_SWAP] = {.name = "swap"},
    [VERB_END] = {0},
};

struct command burrow_hold_command(direction_set keys)
{
    if (keys == 0)
        return (struct command){&burrow_verbs[VERB_RELEASE], .argument_count = 1};
    struct command command = {.verb = &burrow_verbs[VERB_HOLD]};
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (directions_have(keys, direction))
            command.arguments[command.argument_count++] = (int32_t)direction;
    return command;
}

struct command burrow_swap_command(void)
{
    return (struct command){.verb = &burrow_verbs[VERB_SWAP]};
}

bool burrow_command_is_release(const struct command *command)
{
    return command->verb == &burrow_verbs[VERB_RELEASE];
}

static direction_set keys_named(const struct command *command)
{
    direction_set keys = 0;
    if (command->verb == &burrow_verbs[VERB_HOLD])
        for (int32_t i = 0; i < command->argument_count; i++)
            keys |= DIRECTION_BIT(command->arguments[i]);
    return keys;
}

void keys_input_pass(struct sim *sim)
{
    struct burrow_state *state = burrow_running(sim)->state;
    struct input_span due = sim_take_inputs(sim);
    for (size_t i = 0; i < due.count; i++) {
        if (due.items[i].command.verb == &burrow_verbs[VERB_SWAP])
            state->swap_requested = true;
        else
            state->held = keys_named(&due.items[i].command);
    }
}

int32_t keys_in_order(const struct burrow *burrow, enum direction facing, enum direction keys[2])
{
    static const enum direction horizontal_first[] = {DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP,
                                                      DIRECTION_DOWN};
    direction_set held = burrow->state->held;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (directions_have(held, direction) &&
            directions_have(held, direction_opposite(direction)))
            return 0;

    int32_t count = 0;
    if (directions_have(held, facing))
        keys[count++] = facing;
    for (size_t i = 0; i < DIRECTION_COUNT; i++)
        if (horizontal_first[i] != facing && directions_have(held, horizontal_first[i]))
            keys[count++] = horizontal_first[i];
    return count;
}
