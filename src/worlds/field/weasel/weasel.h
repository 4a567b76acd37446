/* What others can ask of a weasel, and do to it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_WEASEL_H
#define WEASELS_WORLDS_FIELD_WEASEL_WEASEL_H

#include "worlds/field/physics/neighbours.h"

extern const struct machine weasel_machine;
extern const struct attribute weasel_attributes[];

#define WEASEL_HINDER(field, weasel, cause, ...)                                                   \
    HINDER(&(field)->sim, &(weasel)->actor.entity, CAUSE_BIT(cause), __VA_ARGS__)

/* Not drowning, dying or exiting. */
bool weasel_is_lively(const struct weasel *weasel);

/* Whether the cause would do anything to it now. */
bool weasel_heeds(const struct weasel *weasel, enum weasel_cause cause);

/* The field has room for it. */
void weasel_create(struct field *field, struct point at, int32_t dir);

/* Follows the machine's edge, if there is one, and does what the new activity begins with. */
bool weasel_cause(struct field *field, struct weasel *weasel, enum weasel_cause cause);

/* `by` completes "it was wounded by". The culprit may be NULL. */
void weasel_wound(struct field *field, struct weasel *weasel, fixed damage, const char *by,
                  const struct entity *culprit);
void weasel_kill(struct field *field, struct weasel *weasel, const char *by,
                 const struct entity *culprit);
void weasel_throw(struct field *field, struct weasel *weasel, fixed vx, fixed vy);

/* Adds to its speed, up to a bound that no usual level comes near. */
void weasel_push(struct weasel *weasel, fixed ax, fixed ay);

/* Of those found that would heed the cause, the one with the lowest id; or NULL. */
struct weasel *first_weasel(struct actor_search search, enum weasel_cause heeding);

#endif
