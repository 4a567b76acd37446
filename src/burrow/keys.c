/* The player's commands, and which of the held keys count. */
#include "burrow/rules.h"

enum burrow_verb { VERB_HOLD, VERB_RELEASE, VERB_SWAP, VERB_END };

static const char *const no_keys[] = {"none", NULL};

const struct verb burrow_verbs[] = {
    [VERB_HOLD] = {"hold",
                   {{"DIR", way_names, false},
                    {"DIR", way_names, true},
                    {"DIR", way_names, true},
                    {"DIR", way_names, true}}},
    [VERB_RELEASE] = {"hold", {{"none", no_keys, false}}},
    [VERB_SWAP] = {.name = "swap"},
    [VERB_END] = {0},
};

struct command burrow_hold_command(way_set keys)
{
    if (keys == 0)
        return (struct command){&burrow_verbs[VERB_RELEASE], .argument_count = 1};
    struct command command = {.verb = &burrow_verbs[VERB_HOLD]};
    for (enum way way = 0; way < WAY_COUNT; way++)
        if (ways_have(keys, way))
            command.arguments[command.argument_count++] = (int32_t)way;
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

static way_set keys_named(const struct command *command)
{
    way_set keys = 0;
    if (command->verb == &burrow_verbs[VERB_HOLD])
        for (int32_t i = 0; i < command->argument_count; i++)
            keys |= WAY_BIT(command->arguments[i]);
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

int32_t keys_in_order(const struct burrow *burrow, enum way facing, enum way keys[2])
{
    static const enum way horizontal_first[] = {WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN};
    way_set held = burrow->state->held;
    for (enum way way = 0; way < WAY_COUNT; way++)
        if (ways_have(held, way) && ways_have(held, way_opposite(way)))
            return 0;

    int32_t count = 0;
    if (ways_have(held, facing))
        keys[count++] = facing;
    for (size_t i = 0; i < WAY_COUNT; i++)
        if (horizontal_first[i] != facing && ways_have(held, horizontal_first[i]))
            keys[count++] = horizontal_first[i];
    return count;
}
