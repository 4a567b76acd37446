#include "worlds/field/scene/walks.h"

#include <inttypes.h>

#include "worlds/field/physics/locomotion.h"
#include "worlds/field/scene/members.h"

/* Gives how far it has yet to go; 0 if it can go no farther. */
static fixed walk_on(struct field *field, const struct scene_player *player,
                     union actor_slot *walker, fixed left)
{
    struct actor *actor = &walker->actor;
    const struct actor_rules *rules = actor_rules(actor);
    actor->dir = sign32(left);
    if (!locomotion_has_ground(field, actor)) {
        actor_move(actor, 0, FIXED_ONE);
        return actor->y < field->water_line ? left : 0;
    }
    fixed pace = min32(abs32(left), rules->gathering_pace);
    enum stride stride = locomotion_walk(field, actor, pace);
    if (stride != STRIDE_TAKEN) {
        sim_fact_with(&field->sim, &player->entity, (struct fact){.other = &actor->entity},
                      "actor %" PRId32 " stopped at %s, %" PRId32 " px short", actor->entity.id,
                      stride == STRIDE_WALL ? "a wall" : "a brink", fixed_ceiling(abs32(left)));
        return 0;
    }
    if (rules->on_stride)
        rules->on_stride(walker, pace);
    return left - actor->dir * pace;
}

bool scene_walk_cast(struct field *field, struct scene_player *player)
{
    bool walking = false;
    for (int32_t i = 0; i < MOST_CAST; i++) {
        fixed *left = &player->to_walk[i];
        union actor_slot *walker = *left != 0 ? scene_held_member(field, player, i) : NULL;
        *left = walker ? walk_on(field, player, walker, *left) : 0;
        if (*left == 0)
            continue;
        walking = true;
        HINDER(&field->sim, &player->entity, CAUSE_BIT(SCENE_FINISHED),
               "actor %" PRId32 " has %" PRId32 " px to walk", player->cast[i],
               fixed_ceiling(abs32(*left)));
    }
    return walking;
}

bool actor_is_being_walked(const struct field *field, const struct actor *actor)
{
    const struct scene_player *player =
        (const struct scene_player *)sim_find(&field->sim, FAMILY_SCENE, actor->cast_in);
    for (int32_t i = 0; player && i < MOST_CAST; i++)
        if (player->to_walk[i] != 0 && player->cast[i] == actor->entity.id)
            return true;
    return false;
}
