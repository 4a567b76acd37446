/* list. */
#include <inttypes.h>

#include "base/table.h"
#include "debug/commands/actions.h"
#include "debug/query/scene_rows.h"

const char *const family_plurals[] = {"actors", "objects", "scenes", NULL};
NAMES_END(family_plurals, FAMILY_COUNT);

struct scene_report {
    json_t *rows;
    struct reply *reply;
};

static void report_row(void *context, const struct listing_row *row)
{
    struct scene_report *report = context;
    reply_say(report->reply, "    %s", scene_row_format(row).text);
    struct scene_row_text action = {""};
    text_append(action.text, sizeof action.text, "%s", row->action ? row->action : "");
    text_disarm(action.text);
    json_t *fields =
        row->action ? json_pack("{si ss sb}", "index", row->first, "action", action.text, "next",
                                row->progress == LISTED_NEXT)
                    : json_pack("{si si si sb}", "index", row->first, "last", row->last, "image",
                                row->image, "present", row->progress == LISTED_PRESENT);
    json_array_append_new(report->rows, fields);
}

static void say_entity(const struct sim *sim, const struct entity *entity, struct reply *reply)
{
    const struct entity_type *type = sim_type(sim, entity);
    char details[256] = "";
    for (const struct attribute *field = type->attributes; field->name; field++) {
        int32_t stored = attribute_stored(field, sim, entity);
        if (!field->listed || attribute_is_blank(field, stored) ||
            (field->form == FORM_FLAG && !stored))
            continue;
        text_append(details, sizeof details, "  %s", field->name);
        if (field->form != FORM_FLAG)
            text_append(details, sizeof details, " %s",
                        value_format(attribute_value(field, sim, entity)).text);
    }
    struct point at = sim_place(sim, entity);
    reply_say(reply, "  %3" PRId32 "  %-11s %-10s %" PRId32 ",%" PRId32 "%s", entity->id,
              type->name, type->machine->states[entity->state], at.x, at.y, details);
}

void act_list(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct sim *sim = debugger->cursor.now.sim;
    int32_t singular = words_remain(words) ? words_optional(words, family_names) : FAMILY_ACTOR;
    enum family family =
        (enum family)(singular >= 0 ? singular : words_choice(words, "WHAT", family_plurals));
    int32_t only = words_remain(words) ? words_number(words, "ID", 0, INT32_MAX) : ANYONE;
    if (!words_end(words))
        return;

    json_t *list = json_array();
    reply_say(reply, "The %s:", family_plurals[family]);
    struct roster roster = sim->world->roster(sim, family);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (entity->removed || (only != ANYONE && entity->id != only))
            continue;
        json_t *fields = record_to_json(sim_type(sim, entity)->attributes, sim, entity);
        json_array_append_new(list, fields);
        say_entity(sim, entity, reply);
        if (family != FAMILY_SCENE)
            continue;
        struct scene_report report = {json_array(), reply};
        sim->world->list_scene(sim, entity, &(struct listing_sink){report_row, &report});
        json_object_set_new(fields, "listing", report.rows);
    }
    if (json_array_size(list) == 0)
        reply_say(reply, "  none");
    reply_set(reply, family_plurals[family], list);
}
