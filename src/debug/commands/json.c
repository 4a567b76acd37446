#include "debug/commands/json.h"

json_t *time_to_json(frame_count frame)
{
    return json_string(clock_format(frame).text);
}

static json_t *with_who(json_t *object, const struct recorded_event *recorded)
{
    if (recorded->type)
        json_object_set_new(object, family_names[recorded->who.family],
                            json_integer(recorded->who.id));
    return object;
}

json_t *probe_to_json(const struct recorded_event *recorded, const struct world *world)
{
    struct probe probe = recorded->probe;
    json_t *object = json_pack("{sn ss s[iiii] sb}", "actor", "name",
                               world->probe_names[probe.name], "box", probe.box.left, probe.box.top,
                               probe.box.width, probe.box.height, "solid", probe.solid);
    if (probe.solid)
        json_object_set_new(object, "hit", json_pack("[ii]", recorded->hit.x, recorded->hit.y));
    if (probe.met)
        json_object_set_new(object, "met", json_string(probe.met));
    return with_who(object, recorded);
}

json_t *event_to_json(const struct recorded_event *recorded, const struct world *world)
{
    json_t *object = json_pack("{so ss}", "at", time_to_json(recorded->at.frame), "text",
                               recorded_event_format(recorded, world).text);
    if (recorded->kind == EVENT_EDIT && recorded->text)
        json_object_set_new(object, "by", json_string(recorded->text));
    return with_who(object, recorded);
}

json_t *transition_to_json(const struct recorded_event *recorded)
{
    const struct machine *machine = recorded->type->machine;
    const struct edge *edge = recorded->transition.edge;
    return json_pack("{ss ss ss so}", "from", machine->states[recorded->transition.from], "to",
                     machine->states[edge->to], "cause", machine->causes[edge->cause].name, "at",
                     time_to_json(recorded->at.frame));
}
