#include "debug/commands/table.h"

static const char step_details[] =
    "UNIT is probe, phase, frame, tic, transition or ending (an actor's death or escape). With "
    "'actor ID', only that actor's probes, transitions or ending count.";
static const char condition_details[] =
    "COND is PATH OP VALUE, joined by 'and' or 'or'; OP is one of == != < <= > >=. For example: "
    "actor[0].x >= 70 and actor[1] == gone";
static const char path_details[] =
    "PATH is actor[ID], object[ID], scene[ID] or world, each with an optional .FIELD; "
    "pixel[X,Y] or cell[X,Y]; or outcome, tic, frame or phase.";
static const char file_details[] =
    "Put a name that has spaces in quotes. Within %\"...\", %0a is a "
    "newline, %22 a quote, and so on for any byte.";
static const char subject_details[] = "ID is an actor's number, or 'object N' or 'scene N'. "
                                      "Without it, the selected one is meant.";

/* In the order of `help`. */
const struct debug_command debug_commands[] = {
    {"step", "UNIT [N] [actor ID]", "run on by N units", .action = act_step, .abbreviation = "s",
     .details = step_details, .suggest = suggest_step_unit},
    {"back", "UNIT [N] [actor ID]", "go back by N units", .action = act_back,
     .details = step_details, .suggest = suggest_step_unit},
    {"goto", "TIME", "seek, either way", .action = act_goto,
     .details = "TIME is T, for after tic T, or T.F, for after its frame F (0, 1 or 2)."},
    {"continue", "", "run to the next hit or the level's end", .action = act_continue,
     .abbreviation = "c"},
    {"reverse-continue", "", "go back to the previous hit or the start",
     .action = act_reverse_continue, .abbreviation = "rc"},
    {"break", "state|probe|phase NAME [actor ID] [if COND], or break if COND", "set a breakpoint",
     .action = act_break, .abbreviation = "b", .brief_arguments = "WHAT",
     .details = condition_details, .suggest = suggest_breakpoint},
    {"watch", "PATH", "stop when a value changes", .action = act_watch, .details = path_details,
     .suggest = suggest_condition},
    {"breaks", "", "list the breakpoints and watches", .action = act_breaks},
    {"delete", "N|all", "delete a breakpoint or watch", .action = act_delete},
    {"print", "PATH", "show a value or a whole record", .action = act_print, .abbreviation = "p",
     .details = path_details, .suggest = suggest_condition},
    {"probes", "[ID]", "list this tic's probes so far", .action = act_probes},
    {"events", "[ID]", "list all that has happened in this tic", .action = act_events},
    {"why", "[ID]", "explain the last transition", .action = act_why, .details = subject_details},
    {"history", "[ID]", "list all transitions so far", .action = act_history,
     .details = subject_details},
    {"blame", "X Y", "say who last changed a pixel or cell", .action = act_blame},
    {"machine", "KIND [dot]", "draw a state machine, or write it for Graphviz",
     .action = act_machine, .suggest = suggest_machine},
    {"select", "ID", "choose whom the panes and a bare 'why' are about", .action = act_select},
    {"do", "COMMAND", "give a player's command, and drop later inputs", .action = act_do,
     .details = "COMMAND is spelt as in a replay, and is given on the next frame. It replaces "
                "any that were given there before the last move.",
     .world_details = help_list_verbs, .suggest = suggest_player_command},
    {"inputs", "", "list the run's inputs, numbered from 1", .action = act_inputs},
    {"shift", "N DELTA", "retime an input", .action = act_shift,
     .details =
         "DELTA is in tics, and negative for earlier. T.F adds F frames, so 0.1 is one frame."},
    {"remove", "N", "delete an input", .action = act_remove},
    {"hash", "", "show a digest of the whole state", .action = act_hash},
    {"save", "FILE", "write the run as a replay, or into a .c2m", .action = act_save,
     .details = file_details, .takes_files = true},
    {"shot", "FILE.png", "write the picture with its overlays", .action = act_shot,
     .details = file_details, .takes_files = true},
    {"load", "LEVEL [REPLAY|--solution]", "start on another level", .action = act_load,
     .details = file_details, .takes_files = true, .works_without_run = true},
    {"expect", "COND", "check that a condition holds", .action = act_expect,
     .details = condition_details, .suggest = suggest_condition},
    {"help", "[COMMAND]", "list the commands, or explain one", .action = act_help,
     .suggest = suggest_command_name, .works_without_run = true},
    {"quit", "", "leave", .action = act_quit, .abbreviation = "q", .works_without_run = true},
    {0},
};

const struct debug_command *debug_command_parse(struct words *words)
{
    const char *word = words_word(words, "the command");
    struct name_list names = {0};
    for (const struct debug_command *command = debug_commands; command->name; command++) {
        if (text_same(word, command->name) ||
            (command->abbreviation && text_same(word, command->abbreviation)))
            return command;
        name_list_add(&names, command->name);
    }
    words_fail(words, "there is no command '%.40s'; the nearest is '%s', and 'help' lists them all",
               word, names_nearest(names.names, word));
    return NULL;
}
