/* Plays one scene: it gathers the cast, runs the animations, and calls actions on the cast. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_SCENE_PLAYER_H
#define WEASELS_WORLDS_FIELD_SCENE_SCENE_PLAYER_H

#include "worlds/field/scene/members.h"

/* Ends the scene, and frees its cast. */
void scene_player_end(struct field *field, struct scene_player *player,
                      enum scene_player_cause cause);

void scene_player_take_turn(struct field *field, struct scene_player *player);

/* The image that one of its animations shows now, or -1. */
int32_t scene_player_image(const struct scene_player *player, const struct animation *animation);

/* What is being said now, or NULL. */
const char *field_speech(const struct field *field);

/* Who is saying it; NULL for the narrator, and for one that is gone. */
const struct entity *field_speaker(const struct field *field);

bool field_controls_are_locked(const struct field *field);

#endif
