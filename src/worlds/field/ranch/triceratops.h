/* A triceratops' needs, and what others can do to it. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H
#define WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H

#include "worlds/field/state/field.h"

extern const struct machine triceratops_machine;
extern const struct attribute triceratops_attributes[];

#define TRICERATOPS_HINDER(field, triceratops, cause, ...)                                         \
    HINDER(&(field)->sim, &(triceratops)->actor.entity, CAUSE_BIT(cause), __VA_ARGS__)

bool triceratops_is_full(const struct field *field, const struct triceratops *triceratops);
bool triceratops_is_sad(const struct field *field, const struct triceratops *triceratops);

/* Tics until it starves, or -1 in a level where none do. */
int32_t triceratops_tics_to_starve(const struct field *field,
                                   const struct triceratops *triceratops);

/* The field has room for it. With NO_PET_NAME it has one chosen. */
struct triceratops *triceratops_create(struct field *field, struct point at, int32_t dir,
                                       const struct lineage *lineage, struct condition condition);

/* Follows the machine's edge, if there is one, and does what the new state begins with. */
bool triceratops_cause(struct field *field, struct triceratops *triceratops,
                       enum triceratops_cause cause);

/* Makes every triceratops whose body is in the box run away from `source`. */
void triceratops_startle(struct field *field, struct box box, struct point source,
                         const struct object *culprit);

/* Finds where it could be set down at or a little above a point. */
bool triceratops_fits(const struct field *field, const struct triceratops *triceratops,
                      struct point *at);
void triceratops_set_down(struct field *field, struct triceratops *triceratops, struct point at);
void triceratops_pet(struct triceratops *triceratops, int32_t tic);

#endif
