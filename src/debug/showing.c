/* print, probes, events, hash, select and expect. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "debug/commands.h"
#include "sim/digest.h"

json_t *time_to_json(frame_count frame)
{
    return json_string(clock_format(frame).text);
}

static json_t *with_who(json_t *object, const struct happening *happening)
{
    if (happening->type)
        json_object_set_new(object, family_names[happening->who.family],
                            json_integer(happening->who.id));
    return object;
}

json_t *probe_to_json(const struct happening *happening, const struct world *world)
{
    struct probe probe = happening->probe;
    json_t *object = json_pack("{sn ss s[iiii] sb}", "actor", "name",
                               world->probe_names[probe.name], "box", probe.box.left, probe.box.top,
                               probe.box.width, probe.box.height, "solid", probe.solid);
    return with_who(object, happening);
}

static void say_happening(struct reply *reply, const struct happening *happening,
                          const struct world *world)
{
    reply_say(reply, "  %s  %s  %s", clock_format(happening->at.frame).text,
              happening->type ? subject_format(happening->who, happening->type).text : "player",
              happening_format(happening, world).text);
}

static void print_record(const struct path *path, const struct sim *sim,
                         const struct attribute *table, const void *record, struct reply *reply)
{
    json_t *object = json_object();
    reply_say(reply, "%s", path_format_name(path).text);
    for (; table->name; table++) {
        struct value value = attribute_value(table, sim, record);
        json_object_set_new(object, table->name, value_to_json(value));
        reply_say(reply, "  %s = %s", table->name, value_format(value).text);
    }
    reply_set(reply, "value", object);
}

/* Why a path into an entity has no value. */
static struct short_text describe_absence(const struct path *path, const struct sim *sim)
{
    struct short_text cause;
    const struct entity *entity = subject_find(path->subject, sim);
    struct subject_text name = subject_format(path->subject, NULL);
    if (entity)
        snprintf(cause.text, sizeof cause.text, "%.24s is a %s, which has no %s", name.text,
                 sim_type(sim, entity)->name, path->field);
    else
        snprintf(cause.text, sizeof cause.text, "there is no %s now", name.text);
    return cause;
}

void act_print(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct path path = path_parse(words, now->sim->world);
    if (!words_end(words))
        return;
    bool whole = path.root <= ROOT_WORLD && !path.field;
    const struct attribute *table;
    const void *record;
    struct value value;
    if (whole && path_record(&path, now->sim, &table, &record)) {
        print_record(&path, now->sim, table, record, reply);
    } else if (!whole && path_read(&path, now, &value)) {
        reply_set(reply, "value", value_to_json(value));
        reply_say(reply, "%s = %s", path_format_name(&path).text, value_format(value).text);
    } else {
        reply_fail(reply, "%s", describe_absence(&path, now->sim).text);
    }
}

static json_t *event_to_json(const struct happening *happening, const struct world *world)
{
    json_t *object = json_pack("{so ss}", "at", time_to_json(happening->at.frame), "text",
                               happening_format(happening, world).text);
    return with_who(object, happening);
}

static void list_tic(const struct debugger *debugger, struct words *words, bool only_probes,
                     struct reply *reply)
{
    struct subject only = words_remain(words) ? subject_parse(words) : NO_SUBJECT;
    if (!words_end(words))
        return;
    const struct world *world = debugger_world(debugger);
    const struct journal *tic = &debugger->cursor.tic;
    const char *noun = only_probes ? "probes" : "events";
    json_t *list = json_array();
    reply_say(reply, "The %s of tic %" PRId32 " so far:", noun, sim_tic(debugger->cursor.now.sim));
    for (size_t i = 0; i < tic->count; i++) {
        const struct happening *happening = &tic->items[i];
        if ((only_probes && happening->kind != EVENT_PROBE) ||
            (only.id != NOBODY && !subject_same(only, happening->who)))
            continue;
        json_array_append_new(list, only_probes ? probe_to_json(happening, world)
                                                : event_to_json(happening, world));
        say_happening(reply, happening, world);
    }
    if (json_array_size(list) == 0)
        reply_say(reply, "  none");
    reply_set(reply, noun, list);
}

void act_probes(struct debugger *debugger, struct words *words, struct reply *reply)
{
    list_tic(debugger, words, true, reply);
}

void act_events(struct debugger *debugger, struct words *words, struct reply *reply)
{
    list_tic(debugger, words, false, reply);
}

void act_hash(struct debugger *debugger, struct words *words, struct reply *reply)
{
    if (!words_end(words))
        return;
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, sim_hash(debugger->cursor.now.sim));
    reply_set(reply, "hash", json_string(digits));
    reply_say(reply, "%s", digits);
}

void act_select(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct sim *sim = debugger->cursor.now.sim;
    struct subject subject = subject_parse(words);
    if (!words_end(words))
        return;
    const struct entity *entity = subject_find(subject, sim);
    debugger->focus = subject;
    reply_say(reply, "Selected %s%s.",
              subject_format(subject, entity ? sim_type(sim, entity) : NULL).text,
              entity ? "" : ", which is not here now");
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
                  present ? value_format(value).text : describe_absence(path, now->sim).text);
    }
    reply_set(reply, "actual", actual);
    for (size_t i = 0; i < test->count && named.id == NOBODY; i++)
        named = test->comparisons[i].path.subject;

    struct reply why = {0};
    if (named.id != NOBODY && explain(debugger, named, &why)) {
        reply_set(reply, "why", json_incref(why.fields));
        for (const char *line = why.text; *line; line += strcspn(line, "\n") + 1)
            reply_say(reply, "  %s%.*s", line == why.text ? "why: " : "", (int)strcspn(line, "\n"),
                      line);
    }
    reply_clear(&why);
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
    if (holds)
        condition_check_names(&test, now->sim->world, words);
    char wanted[2 * LONGEST_COMMAND] = "";
    condition_append(&test, wanted, sizeof wanted);
    text_disarm(wanted);
    reply_set(reply, "condition", json_string(wanted));
    reply->status = holds ? REPLY_MET : REPLY_UNMET;
    reply_set(reply, "ok", json_boolean(holds));
    reply_say(reply, "%s at %s: %s", holds ? "true" : "FALSE", clock_format(now->at.frame).text,
              wanted);
    if (!holds)
        report_unmet(debugger, &test, reply);
}
