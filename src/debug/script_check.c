#include "debug/script_check.h"

#include <string.h>

#include "debug/script_warnings.h"

struct rehearsal {
    struct script script;
    struct problems *problems;
    bool has_saved, has_expected;
};

/* Says whether the lines that follow can still be judged. */
static bool judge(struct rehearsal *rehearsal, const struct debugger *debugger,
                  const struct reply *reply)
{
    const struct script *script = &rehearsal->script;
    rehearsal->has_saved |= script_command_is(script, "save");
    rehearsal->has_expected |= script_command_is(script, "expect");
    if (reply->status != REPLY_ERROR)
        return true;
    const char *text = reply_text(reply);
    int length = (int)strcspn(text, "\n");
    bool loading = script_command_is(script, "load");
    if (loading && rehearsal->has_saved)
        problems_add(rehearsal->problems->warnings, script->path, script->line_number,
                     "warning: checking stops here, as it saves no file: %.*s", length, text);
    else
        problems_add(rehearsal->problems, script->path, script->line_number, "%.*s", length, text);
    return !loading && debugger->cursor.timeline;
}

void script_check(const char *path, struct problems *problems)
{
    struct debugger *debugger =
        debugger_new(&(struct debugger_options){.rehearsal = true, .script = path});
    struct rehearsal rehearsal = {.problems = problems};
    struct script *script = &rehearsal.script;
    struct script_warnings warnings = {0};
    struct reply reply = {0};
    bool whole = true;
    script_open(script, path);
    while (whole && script_run_next(script, debugger, &reply)) {
        script_warnings_gather(&warnings, script, debugger, &reply, problems->warnings);
        whole = judge(&rehearsal, debugger, &reply);
    }
    if (script->fault)
        problems_add(problems, path, script->line_number, "cannot be read: %s", script->fault);
    else if (whole && !rehearsal.has_expected)
        problems_add(problems, path, 0, "the script has no expect, so it tests nothing");
    script_close(script);
    script_warnings_free(&warnings);
    reply_clear(&reply);
    debugger_free(debugger);
}
