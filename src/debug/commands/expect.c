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

enum { CULPRITS_SAID = 16 };

struct unmet {
    const struct moment *now;
    struct reply *reply;
    json_t *actual;
    struct subject named; /* the first entity among the culprits */
};

static void report_culprit(void *context, const struct path *path)
{
    struct unmet *unmet = context;
    struct short_text name = path_format_name(path);
    if (json_object_get(unmet->actual, name.text))
        return;
    if (unmet->named.id == NOBODY)
        unmet->named = path->subject;
    struct value value;
    bool present = path_read(path, unmet->now, &value);
    json_object_set_new(unmet->actual, name.text, present ? value_to_json(value) : json_null());
    if (json_object_size(unmet->actual) <= CULPRITS_SAID)
        reply_say(unmet->reply, "  %s %s %s", name.text, present ? "is" : "has no value:",
                  present ? value_format(value).text
                          : path_describe_absence(path, unmet->now->sim).text);
}

/* Gives each value that let the condition down, and the `why` of the first entity among them. */
static void report_unmet(struct debugger *debugger, const struct expression *test,
                         struct reply *reply)
{
    struct unmet unmet = {&debugger->cursor.now, reply, json_object(), NO_SUBJECT};
    condition_visit_culprits(test, unmet.now, report_culprit, &unmet);
    if (json_object_size(unmet.actual) > CULPRITS_SAID)
        reply_say(reply, "  and %zu more", json_object_size(unmet.actual) - CULPRITS_SAID);
    reply_set(reply, "actual", unmet.actual);
    for (int32_t i = 0; i < test->count && unmet.named.id == NOBODY; i++)
        if (test->terms[i].kind == TERM_PATH && test->terms[i].path.subject.id != ANYONE)
            unmet.named = test->terms[i].path.subject;
    if (unmet.named.id != NOBODY)
        why_start(debugger, unmet.named, take_why);
}

void act_expect(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct expression test;
    condition_parse(words, now->sim, &test);
    if (!words_end(words))
        return;
    bool holds = condition_holds(&test, now);
    /* `!=` with a misspelt name would always pass. */
    if (holds || debugger->options.rehearsal)
        condition_check_names(&test, now->sim, words);
    reply_set(reply, "condition", json_string(test.text));
    reply->status = holds ? REPLY_MET : REPLY_UNMET;
    reply_set(reply, "ok", json_boolean(holds));
    reply_say(reply, "%s at %s: %s", holds ? "true" : "FALSE", clock_format(now->at.frame).text,
              test.text);
    if (!holds && !debugger->options.rehearsal)
        report_unmet(debugger, &test, reply);
}
