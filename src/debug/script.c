#include "debug/script.h"

#include <errno.h>
#include <string.h>

#include "debug/commands/table.h"

void script_open(struct script *script, const char *path)
{
    *script = (struct script){.file = strcmp(path, "-") ? fopen(path, "rb") : stdin, .path = path};
    if (!script->file)
        script->fault = strerror(errno);
}

void script_close(struct script *script)
{
    if (script->file && script->file != stdin)
        fclose(script->file);
}

/* Word processors and web pages leave these where people meant plain spaces. */
static void blank_out(char *line, const char *invisible)
{
    for (char *found = strstr(line, invisible); found; found = strstr(found, invisible))
        memset(found, ' ', strlen(invisible));
}

static bool read_line(struct script *script)
{
    int byte = getc(script->file);
    if (byte == '\n' && script->after_return)
        byte = getc(script->file);
    bool any = byte != EOF;
    size_t length = 0;
    for (; byte != EOF && byte != '\n' && byte != '\r' && byte != 0; byte = getc(script->file))
        if (length + 1 < sizeof script->line)
            script->line[length++] = (char)byte;
    script->line[length] = '\0';
    if (any)
        script->line_number++;
    script->after_return = byte == '\r';
    if (byte == 0)
        script->fault = "it is not UTF-8 text; save it as UTF-8";
    if (ferror(script->file))
        script->fault = strerror(errno);
    blank_out(script->line, "\uFEFF");
    blank_out(script->line, "\u00A0");
    return any && !script->fault;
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
    while (!script->fault && !debugger->quitting && read_line(script)) {
        debugger_run(debugger, script->line, reply);
        if (reply->fields)
            return true;
    }
    return false;
}
