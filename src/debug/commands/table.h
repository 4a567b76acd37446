/* The debugger's commands. Help, completion and what a kiosk refuses are all read from here. */
#ifndef WEASELS_DEBUG_COMMANDS_TABLE_H
#define WEASELS_DEBUG_COMMANDS_TABLE_H

#include "debug/commands/actions.h"
#include "debug/commands/suggest.h"

struct debug_command {
    const char *name;      /* NULL ends the table */
    const char *arguments; /* for its usage; may be empty */
    const char *summary;   /* completes "To ..." */
    command_action *action;

    /* The rest are optional. */
    const char *abbreviation;
    const char *brief_arguments; /* for the list of all commands, if `arguments` is too long */
    const char *details;
    void (*world_details)(const struct world *world, struct reply *reply);
    const char *const *first_words; /* for completion, where a list will do */
    command_suggester *suggest;
    bool takes_files; /* its words are file names, kept as typed; a kiosk refuses it */
    bool works_without_run;
};

extern const struct debug_command debug_commands[];

/* NULL, and a complaint, if the next word names none. */
const struct debug_command *debug_command_parse(struct words *words);

#endif
