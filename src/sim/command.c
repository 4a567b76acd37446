#include "sim/command.h"

#include <inttypes.h>
#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

static size_t count_before(struct input_span inputs, frame_count frame)
{
    size_t low = 0;
    size_t high = inputs.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (inputs.items[middle].frame < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct input_span inputs_between(struct input_span inputs, frame_count first, frame_count last)
{
    if (inputs.count == 0 || last < first)
        return (struct input_span){inputs.items, 0};
    size_t skipped = count_before(inputs, first);
    return (struct input_span){inputs.items + skipped, count_before(inputs, last + 1) - skipped};
}

bool commands_same(const struct command *a, const struct command *b)
{
    return a->verb == b->verb && a->argument_count == b->argument_count &&
           memcmp(a->arguments, b->arguments, (size_t)a->argument_count * sizeof *a->arguments) ==
               0;
}

static bool inputs_same(const struct input *a, const struct input *b)
{
    return a->frame == b->frame && commands_same(&a->command, &b->command);
}

size_t inputs_shared_start(struct input_span a, struct input_span b)
{
    size_t count = 0;
    while (count < a.count && count < b.count && inputs_same(&a.items[count], &b.items[count]))
        count++;
    return count;
}

size_t inputs_shared_end(struct input_span a, struct input_span b)
{
    size_t count = 0;
    while (count < a.count && count < b.count &&
           inputs_same(&a.items[a.count - 1 - count], &b.items[b.count - 1 - count]))
        count++;
    return count;
}

bool inputs_begin_with(struct input_span inputs, struct input_span beginning)
{
    return inputs_shared_start(inputs, beginning) == beginning.count;
}

frame_count inputs_parting(struct input_span a, struct input_span b)
{
    size_t shared = inputs_shared_start(a, b);
    return min32(shared < a.count ? a.items[shared].frame : INT32_MAX,
                 shared < b.count ? b.items[shared].frame : INT32_MAX);
}

struct command_text command_format(const struct command *command)
{
    struct command_text line = {""};
    text_append(line.text, sizeof line.text, "%s", command->verb->name);
    for (int32_t i = 0; i < command->argument_count; i++) {
        const char *const *choices = command->verb->parameters[i].choices;
        if (choices)
            text_append(line.text, sizeof line.text, " %s", choices[command->arguments[i]]);
        else
            text_append(line.text, sizeof line.text, " %" PRId32, command->arguments[i]);
    }
    return line;
}

struct command_text verb_usage(const struct verb *verb)
{
    struct command_text line = {""};
    text_append(line.text, sizeof line.text, "%s", verb->name);
    for (size_t i = 0; i < MOST_ARGUMENTS && verb->parameters[i].name; i++)
        text_append(line.text, sizeof line.text, verb->parameters[i].optional ? " [%s]" : " %s",
                    verb->parameters[i].name);
    return line;
}
