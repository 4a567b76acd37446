/* What actors, objects and scene players have in common. */
#ifndef WEASELS_SIM_ENTITY_H
#define WEASELS_SIM_ENTITY_H

#include "sim/attribute.h"
#include "sim/machine.h"

/* Each family counts its own ids. */
enum family { FAMILY_ACTOR, FAMILY_OBJECT, FAMILY_SCENE, FAMILY_COUNT };

extern const char *const family_names[];

enum { NOBODY = -1 };

/* The first member of every actor, object and scene player. */
struct entity {
    int32_t id;
    int32_t kind;  /* indexes its world's types */
    int32_t state; /* indexes its machine's states */
    int32_t timer; /* turns taken since that state began */
    bool removed;  /* it keeps its slot until its world sweeps it out */
};

/* An entity, whether or not it exists now. */
struct subject {
    enum family family;
    int32_t id; /* or NOBODY */
};

struct entity_type {
    const char *name;
    enum family family;
    const struct machine *machine;
    const struct attribute *attributes; /* begins with ENTITY_ATTRIBUTES */
};

const char *entity_kind_name(const struct sim *sim, int32_t kind);

/* For a world whose entities sleep through turns, and which works `timer` out instead. */
#define ENTITY_ATTRIBUTES_BUT_TIMER(state_names, state_traced)                                     \
    ATTRIBUTE("id", struct entity, id, FORM_NUMBER, .traced = true),                               \
        ATTRIBUTE("kind", struct entity, kind, FORM_NAME, .traced = true,                          \
                  .name_of = entity_kind_name),                                                    \
        ATTRIBUTE("state", struct entity, state, FORM_NAME, .traced = (state_traced),              \
                  .names = (state_names))

#define ENTITY_ATTRIBUTES(state_names, state_traced, turn)                                         \
    ENTITY_ATTRIBUTES_BUT_TIMER(state_names, state_traced),                                        \
        ATTRIBUTE("timer", struct entity, timer, FORM_NUMBER, .measure = (turn))

/* A family's slots, in order of id. */
struct roster {
    void *slots;
    size_t count;
    size_t slot_size;
};

static inline struct entity *roster_at(struct roster roster, size_t index)
{
    return (struct entity *)((uint8_t *)roster.slots + index * roster.slot_size);
}

/* NULL if there is no such id, or it has been removed. */
struct entity *roster_find(struct roster roster, int32_t id);

/* Closes the gaps that removed entities left, and returns the new count. */
int32_t roster_sweep(struct roster roster);

#endif
