/* The one stream through which a simulation can be watched. Watching never changes the result. */
#ifndef WEASELS_SIM_EVENT_H
#define WEASELS_SIM_EVENT_H

#include "base/geometry.h"
#include "sim/command.h"
#include "sim/entity.h"

struct phase;

enum event_kind {
    EVENT_PHASE_BEGUN,
    EVENT_PHASE_ENDED,
    EVENT_INPUT,   /* the input phase took a command from the player */
    EVENT_REFUSAL, /* a command could not be carried out */
    EVENT_PROBE,
    EVENT_FACT,      /* something other than a probe that the entity's next transition rests on */
    EVENT_HINDRANCE, /* a condition has kept it from a transition; see `struct observer` */
    EVENT_TRANSITION,
    EVENT_ACTION, /* a scene player fired an action */
    EVENT_EDIT,   /* scenery or tiles within the box have just been changed, perhaps not all */
    EVENT_CREATED,
    EVENT_REMOVED,
};

struct probe {
    int32_t name; /* indexes the world's probe names */
    struct box box;
    bool solid;
    const char *met; /* optional: the name of what was in the way, which lasts for ever */
    const struct entity *other; /* optional: who was; never kept */
};

struct fact {
    const struct entity *other; /* the other party, or NULL */
    frame_count since;          /* an earlier frame in which it came about, or 0 */
    bool routine;               /* it is no news unless it leads to a transition */
};

enum hindrance_weight {
    HINDRANCE_ROUTINE, /* the occasion did not even arise: "no key is held" */
    HINDRANCE_USUAL,
    HINDRANCE_NEAR_MISS, /* worth a place in the entity's story: a blast just too far off */
};

struct hindrance {
    uint32_t causes; /* a set of CAUSE_BITs */
    enum hindrance_weight weight;
};

struct transition {
    int32_t from;
    const struct edge *edge;
};

/* Pointers into the state, and `text`, last only for the observer's call. */
struct event {
    enum event_kind kind;
    const struct entity *entity; /* who did it; NULL for the player or the world */
    /* Of a refusal, a fact, a hindrance or an action. Of an edit, what made it for the entity, or
     * NULL. */
    const char *text;
    union {
        const struct phase *phase;
        const struct input *input; /* also of a refusal */
        struct probe probe;
        struct fact fact;
        struct hindrance hindrance;
        struct transition transition;
        struct box edited;
    };
};

/* The state is whole at every event, so an observer may copy or draw it. */
struct observer {
    void (*notice)(void *context, const struct sim *sim, const struct event *event);
    void *context;
    /* Hindrances are many, and so are reported only for this one. It may be NULL. */
    const struct subject *asked_about;
};

#endif
