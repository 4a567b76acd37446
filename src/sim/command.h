/* What a player can do, as data that replays keep. Each world declares its verbs. */
#ifndef WEASELS_SIM_COMMAND_H
#define WEASELS_SIM_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/clock.h"

enum { MOST_ARGUMENTS = 4 };

struct parameter {
    const char *name;           /* "X", "TOOL"; NULL past the last */
    const char *const *choices; /* the argument indexes these; NULL for a number */
    bool optional;
    bool is_count; /* a number that is never negative, and may be larger than any place */
};

/* One form of a command. Forms may share a name: `point X Y` and `point off`. */
struct verb {
    const char *name; /* NULL ends a table */
    struct parameter parameters[MOST_ARGUMENTS];
};

struct command {
    const struct verb *verb; /* a row of its world's table */
    int32_t argument_count;
    int32_t arguments[MOST_ARGUMENTS];
};

struct input {
    frame_count frame; /* from 1 */
    struct command command;
};

/* Inputs in order of time, and within a frame in the order given. */
struct input_span {
    const struct input *items;
    size_t count;
};

/* The frame of the last of them, or 0 if there are none. */
static inline frame_count inputs_last_frame(struct input_span inputs)
{
    return inputs.count ? inputs.items[inputs.count - 1].frame : 0;
}

/* Those from frame `first` to frame `last`, both included. */
struct input_span inputs_between(struct input_span inputs, frame_count first, frame_count last);

bool commands_same(const struct command *a, const struct command *b);

/* How many are alike at the start of both, and at the end. */
size_t inputs_shared_start(struct input_span a, struct input_span b);
size_t inputs_shared_end(struct input_span a, struct input_span b);

bool inputs_begin_with(struct input_span inputs, struct input_span beginning);

/* The first frame on which they differ, or INT32_MAX if they are the same. */
frame_count inputs_parting(struct input_span a, struct input_span b);

struct command_text {
    char text[80];
};

/* "place mine 150 60" */
struct command_text command_format(const struct command *command);

/* "place TOOL X Y [DIR]" */
struct command_text verb_usage(const struct verb *verb);

#endif
