/* A controller's frame: gathering the cast, and then playing the scene. */
#include <inttypes.h>

#include "field/acting.h"
#include "field/footwork.h"

enum {
    FRAMES_PER_SECOND = FIELD_TICS_PER_SECOND * FRAMES_PER_TIC,
    GATHERING_TIME = 2 * FRAMES_PER_SECOND,
    GROUND_LEEWAY = 8, /* a member's place may be this far above or below the ground */
    SPEECH_TIME = 3 * FRAMES_PER_SECOND,
    FRAMES_PER_WORD = 16,
};

struct point controller_place(const struct field *field, const struct controller *controller,
                              int32_t member)
{
    const struct role *cast = controller_scene(field, controller)->cast;
    int32_t x = controller->at.x + controller->dir * (cast[member].offset.x - cast[0].offset.x);
    int32_t y = controller->at.y + cast[member].offset.y - cast[0].offset.y;
    return (struct point){clamp32(x, -WIDEST_FIELD, 2 * WIDEST_FIELD),
                          clamp32(y, -WIDEST_FIELD, 2 * WIDEST_FIELD)};
}

/* NULL once it is gone, or has been thrown out of the scene's hold. */
static union actor_slot *held_member(const struct field *field, const struct controller *controller,
                                     int32_t member)
{
    union actor_slot *slot = field_actor(field, controller->cast[member]);
    return slot && actor_is_acting(slot) && slot->actor.cast_in == controller->entity.id ? slot
                                                                                         : NULL;
}

void controller_end(struct field *field, struct controller *controller, enum controller_cause cause)
{
    sim_cause(&field->sim, &controller->entity, (int32_t)cause);
    controller->awaiting = false;
    for (int32_t i = 0; i < controller_scene(field, controller)->cast_size; i++) {
        union actor_slot *member = held_member(field, controller, i);
        if (member)
            actor_free(field, member);
    }
}

static bool has_lost_member(const struct field *field, const struct controller *controller)
{
    for (int32_t i = 0; i < controller_scene(field, controller)->cast_size; i++) {
        const union actor_slot *member = field_actor(field, controller->cast[i]);
        if (!member || !actor_is_alive(member)) {
            sim_fact(&field->sim, &controller->entity, "it had lost actor %" PRId32,
                     controller->cast[i]);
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
    if (!footwork_has_ground(field, actor)) {
        actor_move(actor, 0, FIXED_ONE);
    } else if (gap != 0) {
        actor->dir = sign32(gap);
        footwork_walk(field, actor, min32(abs32(gap), actor_gathering_pace(member)));
    }
    return false;
}

static enum controller_cause gather(struct field *field, struct controller *controller)
{
    const struct scene *scene = controller_scene(field, controller);
    bool gathered = true;
    for (int32_t i = 1; scene->gather && i < scene->cast_size; i++) {
        union actor_slot *member = held_member(field, controller, i);
        struct point place = controller_place(field, controller, i);
        if (!member || !walk_to(field, member, place))
            gathered = false;
        else if (place.x != controller->at.x)
            member->actor.dir = sign32(controller->at.x - place.x);
    }
    if (gathered)
        return CONTROLLER_GATHERED;
    return controller->entity.timer >= GATHERING_TIME ? CONTROLLER_GAVE_UP : CONTROLLER_CARRIES_ON;
}

/* By words, which do not depend on how an editor composed the letters. */
static frame_count time_to_read(const char *text)
{
    frame_count frames = SPEECH_TIME;
    for (; *text; text++)
        frames += text[0] != ' ' && text[1] == ' ' ? FRAMES_PER_WORD : 0;
    return frames;
}

static void fire(struct field *field, struct controller *controller, const struct action *action)
{
    int32_t target = action->target == TARGET_NARRATOR ? NOBODY : controller->cast[action->target];
    int32_t number = controller->actions_fired++;
    sim_emit(&field->sim,
             &(struct event){EVENT_ACTION, &controller->entity, .text = action->description});
    if (action->key == ACTION_SAY)
        field->state->speech =
            (struct speech){controller->scene, number, target,
                            field->state->sim.frame + time_to_read(action->text)};
    union actor_slot *member = field_actor(field, target);
    if (member)
        actor_act(field, member, action, controller->dir);
}

/* Every action that is due fires, so none is lost when images are skipped. */
static void fire_due(struct field *field, struct controller *controller)
{
    const struct scene *scene = controller_scene(field, controller);
    controller->awaiting = false;
    while (controller->actions_fired < scene->action_count) {
        const struct action *action = &scene->actions[controller->actions_fired];
        if (action->index > controller->index)
            return;
        /* What the player did early counts, so that the scene cannot wait for a spent tool. */
        controller->awaiting =
            action->key == ACTION_AWAIT && !(field->state->verbs_done >> action->awaited & 1);
        if (controller->awaiting)
            return;
        fire(field, controller, action);
    }
}

static enum controller_cause play(struct field *field, struct controller *controller)
{
    const struct scene *scene = controller_scene(field, controller);
    controller->index = min32(animation_index(scene->animations, controller->played),
                              scene->animations->length - 1);
    fire_due(field, controller);
    if (controller->awaiting) {
        struct speech *speech = &field->state->speech;
        if (speech->scene == controller->scene && speech->until > 0 && !sim_has_ended(&field->sim))
            speech->until = max32(speech->until, field->state->sim.frame + 1);
        return sim_has_ended(&field->sim) ? CONTROLLER_FINISHED : CONTROLLER_CARRIES_ON;
    }
    for (int32_t i = 0; i < scene->animation_count; i++)
        if (animation_index(&scene->animations[i], controller->played) <
            scene->animations[i].length)
            return has_lost_member(field, controller) ? CONTROLLER_LOST_MEMBER
                                                      : CONTROLLER_CARRIES_ON;
    return CONTROLLER_FINISHED;
}

static enum controller_cause direct(struct field *field, struct controller *controller)
{
    if (has_lost_member(field, controller))
        return CONTROLLER_LOST_MEMBER;
    if (controller->entity.state == CONTROLLER_PLAYING) {
        controller->played += !controller->awaiting;
        return play(field, controller);
    }
    enum controller_cause cause = gather(field, controller);
    if (cause != CONTROLLER_GATHERED)
        return cause;
    sim_cause(&field->sim, &controller->entity, CONTROLLER_GATHERED);
    return play(field, controller);
}

void controller_take_turn(struct field *field, struct controller *controller)
{
    controller->entity.timer++;
    if (controller->entity.state == CONTROLLER_DONE) {
        field_remove(field, &controller->entity);
        return;
    }
    enum controller_cause cause = direct(field, controller);
    if (cause != CONTROLLER_CARRIES_ON)
        controller_end(field, controller, cause);
}
