/* Places in a run that are finer than a frame, and names for entities that outlast them. */
#ifndef WEASELS_DEBUG_MOMENT_H
#define WEASELS_DEBUG_MOMENT_H

#include "sim/sim.h"
#include "text/words.h"

enum { WHOLE_FRAME = INT32_MAX };

/* Just after that many events of the frame. After the last, `event` is always WHOLE_FRAME. */
struct position {
    frame_count frame;
    int32_t event;
};

static inline struct position position_after(frame_count frame)
{
    return (struct position){frame, WHOLE_FRAME};
}

static inline bool position_precedes(struct position a, struct position b)
{
    return a.frame != b.frame ? a.frame < b.frame : a.event < b.event;
}

/* The simulation as it stands at a position. */
struct moment {
    const struct sim *sim;
    struct position at;
    const struct phase *phase; /* running or just run; NULL at the start */
};

const char *moment_phase_name(const struct moment *moment);

/* The phase that ends this frame, or NULL for the start. */
const struct phase *phase_ending(const struct world *world, frame_count frame);

/* An entity, whether or not it exists now. */
struct subject {
    enum family family;
    int32_t id; /* or NOBODY */
};

#define NO_SUBJECT ((struct subject){FAMILY_ACTOR, NOBODY})

struct subject subject_of(const struct sim *sim, const struct entity *entity);
bool subject_is(struct subject subject, const struct sim *sim, const struct entity *entity);
const struct entity *subject_find(struct subject subject, const struct sim *sim);

static inline bool subject_same(struct subject a, struct subject b)
{
    return a.id == b.id && a.family == b.family;
}

/* Reads "3", which is an actor, or "object 3". */
struct subject subject_parse(struct words *words);

struct subject_text {
    char text[64];
};

/* "actor 3", or with a type "weasel 3" for an actor and "mine (object 3)" for the rest. */
struct subject_text subject_format(struct subject subject, const struct entity_type *type);

/* Whether no edge leads out of the state. */
bool state_is_final(const struct machine *machine, int32_t state);

/* Whether the event is an actor's end: it entered a final state, or was removed from another. */
bool event_is_ending(const struct sim *sim, const struct event *event);

#endif
