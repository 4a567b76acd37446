#include "formats/command_text.h"

#include <assert.h>

#include "formats/worlds.h"

enum { FARTHEST_POINT = 1000000, MOST_VERBS = 32 };

static int32_t parse_argument(struct words *words, const struct parameter *parameter)
{
    if (parameter->choices)
        return words_choice(words, parameter->name, parameter->choices);
    if (parameter->is_count)
        return words_number(words, parameter->name, 0, INT32_MAX);
    return words_number(words, parameter->name, -FARTHEST_POINT, FARTHEST_POINT);
}

static void parse_arguments(struct words *words, const struct verb *verb, struct command *command)
{
    *command = (struct command){.verb = verb};
    for (size_t i = 0; i < MOST_ARGUMENTS && verb->parameters[i].name; i++) {
        const struct parameter *parameter = &verb->parameters[i];
        if (parameter->optional && !words_remain(words))
            break;
        command->arguments[command->argument_count++] = parse_argument(words, parameter);
    }
}

static size_t list_verbs(const struct world *world, const struct verb *verbs[MOST_VERBS])
{
    size_t count = 0;
    for (size_t i = 0; level_readers[i]; i++) {
        if (world && world != level_readers[i]->world)
            continue;
        for (const struct verb *verb = level_readers[i]->world->verbs; verb->name; verb++) {
            assert(count < MOST_VERBS);
            verbs[count++] = verb;
        }
    }
    return count;
}

static void fail_unknown(struct words *words, const struct verb *const *verbs, size_t count)
{
    const char *names[MOST_VERBS + 1] = {0};
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        if (names_find(names, verbs[i]->name) < 0)
            names[listed++] = verbs[i]->name;
    words_choice(words, "the command", names);
}

bool command_parse(struct words *words, const struct world *world, struct command *command)
{
    const struct verb *verbs[MOST_VERBS];
    size_t count = list_verbs(world, verbs);
    const char *start = words->rest;
    char complaint[COMPLAINT_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        words_start(words, start);
        if (!words_accept(words, verbs[i]->name))
            continue;
        parse_arguments(words, verbs[i], command);
        if (words_end(words))
            return true;
        if (!complaint[0])
            text_append(complaint, sizeof complaint, "%s (write", words->complaint);
        else
            text_append(complaint, sizeof complaint, " or");
        text_append(complaint, sizeof complaint, " '%s'", verb_usage(verbs[i]).text);
    }
    words_start(words, start);
    if (complaint[0])
        words_fail(words, "%s)", complaint);
    else
        fail_unknown(words, verbs, count);
    return false;
}
