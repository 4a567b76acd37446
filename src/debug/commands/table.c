#include "debug/commands/table.h"

static const char step_details[] =
    "UNIT is probe, phase, frame, tic, transition or ending (an actor's death or escape). With "
    "'actor ID', only that actor's probes, transitions or ending count.";
static const char condition_details[] =
    "COND compares paths, numbers and names with == != < <= > >=, and has + and -, 'not', 'and', "
    "'or' and brackets. actor[*] is any actor. For example: actor[*].x > actor[0].x + 10";
static const char range_details[] =
    "RANGE is an input's number N, or A-B, or A- for all from A on.";
static const char path_details[] =
    "PATH is actor[ID], object[ID], scene[ID] or world, each with an optional .FIELD; "
    "pixel[X,Y] or cell[X,Y]; or outcome, tic, frame or phase.";
static const char file_details[] =
    "Put a name that has spaces in quotes. Within %\"...\", %0a is a "
    "newline, %22 a quote, and so on for any byte.";
static const char subject_details[] = "ID is an actor's number, or 'object N' or 'scene N'. "
                                      "Without it, the selected one is meant.";

static const char *const all[] = {"all", NULL};
static const char *const switches[] = {"on", "off", NULL};

#define BREAK_ARGUMENTS                                                                            \
    "state|cause|probe|phase NAME [solid|empty] [actor ID] [if COND], or if COND"

/* In the order of `help`. */
const struct debug_command debug_commands[] = {
    {"step", "UNIT [N] [actor ID]", "run on by N units", .action = act_step, .abbreviation = "s",
     .details = step_details, .suggest = suggest_step_unit},
    {"back", "UNIT [N] [actor ID]", "go back by N units", .action = act_back,
     .details = step_details, .suggest = suggest_step_unit},
    {"goto", "TIME|NAME", "seek, either way, or return to a mark", .action = act_goto,
     .details = "TIME is T, for after tic T, or T.F, for after its frame F (0, 1 or 2).",
     .suggest = suggest_mark},
    {"mark", "NAME", "name the present, for 'goto'", .action = act_mark},
    {"marks", "", "list the marks", .action = act_marks},
    {"continue", "", "run to the next hit or the level's end", .action = act_continue,
     .abbreviation = "c"},
    {"reverse-continue", "", "go back to the previous hit or the start",
     .action = act_reverse_continue, .abbreviation = "rc"},
    {"break", BREAK_ARGUMENTS, "set a breakpoint", .action = act_break, .abbreviation = "b",
     .brief_arguments = "WHAT", .details = condition_details, .suggest = suggest_breakpoint},
    {"tbreak", BREAK_ARGUMENTS, "set one that is deleted when it is hit", .action = act_tbreak,
     .brief_arguments = "WHAT", .details = condition_details, .suggest = suggest_breakpoint},
    {"watch", "PATH [if COND]", "stop when a value, or any field, changes", .action = act_watch,
     .details = path_details, .suggest = suggest_watch},
    {"breaks", "", "list the breakpoints and watches", .action = act_breaks},
    {"delete", "N|all", "delete a breakpoint or watch", .action = act_delete, .first_words = all},
    {"disable", "[N|all]", "switch one off", .action = act_disable, .first_words = all},
    {"enable", "[N|all]", "switch it on again", .action = act_enable, .first_words = all},
    {"ignore", "N COUNT", "pass its next COUNT hits", .action = act_ignore},
    {"print", "PATH", "show a value, a sum or a whole record", .action = act_print,
     .abbreviation = "p", .details = path_details, .suggest = suggest_condition},
    {"display", "[PATH]", "show one after every move", .action = act_display,
     .details = path_details, .suggest = suggest_condition},
    {"undisplay", "[N|all]", "stop showing it", .action = act_undisplay, .first_words = all},
    {"list", "actors|objects|scenes [ID]", "list them; a scene with its script", .action = act_list,
     .brief_arguments = "WHAT", .first_words = family_plurals},
    {"probes", "[ID]", "list this tic's probes so far", .action = act_probes},
    {"events", "[ID]", "list all that has happened in this tic", .action = act_events},
    {"why", "[ID]", "explain the last transition", .action = act_why, .details = subject_details},
    {"whynot", "[ID] [STATE]", "say what keeps it from each next state", .action = act_whynot,
     .details = subject_details, .suggest = suggest_state},
    {"route", "[ID]", "list the turning points of its whole route", .action = act_route,
     .details = subject_details},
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
    {"insert", "TIME COMMAND", "add an input, and keep later ones", .action = act_insert,
     .details = "Both are spelt as in a replay: T is the first frame of tic T.",
     .world_details = help_list_verbs, .suggest = suggest_later_player_command},
    {"change", "N COMMAND", "give an input another command", .action = act_change,
     .world_details = help_list_verbs, .suggest = suggest_later_player_command},
    {"shift", "RANGE DELTA", "retime inputs", .action = act_shift,
     .details = "RANGE is N, A-B, or A- for all from A on. DELTA is in tics, and negative for "
                "earlier. T.F adds F frames, so 0.1 is one frame."},
    {"remove", "RANGE", "delete inputs", .action = act_remove, .details = range_details},
    {"undo", "", "take back the last edit", .action = act_undo},
    {"redo", "", "make it again", .action = act_redo},
    {"result", "", "say how the run comes out, without moving", .action = act_result},
    {"branch", "NAME", "go on in a copy of this run", .action = act_branch},
    {"switch", "[NAME]", "go to another branch, or the previous", .action = act_switch,
     .suggest = suggest_branch},
    {"branches", "", "list the branches, with their results", .action = act_branches},
    {"ghost", "[on|off]", "show or hide the previous branch", .action = act_ghost,
     .first_words = switches},
    {"hash", "", "show a digest of the whole state", .action = act_hash},
    {"save", "FILE", "write the run as a replay, or into a .c2m", .action = act_save,
     .details = file_details, .takes_files = true},
    {"shot", "FILE.png", "write the picture with its overlays", .action = act_shot,
     .details = file_details, .takes_files = true},
    {"load", "LEVEL [REPLAY|--solution]", "start on another level", .action = act_load,
     .details = file_details, .takes_files = true, .works_without_run = true},
    {"source", "FILE", "run the commands in a file", .action = act_source, .details = file_details,
     .takes_files = true, .works_without_run = true},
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
