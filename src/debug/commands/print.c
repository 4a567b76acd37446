/* print, probes, events, hash and select. */
#include <inttypes.h>
#include <stdio.h>

#include "debug/commands/actions.h"
#include "debug/commands/json.h"
#include "sim/digest.h"

static void say_event(struct reply *reply, const struct recorded_event *recorded,
                      const struct world *world)
{
    const char *nobody = recorded_event_is_players(recorded) ? "player" : "map";
    reply_say(reply, "  %s  %s  %s", clock_format(recorded->at.frame).text,
              recorded->type ? subject_format(recorded->who, recorded->type).text : nobody,
              recorded_event_format(recorded, world).text);
}

/* A record's fields, or what each of `[*]` has. */
static void say_members(const json_t *members, struct reply *reply)
{
    for (void *member = json_object_iter((json_t *)members); member;
         member = json_object_iter_next((json_t *)members, member))
        reply_say(reply, "  %s = %s", json_object_iter_key(member),
                  display_format(json_object_iter_value(member)).text);
}

/* Its value is its terrain, so the other fields that are set follow in the text alone. */
static void say_cell_fields(const struct path *path, const struct sim *sim, struct reply *reply)
{
    const struct attribute *table;
    const void *cell;
    if (!path_record(path, sim, &table, &cell))
        return;
    for (table++; table->name; table++)
        if (attribute_stored(table, sim, cell) != (table->sparse ? 0 : NOBODY))
            reply_say(reply, "  %s = %s", table->name,
                      value_format(attribute_value(table, sim, cell)).text);
}

void act_print(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct expression expression;
    expression_parse(words, now->sim, &expression);
    condition_check_names(&expression, now->sim, words);
    if (!words_end(words))
        return;
    const struct path *path = expression_path(&expression);
    json_t *value = display_value(&expression, now);
    if (json_is_null(value)) {
        reply_fail(reply, "%s",
                   path ? path_describe_absence(path, now->sim).text
                        : "a part of that has no value now");
        return;
    }
    reply_set(reply, "value", value);
    if (json_is_object(value)) {
        reply_say(reply, "%s", expression.text);
        say_members(value, reply);
    } else {
        reply_say(reply, "%s = %s", expression.text, display_format(value).text);
    }
    if (path && path->root == ROOT_CELL && !path->field)
        say_cell_fields(path, now->sim, reply);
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
        const struct recorded_event *recorded = &tic->items[i];
        if ((only_probes && recorded->kind != EVENT_PROBE) ||
            (only.id != NOBODY && !subject_same(only, recorded->who)))
            continue;
        json_array_append_new(list, only_probes ? probe_to_json(recorded, world)
                                                : event_to_json(recorded, world));
        say_event(reply, recorded, world);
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
    debugger->selection = subject;
    reply_say(reply, "Selected %s%s.",
              subject_format(subject, entity ? sim_type(sim, entity) : NULL).text,
              entity ? "" : ", which is not here now");
}
