/* How every kind of actor answers a scene. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_ACTING_H
#define WEASELS_WORLDS_FIELD_SCENE_ACTING_H

#include "worlds/field/state/field.h"

/* Not dead, dying or gone, nor leaving by an exit. */
bool actor_is_alive(const union actor_slot *slot);
bool actor_is_acting(const union actor_slot *slot);
bool actor_can_be_cast(const union actor_slot *slot);

void actor_cast(struct field *field, union actor_slot *slot, int32_t player);
void actor_free(struct field *field, union actor_slot *slot);

#endif
