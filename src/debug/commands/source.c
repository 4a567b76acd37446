/* source. It only opens the file: whoever feeds the debugger then takes its lines from there. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "debug/commands/actions.h"
#include "debug/commands/file_name.h"
#include "text/paths.h"

/* NULL if nothing is in the way. */
static const char *why_not_source(const struct debugger *debugger, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return strerror(errno);
    /* A pipe or a device could hold the debugger for ever, and "-" is the keyboard. */
    if (!S_ISREG(status.st_mode) || strcmp(path, "-") == 0)
        return "it is not a plain file";
    bool is_running = debugger->options.script && path_is_same_file(debugger->options.script, path);
    for (size_t i = 0; i < debugger->source_count; i++)
        is_running |= path_is_same_file(debugger->sources[i].path, path);
    if (is_running)
        return "it is being run already";
    return debugger->source_count == DEEPEST_SOURCE ? "too many files source one another" : NULL;
}

void act_source(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *path = file_name_take_path(debugger, words);
    const char *cause = path ? why_not_source(debugger, path) : NULL;
    if (cause)
        reply_fail(reply, "%s cannot be sourced: %s", path, cause);
    else if (path)
        script_file_open(&debugger->sources[debugger->source_count++], path);
    free(path);
}
