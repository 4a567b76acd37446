#include "debug/script.h"

#include <string.h>

#include "debug/commands/table.h"

static void stand_in(struct script *script, const struct script_file *file)
{
    script->path = file->path;
    script->line = file->line;
    script->line_number = file->line_number;
    script->fault = script->own.fault;
}

void script_open(struct script *script, const char *path)
{
    script_file_open(&script->own, path);
    stand_in(script, &script->own);
}

void script_close(struct script *script)
{
    script_file_close(&script->own);
}

bool script_command_is(const struct script *script, const char *name)
{
    struct words words;
    words_start(&words, script->line);
    const struct debug_command *command = debug_command_parse(&words);
    return command && strcmp(command->name, name) == 0;
}

bool script_run_next(struct script *script, struct debugger *debugger, struct reply *reply)
{
    while (!script->fault && !debugger->quitting) {
        if (debugger_sourced(debugger))
            debugger_begin_sourced(debugger, reply);
        else if (script_file_read_line(&script->own))
            debugger_begin(debugger, script->own.line, reply);
        else
            break;
        debugger_finish(debugger, reply);
        stand_in(script, debugger_sourced(debugger) ? debugger_sourced(debugger) : &script->own);
        if (reply->fields)
            return true;
    }
    stand_in(script, &script->own);
    return false;
}
