#include "debug/batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/json_lines.h"
#include "debug/script_warnings.h"

/* On false, errno says why. */
static bool reply_print(const struct reply *reply, bool json)
{
    if (json)
        json_lines_print(reply->fields);
    else if (reply->status != REPLY_ERROR)
        fputs(reply_text(reply), stdout);
    return fflush(stdout) == 0 && !ferror(stdout);
}

static enum reply_status graver(enum reply_status a, enum reply_status b)
{
    return a > b ? a : b;
}

/* "FILE:LINE: text", up to the text's first newline and safe to print. To be freed. */
static char *locate(const struct script *script, const char *text)
{
    struct problems located = {0};
    problems_add(&located, script->path, script->line_number, "%.*s", (int)strcspn(text, "\n"),
                 text);
    char *line = must(strdup(problems_first(&located)));
    problems_clear(&located);
    return line;
}

static void complain(const struct script *script, const struct reply *reply)
{
    char *line = locate(script, reply_text(reply));
    fflush(stdout);
    fprintf(stderr, "%s\n", line);
    free(line);
}

static void fail_unreadable(const struct script *script, struct reply *reply)
{
    reply_fail(reply, "cannot be read: %s", script->fault);
    complain(script, reply);
}

static void fail_unwritable(const struct script *script, struct reply *reply)
{
    reply_fail(reply, "cannot write the output: %s", strerror(errno));
    complain(script, reply);
    clearerr(stdout);
}

enum reply_status batch_run(struct debugger *debugger, const char *path, bool json)
{
    struct script script;
    struct reply reply = {0};
    enum reply_status gravest = REPLY_DONE;
    script_open(&script, path);
    while (script_run_next(&script, debugger, &reply)) {
        if (!reply_print(&reply, json)) {
            fail_unwritable(&script, &reply);
            break;
        }
        if (reply.status == REPLY_ERROR)
            complain(&script, &reply);
        gravest = graver(gravest, reply.status);
    }
    if (script.fault)
        fail_unreadable(&script, &reply);
    gravest = graver(gravest, reply.status);
    script_close(&script);
    reply_clear(&reply);
    return gravest;
}

struct test_run {
    const char *path;
    struct script script;
    struct reply reply;
    struct test_tally *tally;
    struct test_listener listener;
};

static void hand_over(const struct test_run *run, enum test_result_kind kind, const char *title)
{
    struct test_result result = {.kind = kind,
                                 .script = run->path,
                                 .file = run->script.path,
                                 .line = run->script.line_number,
                                 .title = title,
                                 .reply = &run->reply};
    run->listener.take(run->listener.context, &result);
}

static void add_point(const struct test_run *run)
{
    const struct reply *reply = &run->reply;
    const char *condition = json_string_value(json_object_get(reply->fields, "condition"));
    enum test_result_kind kind = TEST_PASSED;
    if (reply->status != REPLY_MET) {
        kind = condition ? TEST_FAILED : TEST_FAULTY;
        run->tally->failures++;
    }
    run->tally->points++;
    run->tally->gravest = graver(run->tally->gravest, reply->status);
    char *title = locate(&run->script, condition ? condition : reply_text(reply));
    hand_over(run, kind, title);
    free(title);
}

static void add_warnings(const struct test_run *run, struct problems *warnings)
{
    run->tally->warnings += warnings->count;
    for (size_t i = 0; i < warnings->kept; i++)
        hand_over(run, TEST_WARNING, warnings->messages[i]);
    problems_clear(warnings);
}

void batch_test(struct debugger *debugger, const char *path, struct test_tally *tally,
                struct test_listener listener)
{
    struct test_run run = {.path = path, .tally = tally, .listener = listener};
    struct script *script = &run.script;
    struct reply *reply = &run.reply;
    size_t points_before = tally->points;
    script_open(script, path);
    struct script_warnings seen = {0};
    while (reply->status != REPLY_ERROR && script_run_next(script, debugger, reply)) {
        struct problems warnings = {0};
        script_warnings_gather(&seen, script, debugger, reply, &warnings);
        add_warnings(&run, &warnings);
        if (reply->status != REPLY_DONE)
            add_point(&run);
    }
    script_warnings_free(&seen);
    if (reply->status == REPLY_ERROR) {
        complain(script, reply);
    } else if (script->fault) {
        fail_unreadable(script, reply);
        add_point(&run);
    } else if (tally->points == points_before) {
        reply_fail(reply, "the script has no expect, so it tests nothing");
        reply->status = REPLY_UNMET;
        add_point(&run);
    }
    script_close(script);
    reply_clear(reply);
}
