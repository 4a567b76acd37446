#include "worlds/field/scene/members.h"

#include <inttypes.h>

#include "worlds/field/scene/acting.h"

struct entity *scene_member(const struct field *field, const struct scene_player *player,
                            int32_t member)
{
    enum family family = role_family(&scene_played_by(field, player)->cast[member]);
    return roster_find(field_roster(&field->sim, family), player->cast[member]);
}

static union actor_slot *actor_member(const struct field *field, const struct scene_player *player,
                                      int32_t member)
{
    bool is_actor = role_family(&scene_played_by(field, player)->cast[member]) == FAMILY_ACTOR;
    return is_actor ? field_actor(field, player->cast[member]) : NULL;
}

union actor_slot *scene_held_member(const struct field *field, const struct scene_player *player,
                                    int32_t member)
{
    union actor_slot *slot = actor_member(field, player, member);
    return slot && actor_is_acting(slot) && slot->actor.cast_in == player->entity.id ? slot : NULL;
}

void scene_take_member(struct field *field, struct scene_player *player, int32_t member)
{
    union actor_slot *slot = actor_member(field, player, member);
    if (!slot)
        return;
    sim_fact_with(&field->sim, &slot->entity, (struct fact){.other = &player->entity},
                  "the scene was '%s', scene %" PRId32, scene_played_by(field, player)->name,
                  player->entity.id);
    actor_cast(field, slot, player->entity.id);
}

struct point scene_player_place(const struct field *field, const struct scene_player *player,
                                int32_t member)
{
    const struct role *cast = scene_played_by(field, player)->cast;
    int32_t x = player->at.x + player->dir * (cast[member].offset.x - cast[0].offset.x);
    int32_t y = player->at.y + cast[member].offset.y - cast[0].offset.y;
    return (struct point){clamp32(x, -WIDEST_FIELD, 2 * WIDEST_FIELD),
                          clamp32(y, -WIDEST_FIELD, 2 * WIDEST_FIELD)};
}
