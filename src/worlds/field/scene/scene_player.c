#include "worlds/field/scene/scene_player.h"

#include <inttypes.h>

#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/waiting.h"
#include "worlds/field/scene/acting.h"
#include "worlds/field/scene/actions.h"
#include "worlds/field/scene/walks.h"

enum {
    GATHERING_TIME = 2 * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC,
    GROUND_LEEWAY = 8, /* a member's place may be this far above or below the ground */
};

/* Its place in its sequence after so many frames; its length once it has run out. */
static int32_t animation_index(const struct animation *animation, frame_count played)
{
    int64_t index = (int64_t)played * MICROSECONDS /
                    ((int64_t)animation->frame_time * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC);
    return index < animation->length ? (int32_t)index : animation->length;
}

int32_t scene_player_image(const struct scene_player *player, const struct animation *animation)
{
    /* While it waits for the player, its animations loop. */
    int32_t index = animation_index(animation, player->played);
    if (player->awaiting)
        index = (player->entity.timer / (FIELD_TICS_PER_SECOND / 2)) % animation->length;
    bool shown = player->entity.state == SCENE_PLAYING && index < animation->length &&
                 (animation->sprite != NO_SPRITE || animation->artwork);
    return shown ? animation->sequence[index] : -1;
}

const char *field_speech(const struct field *field)
{
    const struct speech *speech = &field->state->speech;
    if (field->state->sim.frame >= speech->until)
        return NULL;
    return field->level->scenes[speech->scene].actions[speech->action].text;
}

const struct entity *field_speaker(const struct field *field)
{
    struct subject speaker = field->state->speech.speaker;
    return sim_find(&field->sim, speaker.family, speaker.id);
}

bool field_controls_are_locked(const struct field *field)
{
    for (int32_t i = 0; i < field_scene_player_count(field); i++) {
        const struct scene_player *player = &field->scene_players[i];
        if (player->entity.state != SCENE_DONE && scene_played_by(field, player)->lock_controls)
            return true;
    }
    return false;
}

void scene_player_end(struct field *field, struct scene_player *player,
                      enum scene_player_cause cause)
{
    sim_cause(&field->sim, &player->entity, (int32_t)cause);
    player->awaiting = false;
    for (int32_t i = 0; i < scene_played_by(field, player)->member_count; i++) {
        union actor_slot *member = scene_held_member(field, player, i);
        player->to_walk[i] = 0;
        if (member)
            actor_free(field, member);
    }
}

/* Objects are there to be used up, so a scene goes on without them. */
static bool has_lost_member(const struct field *field, const struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    for (int32_t i = 0; i < scene->member_count; i++) {
        if (player->cast[i] == NOBODY || role_family(&scene->cast[i]) != FAMILY_ACTOR)
            continue;
        const union actor_slot *member = field_actor(field, player->cast[i]);
        if (!member || !actor_is_alive(member)) {
            sim_fact_with(&field->sim, &player->entity,
                          (struct fact){.other = member ? &member->entity : NULL},
                          "it had lost actor %" PRId32, player->cast[i]);
            return true;
        }
    }
    return false;
}

/* Says whether it is there. */
static bool walk_to(const struct field *field, union actor_slot *member, struct point place)
{
    struct actor *actor = &member->actor;
    fixed gap = fixed_from(place.x) - actor->x;
    if (gap == 0 && abs32(fixed_floor(actor->y) - place.y) <= GROUND_LEEWAY)
        return true;
    if (!locomotion_has_ground(field, actor)) {
        actor_move(actor, 0, FIXED_ONE);
    } else if (gap != 0) {
        actor->dir = sign32(gap);
        locomotion_walk(field, actor,
                        min32(abs32(gap), actor_rules(&member->actor)->gathering_pace));
    }
    return false;
}

static enum scene_player_cause gather(struct field *field, struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    bool gathered = true;
    for (int32_t i = 1; scene->gather && i < scene->cast_size; i++) {
        if (scene->cast[i].stays)
            continue;
        union actor_slot *member = scene_held_member(field, player, i);
        struct point place = scene_player_place(field, player, i);
        if (!member || !walk_to(field, member, place)) {
            gathered = false;
            HINDER(&field->sim, &player->entity, CAUSE_BIT(SCENE_GATHERED),
                   "actor %" PRId32 " is not yet at its place, %" PRId32 ",%" PRId32,
                   player->cast[i], place.x, place.y);
        } else if (place.x != player->at.x) {
            member->actor.dir = sign32(player->at.x - place.x);
        }
    }
    if (gathered)
        return SCENE_GATHERED;
    return has_waited(field, &player->entity, GATHERING_TIME, SCENE_GAVE_UP) ? SCENE_GAVE_UP
                                                                             : SCENE_CARRIES_ON;
}

/* Every action that is due fires, so none is lost when images are skipped. */
static void fire_due(struct field *field, struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    player->awaiting = false;
    while (player->actions_fired < scene->action_count) {
        const struct action *action = &scene->actions[player->actions_fired];
        if (action->index > player->index)
            return;
        /* What the player did early counts, so that the scene cannot wait for a spent tool. */
        player->awaiting = action->key == ACTION_AWAIT && !field_has_done(field, action->awaited);
        if (player->awaiting)
            return;
        scene_fire_next(field, player);
    }
}

static enum scene_player_cause play(struct field *field, struct scene_player *player)
{
    const struct scene *scene = scene_played_by(field, player);
    player->index =
        min32(animation_index(scene->animations, player->played), scene->animations->length - 1);
    fire_due(field, player);
    bool walking = scene_walk_cast(field, player);
    if (player->awaiting) {
        HINDER(&field->sim, &player->entity, CAUSE_BIT(SCENE_FINISHED), "it stands still at '%s'",
               scene->actions[player->actions_fired].description);
        struct speech *speech = &field->state->speech;
        if (speech->scene == player->scene && speech->until > 0 && !sim_has_ended(&field->sim))
            speech->until = max32(speech->until, field->state->sim.frame + 1);
        return sim_has_ended(&field->sim) ? SCENE_FINISHED : SCENE_CARRIES_ON;
    }
    for (int32_t i = 0; i < scene->animation_count; i++) {
        const struct animation *animation = &scene->animations[i];
        int32_t left = animation->length - animation_index(animation, player->played);
        if (left > 0) {
            HINDER(&field->sim, &player->entity, CAUSE_BIT(SCENE_FINISHED),
                   "an animation has %" PRId32 " of its %" PRId32 " images to go", left,
                   animation->length);
            return has_lost_member(field, player) ? SCENE_LOST_MEMBER : SCENE_CARRIES_ON;
        }
    }
    return walking ? SCENE_CARRIES_ON : SCENE_FINISHED;
}

static enum scene_player_cause direct(struct field *field, struct scene_player *player)
{
    if (has_lost_member(field, player))
        return SCENE_LOST_MEMBER;
    if (player->entity.state == SCENE_PLAYING) {
        if (!player->awaiting)
            player->played++;
        return play(field, player);
    }
    enum scene_player_cause cause = gather(field, player);
    if (cause != SCENE_GATHERED)
        return cause;
    sim_cause(&field->sim, &player->entity, SCENE_GATHERED);
    return play(field, player);
}

void scene_player_take_turn(struct field *field, struct scene_player *player)
{
    player->entity.timer++;
    if (player->entity.state == SCENE_DONE) {
        field_remove(field, &player->entity);
        return;
    }
    enum scene_player_cause cause = direct(field, player);
    if (cause != SCENE_CARRIES_ON)
        scene_player_end(field, player, cause);
}
