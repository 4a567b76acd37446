/* The debugger's commands. Each reads its words, and acts only if they are sound. */
#ifndef WEASELS_DEBUG_COMMANDS_H
#define WEASELS_DEBUG_COMMANDS_H

#include "debug/debugger.h"

/* A complaint left in the words becomes an error that gives the command's usage. */
typedef void command_action(struct debugger *debugger, struct words *words, struct reply *reply);

enum command_trait {
    WITHOUT_RUN = 1, /* it works before a level is loaded */
    WITH_FILES = 2,  /* its words are file names, so a kiosk refuses it */
};

struct debug_command {
    const char *name; /* NULL ends the table */
    const char *arguments;
    const char *summary;
    const char *details; /* or NULL */
    command_action *action;
    uint32_t traits;
    const char *abbreviation; /* or NULL */
};

extern const struct debug_command debug_commands[];
extern const char *const step_unit_names[];

/* NULL, and a complaint, if the next word names none. */
const struct debug_command *debug_command_parse(struct words *words);

command_action act_step, act_back, act_goto, act_continue, act_reverse_continue;
command_action act_break, act_watch, act_breaks, act_delete;
command_action act_print, act_probes, act_events, act_hash, act_expect, act_select, act_machine;
command_action act_why, act_history, act_blame;
command_action act_do, act_inputs, act_shift, act_remove;
command_action act_save, act_shot, act_load;

void journey_advance(struct debugger *debugger, struct reply *reply);
void journey_interrupt(struct debugger *debugger, struct reply *reply);

/* Adds the subject's `why` to the reply. False if there has never been such an entity. */
bool explain(struct debugger *debugger, struct subject subject, struct reply *reply);

json_t *time_to_json(frame_count frame);
json_t *probe_to_json(const struct happening *happening, const struct world *world);

#endif
