/* What a triceratops is, and what others can do to it. */
#ifndef WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H
#define WEASELS_WORLDS_FIELD_RANCH_TRICERATOPS_H

#include "worlds/field/ranch/care.h"

extern const struct machine triceratops_machine;
extern const struct attribute triceratops_attributes[];

#define TRICERATOPS_HINDER(field, triceratops, cause, ...)                                         \
    HINDER(&(field)->sim, &(triceratops)->actor.entity, CAUSE_BIT(cause), __VA_ARGS__)

static inline int32_t triceratops_trait(const struct field *field,
                                        const struct triceratops *triceratops, enum trait trait)
{
    return kin_trait(&field->level->variants, triceratops->lineage.kin[KIN_SELF], trait);
}

/* A temper bears on play only where the herd is tended. */
static inline bool triceratops_has_temper(const struct field *field,
                                          const struct triceratops *triceratops, enum temper temper)
{
    return field->level->tended &&
           triceratops_trait(field, triceratops, TRAIT_TEMPER) == (int32_t)temper;
}

static inline enum fruit_kind triceratops_food(const struct field *field,
                                               const struct triceratops *triceratops)
{
    return field->level->variants.items[triceratops_variant(triceratops)].fruit;
}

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

/* Ends any pairing that it is in. */
void triceratops_unpair(struct field *field, struct triceratops *triceratops);

/* False if it is in the hand, or in a scene. */
bool triceratops_stable(struct field *field, struct triceratops *triceratops);

/* Sends one that can best be spared to the stable: grown, unpaired, not `kept`, and for choice with
 * another of its variant on show. False if there is none. */
bool herd_make_room(struct field *field, const struct triceratops *kept);

/* A young one or a stray has been made. If it is one too many at home it goes to the stable, unless
 * it is the first of its variant, for which another makes room. */
void triceratops_welcome(struct field *field, struct triceratops *triceratops, enum news_kind news);

#endif
