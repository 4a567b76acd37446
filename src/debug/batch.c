#include "debug/batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/script_warnings.h"

/* On false, errno says why. */
static bool reply_print(const struct reply *reply, bool json)
{
    if (json) {
        json_dumpf(reply->fields, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
        putchar('\n');
    } else if (reply->status != REPLY_ERROR) {
        fputs(reply_text(reply), stdout);
    }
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

static void add_point(struct tally *tally, const struct script *script, const struct reply *reply)
{
    bool passed = reply->status == REPLY_MET;
    const char *text = reply_text(reply);
    const char *condition = json_string_value(json_object_get(reply->fields, "condition"));
    char *title = locate(script, condition ? condition : text);
    /* A # would begin a directive, such as one that excuses the failure. */
    for (char *sign = strchr(title, '#'); sign; sign = strchr(sign, '#'))
        *sign = '?';
    printf("%s %zu - %s\n", passed ? "ok" : "not ok", ++tally->points, title);
    free(title);
    for (const char *line = text; !passed && condition && *line; line += strcspn(line, "\n") + 1)
        printf("# %.*s\n", (int)strcspn(line, "\n"), line);
    if (!passed)
        tally->failures++;
    tally->gravest = graver(tally->gravest, reply->status);
}

static void print_warnings(struct problems *warnings, struct tally *tally)
{
    for (size_t i = 0; i < warnings->kept; i++)
        printf("# %s\n", warnings->messages[i]);
    tally->warnings += warnings->count;
    problems_clear(warnings);
}

void batch_test(struct debugger *debugger, const char *path, struct tally *tally)
{
    struct script script;
    struct reply reply = {0};
    size_t points_before = tally->points;
    script_open(&script, path);
    struct script_warnings seen = {0};
    while (reply.status != REPLY_ERROR && script_run_next(&script, debugger, &reply)) {
        struct problems warnings = {0};
        script_warnings_gather(&seen, &script, debugger, &reply, &warnings);
        print_warnings(&warnings, tally);
        if (reply.status != REPLY_DONE)
            add_point(tally, &script, &reply);
    }
    script_warnings_free(&seen);
    if (reply.status == REPLY_ERROR) {
        complain(&script, &reply);
    } else if (script.fault) {
        fail_unreadable(&script, &reply);
        add_point(tally, &script, &reply);
    } else if (tally->points == points_before) {
        reply_fail(&reply, "the script has no expect, so it tests nothing");
        reply.status = REPLY_UNMET;
        add_point(tally, &script, &reply);
    }
    script_close(&script);
    reply_clear(&reply);
}
