#include "debug/commands/explanation.h"

#include <inttypes.h>

#include "debug/commands/json.h"
#include "debug/travel/evidence.h"
#include "debug/travel/last_change.h"

static json_t *change_to_json(const struct recorded_event *change)
{
    const char *state = change->type->machine->states[change->state];
    if (change->kind == EVENT_TRANSITION)
        return transition_to_json(change);
    if (change->kind == EVENT_REMOVED)
        return json_pack("{ss ss ss so}", "from", state, "to", "gone", "cause", "removed", "at",
                         time_to_json(change->at.frame));
    return json_pack("{sn ss ss so}", "from", "to", state, "cause", "created", "at",
                     time_to_json(change->at.frame));
}

/* Those of its events that came before the change. */
static size_t count_before(const struct journal *journal, const struct recorded_event *change)
{
    size_t count = 0;
    while (count < journal->count && position_precedes(journal->items[count].at, change->at))
        count++;
    return count;
}

static void add_evidence(json_t *fields, const struct recorded_event *items, size_t count,
                         const struct world *world)
{
    json_t *probes = json_array();
    json_t *facts = json_array();
    for (size_t i = 0; i < count; i++)
        if (items[i].kind == EVENT_PROBE)
            json_array_append_new(probes, probe_to_json(&items[i], world));
        else if (items[i].kind == EVENT_FACT)
            json_array_append_new(facts, json_string(items[i].text));
    json_object_set_new(fields, "probes", probes);
    json_object_set_new(fields, "facts", facts);
}

/* Each of its facts and deeds once. */
static void say_facts(const struct recorded_event *items, size_t count, const struct world *world,
                      struct reply *answer)
{
    json_t *said = json_object();
    for (size_t i = 0; i < count; i++) {
        const struct recorded_event *item = &items[i];
        if (item->kind == EVENT_PROBE)
            continue;
        struct recorded_event_text line = recorded_event_format(item, world);
        if (!json_object_get(said, line.text))
            reply_say(answer, "  %-6s %s", item->kind == EVENT_FACT ? "fact" : "then", line.text);
        json_object_set_new(said, line.text, json_true());
    }
    json_decref(said);
}

/* One line, with each name once, in the order of its first use. */
static void say_other_probes(const struct recorded_event *items, size_t count,
                             const struct recorded_event *deciding, const struct world *world,
                             struct reply *answer)
{
    char line[512] = "";
    uint32_t said = 0;
    for (size_t i = 0; i < count; i++) {
        const struct recorded_event *first = &items[i];
        if (first->kind != EVENT_PROBE || first == deciding || said & PROBE_BIT(first->probe.name))
            continue;
        int32_t uses = 0;
        for (const struct recorded_event *item = first; item < items + count; item++)
            uses += item->kind == EVENT_PROBE && item != deciding &&
                    item->probe.name == first->probe.name;
        text_append(line, sizeof line, "%s%s", said ? ", " : "",
                    world->probe_names[first->probe.name]);
        if (uses > 1)
            text_append(line, sizeof line, " ×%" PRId32, uses);
        else
            text_append(line, sizeof line, " %s", first->probe.solid ? "solid" : "empty");
        said |= PROBE_BIT(first->probe.name);
    }
    if (said)
        reply_say(answer, "  %-6s %s", deciding ? "also" : "probes", line);
}

static void state_change(const struct recorded_event *change, struct party other,
                         const struct moment *now, struct reply *answer)
{
    struct recorded_event_text sentence = last_change_sentence(change, true);
    if (other.type)
        text_append(sentence.text, sizeof sentence.text, " The other party was %s.",
                    subject_format(other.who, other.type).text);
    answer->fields = change_to_json(change);
    reply_set(answer, "phase", json_string(change->phase ? change->phase->name : "start"));
    reply_set(answer, "present_phase", json_string(moment_phase_name(now)));
    reply_set(answer, "other",
              other.type ? json_pack("{si ss}", family_names[other.who.family], other.who.id,
                                     "kind", other.type->name)
                         : json_null());
    reply_set(answer, "text", json_string(sentence.text));
    reply_say(answer, "%s", sentence.text);
}

static void state_deciding(const struct recorded_event *deciding,
                           const struct recorded_event *change, const struct world *world,
                           struct reply *answer)
{
    json_t *probe = deciding ? probe_to_json(deciding, world) : json_null();
    reply_set(answer, "deciding", probe);
    if (!deciding)
        return;
    json_object_set_new(probe, "at", time_to_json(deciding->at.frame));
    char when[32] = "";
    if (deciding->at.frame != change->at.frame)
        text_append(when, sizeof when, ", back at %s", clock_format(deciding->at.frame).text);
    reply_say(answer, "  %-6s %s%s", "probe", recorded_event_format(deciding, world).text, when);
}

struct recorded_event explanation_give(const struct recorded_event *change,
                                       const struct journal *evidence,
                                       const struct journal *earlier, const struct moment *now,
                                       struct reply *answer)
{
    const struct world *world = now->sim->world;
    const struct recorded_event *deciding =
        evidence_deciding_probe(earlier->count > 0 ? earlier : evidence, change);
    size_t count = count_before(evidence, change);
    state_change(change, evidence_other_party(evidence, change), now, answer);
    state_deciding(deciding, change, world, answer);
    add_evidence(answer->fields, evidence->items, count, world);
    say_facts(evidence->items, count, world, answer);
    say_other_probes(evidence->items, count, deciding, world, answer);
    if (earlier->count > 0) {
        json_t *then = json_pack("{so}", "at", time_to_json(earlier->items->at.frame));
        add_evidence(then, earlier->items, earlier->count, world);
        reply_set(answer, "earlier", then);
    }
    return deciding ? *deciding : (struct recorded_event){0};
}
