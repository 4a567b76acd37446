#include "debug/engine/displays.h"

#include <inttypes.h>

static json_t *value_of_path(const struct path *path, const struct moment *moment)
{
    const struct attribute *table;
    const void *record;
    struct value value;
    if (!path_is_record(path))
        return path_read(path, moment, &value) ? value_to_json(value) : json_null();
    return path_record(path, moment->sim, &table, &record)
               ? record_to_json(table, moment->sim, record)
               : json_null();
}

struct gathering {
    const struct moment *moment;
    json_t *values;
};

static void gather(void *context, const struct path *path)
{
    struct gathering *gathering = context;
    json_object_set_new(gathering->values, path_format_name(path).text,
                        value_of_path(path, gathering->moment));
}

json_t *display_value(const struct expression *expression, const struct moment *moment)
{
    const struct path *path = expression_path(expression);
    if (!path)
        return expression_to_json(expression, moment);
    if (path->subject.id != ANYONE)
        return value_of_path(path, moment);
    struct gathering gathering = {moment, json_object()};
    path_visit_each(path, moment->sim, gather, &gathering);
    return gathering.values;
}

static void append_value(struct short_text *line, const json_t *value)
{
    if (json_is_string(value)) {
        text_append(line->text, sizeof line->text, "%s", json_string_value(value));
    } else if (json_is_number(value)) {
        text_append(line->text, sizeof line->text, "%.10g", json_number_value(value));
    } else if (json_is_boolean(value)) {
        text_append(line->text, sizeof line->text, "%s", json_is_true(value) ? "true" : "false");
    } else if (json_object_size(value) == 0) {
        text_append(line->text, sizeof line->text, "gone");
    } else {
        const char *joint = "";
        for (void *member = json_object_iter((json_t *)value); member;
             member = json_object_iter_next((json_t *)value, member), joint = " ") {
            text_append(line->text, sizeof line->text, "%s", joint);
            append_value(line, json_object_iter_value(member));
        }
    }
}

struct short_text display_format(const json_t *value)
{
    struct short_text line = {""};
    append_value(&line, value);
    text_disarm(line.text);
    return line;
}

void displays_show(const struct displays *displays, const struct moment *moment,
                   struct reply *reply)
{
    json_t *list = json_array();
    for (const struct display_entry *entry = displays->items;
         entry < displays->items + displays->count; entry++) {
        json_t *value = display_value(&entry->expression, moment);
        reply_say(reply, "  %" PRId32 ": %s = %s", entry->id, entry->expression.text,
                  display_format(value).text);
        json_array_append_new(list, json_pack("{si ss so}", "id", entry->id, "path",
                                              entry->expression.text, "value", value));
    }
    reply_set(reply, "displays", list);
}
