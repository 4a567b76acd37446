/* A controller's frame: gathering the cast, and then playing the scene. */
#include <inttypes.h>

#include "worlds/field/scene/acting.h"
#include "worlds/field/physics/locomotion.h"

enum {
    FRAMES_PER_SECOND = FIELD_TICS_PER_SECOND * FRAMES_PER_TIC,
    GATHERING_TIME = 2 * FRAMES_PER_SECOND,
    GROUND_LEEWAY = 8, /* a member's place may be this far above or below the ground */
    SPEECH_TIME = 3 * FRAMES_PER_SECOND,
    FRAMES_PER_WORD = 16,
};

struct point scene_player_place(const struct field *field, const struct scene_player *scene_player,
                              int32_t member)
{
    const struct role *cast = scene_played_by(field, scene_player)->cast;
    int32_t x = scene_player->at.x + scene_player->dir * (cast[member].offset.x - cast[0].offset.x);
    int32_t y = scene_player->at.y + cast[member].offset.y - cast[0].offset.y;
    return (struct point){clamp32(x, -WIDEST_FIELD, 2 * WIDEST_FIELD),
                          clamp32(y, -WIDEST_FIELD, 2 * WIDEST_FIELD)};
}

/* NULL once it is gone, or has been thrown out of the scene's hold. */
static union actor_slot *held_member(const struct field *field, const struct scene_player *scene_player,
                                     int32_t member)
{
    union actor_slot *slot = field_actor(field, scene_player->cast[member]);
    return slot && actor_is_acting(slot) && slot->actor.cast_in == scene_player->entity.id ? slot
                                                                                         : NULL;
}

void scene_player_end(struct field *field, struct scene_player *scene_player, enum scene_player_cause cause)
{
    sim_cause(&field->sim, &scene_player->entity, (int32_t)cause);
    scene_player->awaiting = false;
    for (int32_t i = 0; i < scene_played_by(field, scene_player)->cast_size; i++) {
        union actor_slot *member = held_member(field, scene_player, i);
        if (member)
            actor_free(field, member);
    }
}

static bool has_lost_member(const struct field *field, const struct scene_player *scene_player)
{
    for (int32_t i = 0; i < scene_played_by(field, scene_player)->cast_size; i++) {
        const union actor_slot *member = field_actor(field, scene_player->cast[i]);
        if (!member || !actor_is_alive(member)) {
            sim_fact(&field->sim, &scene_player->entity, "it had lost actor %" PRId32,
                     scene_player->cast[i]);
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
        locomotion_walk(field, actor, min32(abs32(gap), actor_gathering_pace(member)));
    }
    return false;
}

static enum scene_player_cause gather(struct field *field, struct scene_player *scene_player)
{
    const struct scene *scene = scene_played_by(field, scene_player);
    bool gathered = true;
    for (int32_t i = 1; scene->gather && i < scene->cast_size; i++) {
        union actor_slot *member = held_member(field, scene_player, i);
        struct point place = scene_player_place(field, scene_player, i);
        if (!member || !walk_to(field, member, place))
            gathered = false;
        else if (place.x != scene_player->at.x)
            member->actor.dir = sign32(scene_player->at.x - place.x);
    }
    if (gathered)
        return SCENE_GATHERED;
    return scene_player->entity.timer >= GATHERING_TIME ? SCENE_GAVE_UP : SCENE_CARRIES_ON;
}

/* By words, which do not depend on how an editor composed the letters. */
static frame_count time_to_read(const char *text)
{
    frame_count frames = SPEECH_TIME;
    for (; *text; text++)
        frames += text[0] != ' ' && text[1] == ' ' ? FRAMES_PER_WORD : 0;
    return frames;
}

static void fire(struct field *field, struct scene_player *scene_player, const struct action *action)
{
    int32_t target = action->target == TARGET_NARRATOR ? NOBODY : scene_player->cast[action->target];
    int32_t number = scene_player->actions_fired++;
    sim_emit(&field->sim,
             &(struct event){EVENT_ACTION, &scene_player->entity, .text = action->description});
    if (action->key == ACTION_SAY)
        field->state->speech =
            (struct speech){scene_player->scene, number, target,
                            field->state->sim.frame + time_to_read(action->text)};
    union actor_slot *member = field_actor(field, target);
    if (member)
        actor_act(field, member, action, scene_player->dir);
}

/* Every action that is due fires, so none is lost when images are skipped. */
static void fire_due(struct field *field, struct scene_player *scene_player)
{
    const struct scene *scene = scene_played_by(field, scene_player);
    scene_player->awaiting = false;
    while (scene_player->actions_fired < scene->action_count) {
        const struct action *action = &scene->actions[scene_player->actions_fired];
        if (action->index > scene_player->index)
            return;
        /* What the player did early counts, so that the scene cannot wait for a spent tool. */
        scene_player->awaiting =
            action->key == ACTION_AWAIT && !(field->state->verbs_done >> action->awaited & 1);
        if (scene_player->awaiting)
            return;
        fire(field, scene_player, action);
    }
}

static enum scene_player_cause play(struct field *field, struct scene_player *scene_player)
{
    const struct scene *scene = scene_played_by(field, scene_player);
    scene_player->index = min32(animation_index(scene->animations, scene_player->played),
                              scene->animations->length - 1);
    fire_due(field, scene_player);
    if (scene_player->awaiting) {
        struct speech *speech = &field->state->speech;
        if (speech->scene == scene_player->scene && speech->until > 0 && !sim_has_ended(&field->sim))
            speech->until = max32(speech->until, field->state->sim.frame + 1);
        return sim_has_ended(&field->sim) ? SCENE_FINISHED : SCENE_CARRIES_ON;
    }
    for (int32_t i = 0; i < scene->animation_count; i++)
        if (animation_index(&scene->animations[i], scene_player->played) <
            scene->animations[i].length)
            return has_lost_member(field, scene_player) ? SCENE_LOST_MEMBER
                                                      : SCENE_CARRIES_ON;
    return SCENE_FINISHED;
}

static enum scene_player_cause direct(struct field *field, struct scene_player *scene_player)
{
    if (has_lost_member(field, scene_player))
        return SCENE_LOST_MEMBER;
    if (scene_player->entity.state == SCENE_PLAYING) {
        scene_player->played += !scene_player->awaiting;
        return play(field, scene_player);
    }
    enum scene_player_cause cause = gather(field, scene_player);
    if (cause != SCENE_GATHERED)
        return cause;
    sim_cause(&field->sim, &scene_player->entity, SCENE_GATHERED);
    return play(field, scene_player);
}

void scene_player_take_turn(struct field *field, struct scene_player *scene_player)
{
    scene_player->entity.timer++;
    if (scene_player->entity.state == SCENE_DONE) {
        field_remove(field, &scene_player->entity);
        return;
    }
    enum scene_player_cause cause = direct(field, scene_player);
    if (cause != SCENE_CARRIES_ON)
        scene_player_end(field, scene_player, cause);
}
