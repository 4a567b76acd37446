/* The table of commands, and the help that is read from it. */
#include "debug/commands.h"

#include <stdio.h>

static command_action act_help, act_quit;

static const char step_details[] =
    "UNIT is probe, phase, frame, tic, transition or ending (an actor's death or escape). With "
    "'actor ID', only that actor's probes, transitions or ending count.";
static const char condition_details[] =
    "COND is PATH OP VALUE, joined by 'and' or 'or'; OP is one of == != < <= > >=. For example: "
    "actor[0].x >= 70 and actor[1] == gone";
static const char path_details[] =
    "PATH is actor[ID], object[ID], scene[ID] or world, each with an optional .FIELD; "
    "pixel[X,Y] or cell[X,Y]; or outcome, tic, frame or phase.";
static const char subject_details[] = "ID is an actor's number, or 'object N' or 'scene N'. "
                                      "Without it, the selected one is meant.";

const struct debug_command debug_commands[] = {
    {"step", "UNIT [N] [actor ID]", "run on by N units", step_details, act_step, 0, "s"},
    {"back", "UNIT [N] [actor ID]", "go back by N units", step_details, act_back, 0, NULL},
    {"goto", "TIME", "seek, either way",
     "TIME is T, for after tic T, or T.F, for after its frame F (0, 1 or 2).", act_goto, 0, NULL},
    {"continue", "", "run to the next hit or the level's end", NULL, act_continue, 0, "c"},
    {"reverse-continue", "", "go back to the previous hit or the start", NULL, act_reverse_continue,
     0, "rc"},
    {"break", "state|probe|phase NAME [actor ID] [if COND], or break if COND", "set a breakpoint",
     condition_details, act_break, 0, "b"},
    {"watch", "PATH", "stop when a value changes", path_details, act_watch, 0, NULL},
    {"breaks", "", "list the breakpoints and watches", NULL, act_breaks, 0, NULL},
    {"delete", "N|all", "delete a breakpoint or watch", NULL, act_delete, 0, NULL},
    {"print", "PATH", "show a value or a whole record", path_details, act_print, 0, "p"},
    {"probes", "[ID]", "list this tic's probes so far", NULL, act_probes, 0, NULL},
    {"events", "[ID]", "list all that has happened in this tic", NULL, act_events, 0, NULL},
    {"why", "[ID]", "explain the last transition", subject_details, act_why, 0, NULL},
    {"history", "[ID]", "list all transitions so far", subject_details, act_history, 0, NULL},
    {"blame", "X Y", "say who last changed a pixel or cell", NULL, act_blame, 0, NULL},
    {"machine", "KIND [dot]", "draw a state machine, or write it for Graphviz", NULL, act_machine,
     0, NULL},
    {"select", "ID", "choose whom the panes and a bare 'why' are about", NULL, act_select, 0, NULL},
    {"do", "COMMAND", "give a player's command, and drop later inputs",
     "COMMAND is spelt as in a replay, and is given on the next frame.", act_do, 0, NULL},
    {"inputs", "", "list the run's inputs, numbered from 1", NULL, act_inputs, 0, NULL},
    {"shift", "N DELTA", "retime an input",
     "DELTA is in tics, and negative for earlier. T.F adds F frames, so 0.1 is one frame.",
     act_shift, 0, NULL},
    {"remove", "N", "delete an input", NULL, act_remove, 0, NULL},
    {"hash", "", "show a digest of the whole state", NULL, act_hash, 0, NULL},
    {"save", "FILE", "write the run as a replay", NULL, act_save, WITH_FILES, NULL},
    {"shot", "FILE.png", "write the picture with its overlays", NULL, act_shot, WITH_FILES, NULL},
    {"load", "LEVEL [REPLAY]", "start on another level", "Put a name that has spaces in quotes.",
     act_load, WITH_FILES | WITHOUT_RUN, NULL},
    {"expect", "COND", "check that a condition holds", condition_details, act_expect, 0, NULL},
    {"help", "[COMMAND]", "list the commands, or explain one", NULL, act_help, WITHOUT_RUN, NULL},
    {"quit", "", "leave", NULL, act_quit, WITHOUT_RUN, "q"},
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

static void describe(const struct debugger *debugger, const struct debug_command *command,
                     struct reply *reply)
{
    reply_say(reply, "%s %s", command->name, command->arguments);
    reply_say(reply, "  To %s.", command->summary);
    if (command->details)
        reply_say(reply, "  %s", command->details);
    if (command->action == act_do && debugger->cursor.timeline)
        for (const struct verb *verb = debugger_world(debugger)->verbs; verb->name; verb++)
            reply_say(reply, "    %s", verb_usage(verb).text);
    if (command->abbreviation)
        reply_say(reply, "  For short: %s", command->abbreviation);
}

static void list_commands(struct reply *reply)
{
    reply_say(reply, "Commands ('help COMMAND' says more):");
    for (const struct debug_command *command = debug_commands; command->name; command++) {
        char usage[32];
        const char *arguments = command->action == act_break ? "WHAT" : command->arguments;
        snprintf(usage, sizeof usage, "%s %s", command->name, arguments);
        reply_say(reply, "  %-25s %s", usage, command->summary);
    }
}

static void act_help(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct debug_command *command = words_remain(words) ? debug_command_parse(words) : NULL;
    if (!words_end(words))
        return;
    if (command)
        describe(debugger, command, reply);
    else
        list_commands(reply);
    reply_set(reply, "text", json_string(reply_text(reply)));
}

static void act_quit(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    debugger->quitting = words_end(words);
}
