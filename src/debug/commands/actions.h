/* What the debugger's commands do. Each reads its words, and acts only if they are sound. */
#ifndef WEASELS_DEBUG_COMMANDS_ACTIONS_H
#define WEASELS_DEBUG_COMMANDS_ACTIONS_H

#include "debug/engine/debugger_state.h"

/* A complaint left in the words becomes an error that gives the command's usage. */
typedef void command_action(struct debugger *debugger, struct words *words, struct reply *reply);

command_action act_step, act_back, act_goto, act_continue, act_reverse_continue;
command_action act_break, act_watch, act_breaks, act_delete;
command_action act_print, act_probes, act_events, act_hash, act_select;
command_action act_expect;
command_action act_why;
command_action act_history;
command_action act_blame;
command_action act_machine;
command_action act_do, act_inputs, act_shift, act_remove;
command_action act_save, act_shot;
command_action act_load;
command_action act_help, act_quit;

/* The commands that `do` takes in this world, for its help. */
void help_list_verbs(const struct world *world, struct reply *reply);

#endif
