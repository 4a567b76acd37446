/* expect. */
#include <string.h>

#include "debug/commands/actions.h"
#include "debug/commands/why.h"

static void take_why(struct debugger *debugger, struct subject subject, const struct reply *why,
                     struct reply *reply)
{
    (void)debugger;
    (void)subject;
    if (!why)
        return;
    reply_set(reply, "why", json_incref(why->fields));
    const char *sentence = reply_text(why);
    size_t length = strcspn(sentence, "\n");
    reply_say(reply, "  why: %.*s", (int)length, sentence);
    reply_say_lines(reply, "  ", sentence + length + 1);
}

/* Gives each value that let the condition down, and the `why` of the first entity among them. */
static void report_unmet(struct debugger *debugger, const struct condition_test *test,
                         struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct subject named = NO_SUBJECT;
    json_t *actual = json_object();
    for (size_t i = 0; i < test->count; i++) {
        const struct path *path = &test->comparisons[i].path;
        bool holds = comparison_holds(&test->comparisons[i], now);
        if (path->subject.id != NOBODY && named.id == NOBODY && !holds)
            named = path->subject;
        if (holds)
            continue;
        struct short_text name = path_format_name(path);
        struct value value;
        bool present = path_read(path, now, &value);
        json_object_set_new(actual, name.text, present ? value_to_json(value) : json_null());
        reply_say(reply, "  %s %s %s", name.text, present ? "is" : "has no value:",
                  present ? value_format(value).text : path_describe_absence(path, now->sim).text);
    }
    reply_set(reply, "actual", actual);
    for (size_t i = 0; i < test->count && named.id == NOBODY; i++)
        named = test->comparisons[i].path.subject;

    if (named.id != NOBODY)
        why_start(debugger, named, take_why);
}

void act_expect(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct condition_test test;
    condition_parse(words, now->sim->world, &test);
    if (!words_end(words))
        return;
    bool holds = condition_holds(&test, now);
    /* `!=` with a misspelt name would always pass. */
    if (holds || debugger->options.rehearsal)
        condition_check_names(&test, now->sim, words);
    char wanted[2 * LONGEST_COMMAND] = "";
    condition_append(&test, wanted, sizeof wanted);
    text_disarm(wanted);
    reply_set(reply, "condition", json_string(wanted));
    reply->status = holds ? REPLY_MET : REPLY_UNMET;
    reply_set(reply, "ok", json_boolean(holds));
    reply_say(reply, "%s at %s: %s", holds ? "true" : "FALSE", clock_format(now->at.frame).text,
              wanted);
    if (!holds && !debugger->options.rehearsal)
        report_unmet(debugger, &test, reply);
}
