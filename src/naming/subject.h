/* A name for an entity that outlasts it. */
#ifndef WEASELS_NAMING_SUBJECT_H
#define WEASELS_NAMING_SUBJECT_H

#include "sim/sim.h"
#include "text/words.h"

/* The id in `actor[*]`. */
enum { ANYONE = NOBODY - 1 };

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

#endif
