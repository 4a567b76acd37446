#include "worlds/field/scene/casting.h"

#include "worlds/field/scene/acting.h"
#include "worlds/field/scene/areas.h"
#include "worlds/field/scene/scene_player.h"

static bool is_chosen(const struct scene *scene, const struct scene_player *player,
                      const struct entity *entity)
{
    for (int32_t i = 0; i < scene->cast_size; i++)
        if (player->cast[i] == entity->id &&
            role_family(&scene->cast[i]) == field_types[entity->kind]->family)
            return true;
    return false;
}

static bool suits(const struct role *role, const struct entity *entity)
{
    if (entity->kind != (int32_t)role->kind ||
        (role->name != UNNAMED && field_entity_name(entity) != role->name))
        return false;
    return role_family(role) == FAMILY_ACTOR ? actor_can_be_cast((const union actor_slot *)entity)
                                             : object_is_about((const struct object *)entity);
}

static int32_t nearest_free(const struct field *field, const struct scene_player *player,
                            const struct role *role, const struct actor *partner)
{
    struct roster roster = field_roster(&field->sim, role_family(role));
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        if (!suits(role, entity) || is_chosen(scene_played_by(field, player), player, entity))
            continue;
        int64_t distance = partner && entity == &partner->entity
                               ? -1
                               : squared_distance(field_entity_at(entity), player->at);
        if (distance < least) {
            nearest = entity->id;
            least = distance;
        }
    }
    return nearest;
}

/* Gives the first role that could not be filled, or NO_ROLE. */
static int32_t choose_cast(const struct field *field, struct scene_player *player,
                           const struct actor *initiator, const struct actor *partner)
{
    const struct scene *scene = scene_played_by(field, player);
    bool can_initiate = initiator && actor_can_be_cast((const union actor_slot *)initiator);
    for (int32_t i = 0; i < MOST_CAST; i++)
        player->cast[i] = i < scene->cast_size && scene->cast[i].initiator && can_initiate
                              ? initiator->entity.id
                              : NOBODY;
    /* Those that are wanted by name must not be taken for a role that any could play. */
    for (int32_t i = 0; i < scene->cast_size; i++)
        if (scene->cast[i].name != UNNAMED)
            player->cast[i] = nearest_free(field, player, &scene->cast[i], partner);
    for (int32_t i = 0; i < scene->cast_size; i++)
        if (!scene->cast[i].initiator && scene->cast[i].name == UNNAMED)
            player->cast[i] = nearest_free(field, player, &scene->cast[i], partner);
    for (int32_t i = 0; i < scene->cast_size; i++)
        if (player->cast[i] == NOBODY)
            return i;
    return NO_ROLE;
}

static int32_t walking_needed(const struct field *field, struct scene_player player, int32_t dir)
{
    player.dir = dir;
    int32_t total = 0;
    for (int32_t i = 1; i < scene_played_by(field, &player)->cast_size; i++)
        total += taxi_distance(field_entity_at(scene_member(field, &player, i)),
                               scene_player_place(field, &player, i));
    return total;
}

static struct point stage_for(const struct field *field, const struct scene *scene,
                              const struct actor *initiator)
{
    if (scene->placed)
        return scene->place;
    if (initiator)
        return actor_at(initiator);
    return (struct point){field->sim.level->width / 2, field->sim.level->height / 2};
}

void scene_start(struct field *field, int32_t index, struct actor *initiator, struct actor *partner)
{
    if (index == NO_SCENE || !field_has_room(field, FAMILY_SCENE))
        return;
    const struct scene *scene = &field->level->scenes[index];
    struct scene_player draft = {{.kind = KIND_SCENE_PLAYER},
                                 .scene = index,
                                 .at = stage_for(field, scene, initiator),
                                 .dir = RIGHT};
    int32_t unfilled = choose_cast(field, &draft, initiator, partner);
    bool complete = unfilled == NO_ROLE;
    if (complete && scene->cast_size > 0)
        draft.at = field_entity_at(scene_member(field, &draft, 0));
    if (complete && scene->flip &&
        walking_needed(field, draft, LEFT) < walking_needed(field, draft, RIGHT))
        draft.dir = LEFT;

    struct scene_player *player = field_add(field, &draft.entity, sizeof draft);
    if (!complete) {
        const struct role *role = &scene->cast[unfilled];
        sim_fact(&field->sim, &player->entity, "no %s%s%s was free to act",
                 role->initiator ? "initiator" : field_types[role->kind]->name,
                 *role->named ? " named " : "", role->named);
        scene_player_end(field, player, SCENE_LOST_MEMBER);
        return;
    }
    for (int32_t i = 0; i < scene->cast_size; i++) {
        scene_take_member(field, player, i);
        if (!scene->gather && i > 0 && !scene->cast[i].stays)
            actor_put(&field_actor(field, player->cast[i])->actor,
                      scene_player_place(field, player, i));
    }
}

bool scene_may_be_started_by(const struct field *field, int32_t index, const union actor_slot *slot)
{
    const struct scene *scene = &field->level->scenes[index];
    bool has_initiator = false;
    bool has_own_role = false;
    for (int32_t i = 0; i < scene->cast_size && slot->actor.name != UNNAMED; i++) {
        has_initiator |= scene->cast[i].initiator;
        has_own_role |= scene->cast[i].name == slot->actor.name;
    }
    return actor_can_be_cast(slot) && !(has_initiator && has_own_role);
}

/* If one of a kind cannot be spared from the other roles, none of that kind can. */
static struct actor *choose_initiator(struct field *field, int32_t scene)
{
    bool tried[KIND_COUNT] = {false};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (tried[slot->entity.kind] || !scene_may_be_started_by(field, scene, slot))
            continue;
        tried[slot->entity.kind] = true;
        if (choose_cast(field, &(struct scene_player){.scene = scene}, &slot->actor, NULL) ==
            NO_ROLE)
            return &slot->actor;
    }
    return NULL;
}

void scenes_start_on_cue(struct field *field, const struct scene_cue *cue)
{
    for (int32_t i = 0; i < cue->count; i++)
        scene_start(field, cue->scenes[i], choose_initiator(field, cue->scenes[i]), NULL);
}

void field_run_scenes(struct field *field)
{
    if (field->state->sim.frame == 1)
        scenes_start_on_cue(field, &field->level->on_start);
    areas_start_scenes(field);
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        scene_player_take_turn(field, &field->scene_players[i]);
    field_sweep(field);
}
