/* Starting scenes: what sets them off, and who plays in them. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_CASTING_H
#define WEASELS_WORLDS_FIELD_SCENE_CASTING_H

#include "worlds/field/state/field.h"

/* Casts and starts one of the level's scenes, if the field has room for it. The initiator may be
 * NULL. So may the partner, who otherwise has first claim on a role of its kind. */
void scene_start(struct field *field, int32_t index, struct actor *initiator,
                 struct actor *partner);

/* Whether it is free to act, and is not wanted by name for a role beside the initiator's. */
bool scene_may_be_started_by(const struct field *field, int32_t index,
                             const union actor_slot *slot);

/* Each one's initiator is the first free actor that leaves it a full cast. */
void scenes_start_on_cue(struct field *field, const struct scene_cue *cue);

/* The scenes phase. */
void field_run_scenes(struct field *field);

#endif
