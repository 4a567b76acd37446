/* help and quit. */
#include <stdio.h>

#include "debug/commands/table.h"

void help_list_verbs(const struct world *world, struct reply *reply)
{
    for (const struct verb *verb = world->verbs; verb->name; verb++)
        reply_say(reply, "    %s", verb_usage(verb).text);
}

static void describe(const struct debugger *debugger, const struct debug_command *command,
                     struct reply *reply)
{
    reply_say(reply, "%s %s", command->name, command->arguments);
    reply_say(reply, "  To %s.", command->summary);
    if (command->details)
        reply_say(reply, "  %s", command->details);
    if (command->world_details && debugger->cursor.timeline)
        command->world_details(debugger_world(debugger), reply);
    if (command->abbreviation)
        reply_say(reply, "  For short: %s", command->abbreviation);
}

static void list_commands(struct reply *reply)
{
    reply_say(reply, "Commands ('help COMMAND' says more):");
    for (const struct debug_command *command = debug_commands; command->name; command++) {
        char usage[32];
        const char *arguments =
            command->brief_arguments ? command->brief_arguments : command->arguments;
        snprintf(usage, sizeof usage, "%s %s", command->name, arguments);
        reply_say(reply, "  %-25s %s", usage, command->summary);
    }
}

void act_help(struct debugger *debugger, struct words *words, struct reply *reply)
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

void act_quit(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    debugger->quitting = words_end(words);
}
