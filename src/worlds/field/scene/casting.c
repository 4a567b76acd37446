#include "worlds/field/scene/casting.h"

#include <inttypes.h>

#include "worlds/field/scene/acting.h"
#include "worlds/field/scene/scene_player.h"

static bool is_chosen(const struct scene_player *player, int32_t id)
{
    for (size_t i = 0; i < MOST_CAST; i++)
        if (player->cast[i] == id)
            return true;
    return false;
}

static int32_t nearest_free(const struct field *field, const struct scene_player *player,
                            enum field_kind kind, const struct actor *partner)
{
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != (int32_t)kind || !actor_can_be_cast(slot) ||
            is_chosen(player, slot->entity.id))
            continue;
        int64_t distance =
            &slot->actor == partner ? -1 : squared_distance(actor_at(&slot->actor), player->at);
        if (distance < least) {
            nearest = slot->entity.id;
            least = distance;
        }
    }
    return nearest;
}

/* Says whether every role was filled. */
static bool choose_cast(const struct field *field, struct scene_player *player,
                        const struct actor *initiator, const struct actor *partner)
{
    const struct scene *scene = scene_played_by(field, player);
    bool can_initiate = initiator && actor_can_be_cast((const union actor_slot *)initiator);
    for (int32_t i = 0; i < MOST_CAST; i++)
        player->cast[i] = i < scene->cast_size && scene->cast[i].initiator && can_initiate
                              ? initiator->entity.id
                              : NOBODY;
    bool complete = true;
    for (int32_t i = 0; i < scene->cast_size; i++) {
        if (!scene->cast[i].initiator)
            player->cast[i] = nearest_free(field, player, scene->cast[i].kind, partner);
        if (player->cast[i] == NOBODY)
            complete = false;
    }
    return complete;
}

static int32_t walking_needed(const struct field *field, struct scene_player player, int32_t dir)
{
    player.dir = dir;
    int32_t total = 0;
    for (int32_t i = 1; i < scene_played_by(field, &player)->cast_size; i++)
        total += taxi_distance(actor_at(&field_actor(field, player.cast[i])->actor),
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
    bool complete = choose_cast(field, &draft, initiator, partner);
    if (complete && scene->cast_size > 0)
        draft.at = actor_at(&field_actor(field, draft.cast[0])->actor);
    if (complete && scene->flip &&
        walking_needed(field, draft, LEFT) < walking_needed(field, draft, RIGHT))
        draft.dir = LEFT;

    struct scene_player *player = field_add(field, &draft.entity, sizeof draft);
    if (!complete) {
        scene_player_end(field, player, SCENE_LOST_MEMBER);
        return;
    }
    for (int32_t i = 0; i < scene->cast_size; i++) {
        union actor_slot *member = field_actor(field, player->cast[i]);
        sim_fact_with(&field->sim, &member->entity, (struct fact){.other = &player->entity},
                      "the scene was '%s', scene %" PRId32, scene->name, player->entity.id);
        actor_cast(field, member, player->entity.id);
        if (!scene->gather && i > 0)
            actor_put(&member->actor, scene_player_place(field, player, i));
    }
}

/* The free one with the lowest id. */
static struct actor *first_within(struct field *field, struct box area)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (box_contains(area, actor_at(&slot->actor)) && actor_can_be_cast(slot))
            return &slot->actor;
    }
    return NULL;
}

/* If one of a kind cannot be spared from the other roles, none of that kind can. */
static struct actor *choose_initiator(struct field *field, int32_t scene)
{
    bool tried[KIND_COUNT] = {false};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (tried[slot->entity.kind] || !actor_can_be_cast(slot))
            continue;
        tried[slot->entity.kind] = true;
        if (choose_cast(field, &(struct scene_player){.scene = scene}, &slot->actor, NULL))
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
    const struct field_level *level = field->level;
    if (field->state->sim.frame == 1)
        scenes_start_on_cue(field, &level->on_start);
    for (int32_t i = 0; i < level->area_count; i++) {
        struct actor *first =
            field->state->areas_entered[i] ? NULL : first_within(field, level->areas[i].box);
        if (first && field_has_room(field, FAMILY_SCENE)) {
            field->state->areas_entered[i] = true;
            scene_start(field, level->areas[i].scene, first, NULL);
        }
    }
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        scene_player_take_turn(field, &field->scene_players[i]);
    field_sweep(field);
}
