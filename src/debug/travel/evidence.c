#include "debug/travel/evidence.h"

static bool bears_on(const struct recorded_event *item, enum event_kind kind,
                     const struct recorded_event *change)
{
    return item->kind == kind && subject_same(item->who, change->who) &&
           item->phase == change->phase && position_precedes(item->at, change->at);
}

const struct recorded_event *evidence_deciding_probe(const struct journal *journal,
                                                     const struct recorded_event *change)
{
    if (change->kind != EVENT_TRANSITION)
        return NULL;
    const struct cause *cause = &change->type->machine->causes[change->transition.edge->cause];
    for (size_t i = journal->count; i-- > 0;) {
        const struct recorded_event *item = &journal->items[i];
        if (bears_on(item, EVENT_PROBE, change) &&
            (item->probe.solid ? cause->on_hit : cause->on_miss) & PROBE_BIT(item->probe.name))
            return item;
    }
    return NULL;
}

struct party evidence_other_party(const struct journal *journal,
                                  const struct recorded_event *change)
{
    const struct recorded_event *deciding = evidence_deciding_probe(journal, change);
    struct party party =
        deciding && deciding->probe.solid ? deciding->other : (struct party){NO_SUBJECT, NULL};
    for (size_t i = 0; i < journal->count; i++) {
        const struct recorded_event *item = &journal->items[i];
        bool has_actor = party.type && party.who.family == FAMILY_ACTOR;
        if (bears_on(item, EVENT_FACT, change) && item->other.type &&
            (!has_actor || item->other.who.family == FAMILY_ACTOR))
            party = item->other;
    }
    return party;
}

frame_count evidence_origin(const struct journal *journal, const struct recorded_event *change)
{
    frame_count origin = 0;
    for (size_t i = 0; i < journal->count; i++) {
        const struct recorded_event *item = &journal->items[i];
        if (bears_on(item, EVENT_FACT, change) && item->since > 0 && item->since < item->at.frame)
            origin = item->since;
    }
    return origin;
}
