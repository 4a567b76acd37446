/* The words that could come next among a command's arguments. */
#ifndef WEASELS_DEBUG_COMMANDS_SUGGEST_H
#define WEASELS_DEBUG_COMMANDS_SUGGEST_H

#include "debug/engine/debugger_state.h"
#include "naming/name_list.h"
#include "sim/sim.h"

/* The finished words after a command's name, without their punctuation. */
struct typed_arguments {
    const char *const *words;
    size_t count;
    bool after_dot; /* a field's name comes next */
    bool after_operator;
};

/* Start it zeroed. */
struct suggestions {
    struct name_list names;
    bool are_path_roots; /* which punctuation may have to follow */
};

typedef void command_suggester(struct typed_arguments typed, const struct debugger *debugger,
                               struct suggestions *suggestions);

command_suggester suggest_command_name, suggest_step_unit, suggest_breakpoint, suggest_condition,
    suggest_watch, suggest_machine, suggest_player_command, suggest_later_player_command,
    suggest_state, suggest_mark, suggest_branch;

#endif
