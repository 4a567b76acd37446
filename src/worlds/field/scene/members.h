/* A scene player's cast, which may hold objects as well as actors. */
#ifndef WEASELS_WORLDS_FIELD_SCENE_MEMBERS_H
#define WEASELS_WORLDS_FIELD_SCENE_MEMBERS_H

#include "worlds/field/state/field.h"

static inline const struct scene *scene_played_by(const struct field *field,
                                                  const struct scene_player *player)
{
    return &field->level->scenes[player->scene];
}

static inline enum family role_family(const struct role *role)
{
    return role->initiator ? FAMILY_ACTOR : field_types[role->kind]->family;
}

/* NULL if it is gone, has been let go, or has yet to be made. */
struct entity *scene_member(const struct field *field, const struct scene_player *player,
                            int32_t member);

/* NULL too for an object, and for an actor that has been thrown out of the scene's hold. */
union actor_slot *scene_held_member(const struct field *field, const struct scene_player *player,
                                    int32_t member);

/* Takes hold of one that has its role, if it is an actor. An object goes on as it was. */
void scene_take_member(struct field *field, struct scene_player *player, int32_t member);

/* Where a member of the cast belongs. */
struct point scene_player_place(const struct field *field, const struct scene_player *player,
                                int32_t member);

#endif
