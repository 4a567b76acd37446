#include "debug/engine/script_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"

void script_file_open(struct script_file *script, const char *path)
{
    *script = (struct script_file){.path = must(strdup(path))};
    script->stream = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    if (!script->stream)
        script->fault = strerror(errno);
}

void script_file_close(struct script_file *script)
{
    if (script->stream && script->stream != stdin)
        fclose(script->stream);
    free(script->path);
}

/* Word processors and web pages leave these where people meant plain spaces. */
static void blank_out(char *line, const char *invisible)
{
    for (char *found = strstr(line, invisible); found; found = strstr(found, invisible))
        memset(found, ' ', strlen(invisible));
}

bool script_file_read_line(struct script_file *script)
{
    int byte = getc(script->stream);
    if (byte == '\n' && script->after_return)
        byte = getc(script->stream);
    bool any = byte != EOF;
    size_t length = 0;
    for (; byte != EOF && byte != '\n' && byte != '\r' && byte != 0; byte = getc(script->stream))
        if (length + 1 < sizeof script->line)
            script->line[length++] = (char)byte;
    script->line[length] = '\0';
    if (any)
        script->line_number++;
    script->after_return = byte == '\r';
    if (byte == 0)
        script->fault = "it is not UTF-8 text; save it as UTF-8";
    if (ferror(script->stream))
        script->fault = strerror(errno);
    blank_out(script->line, "\uFEFF");
    blank_out(script->line, "\u00A0");
    return any && !script->fault;
}
