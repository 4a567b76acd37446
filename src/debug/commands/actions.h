/* What the debugger's commands do. Each reads its words, and acts only if they are sound. */
#ifndef WEASELS_DEBUG_COMMANDS_ACTIONS_H
#define WEASELS_DEBUG_COMMANDS_ACTIONS_H

#include "debug/engine/debugger_state.h"

/* A complaint left in the words becomes an error that gives the command's usage. */
typedef void command_action(struct debugger *debugger, struct words *words, struct reply *reply);

command_action act_step, act_back, act_goto, act_continue, act_reverse_continue;
command_action act_break, act_tbreak, act_watch, act_breaks, act_delete;
command_action act_disable, act_enable, act_ignore;
command_action act_print, act_probes, act_events, act_hash, act_select;
command_action act_display, act_undisplay;
command_action act_list;
command_action act_expect;
command_action act_why;
command_action act_whynot;
command_action act_history;
command_action act_route;
command_action act_blame;
command_action act_machine;
command_action act_inputs, act_do, act_insert, act_change, act_shift, act_remove;
command_action act_undo, act_redo, act_result;
command_action act_mark, act_marks;
command_action act_branch, act_switch, act_branches, act_ghost;
command_action act_save, act_shot;
command_action act_load;
command_action act_source;
command_action act_help, act_quit;

/* What `list` takes. */
extern const char *const family_plurals[];

/* The commands that `do` takes in this world, for its help. */
void help_list_verbs(const struct world *world, struct reply *reply);

#endif
