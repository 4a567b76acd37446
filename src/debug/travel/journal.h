/* Events kept after the simulation has moved on. */
#ifndef WEASELS_DEBUG_TRAVEL_JOURNAL_H
#define WEASELS_DEBUG_TRAVEL_JOURNAL_H

#include "naming/moment.h"
#include "naming/subject.h"

/* Somebody, with what they were at the time. */
struct party {
    struct subject who;
    const struct entity_type *type; /* NULL for nobody */
};

/* The entity may be NULL. */
struct party party_of(const struct sim *sim, const struct entity *entity);

struct recorded_event {
    struct position at;
    const struct phase *phase;
    enum event_kind kind;
    struct subject who;
    const struct entity_type *type; /* NULL for the player or the world */
    int32_t state;                  /* of `who`, afterwards */
    struct box body;                /* of `who`, unless it is a probe */
    char *text;                     /* of an input, a refusal, a fact, an action or an edit */
    struct party other;             /* of a probe or a fact */
    union {
        struct {
            struct probe probe;
            struct point hit; /* if it is solid */
        };
        frame_count since; /* of a fact */
        struct transition transition;
        struct box edited;
    };
};

/* Otherwise one that has no `who` is the level's own. */
static inline bool recorded_event_is_players(const struct recorded_event *recorded)
{
    return recorded->kind == EVENT_INPUT || recorded->kind == EVENT_REFUSAL;
}

/* Without the text, so that there is nothing to free. */
struct recorded_event recorded_event_of(const struct moment *moment, const struct event *event);

struct recorded_event_text {
    char text[256];
};

/* What happened, without who or when: "walking → falling (no-ground)". */
struct recorded_event_text recorded_event_format(const struct recorded_event *recorded,
                                                 const struct world *world);

/* Start it zeroed. */
struct journal {
    struct recorded_event *items;
    size_t count, capacity;
};

void journal_add(struct journal *journal, const struct moment *moment, const struct event *event);
void journal_clear(struct journal *journal);
void journal_free(struct journal *journal);

#endif
