#include "worlds/field/scene/actions.h"

#include <inttypes.h>

#include "base/table.h"
#include "worlds/field/physics/neighbours.h"
#include "worlds/field/scene/acting.h"
#include "worlds/field/scene/areas.h"
#include "worlds/field/scene/members.h"

enum { SPEECH_TIME = 3 * FIELD_TICS_PER_SECOND * FRAMES_PER_TIC, FRAMES_PER_WORD = 16 };

/* One action as it fires. The scene's reader has seen that it suits its target. */
struct deed {
    struct field *field;
    struct scene_player *player;
    const struct action *action;
    union {
        struct entity *target; /* NULL for the narrator or the level */
        union actor_slot *actor;
        struct object *object;
    };
    struct point origin; /* that its places count from */
    int32_t dir;         /* LEFT if they are mirrored */
};

static void wound(const struct deed *deed)
{
    const struct actor_rules *rules = actor_rules(&deed->actor->actor);
    field_add_effect(deed->field, EFFECT_HIT, box_middle(actor_body(&deed->actor->actor)), 1);
    if (rules->wound)
        rules->wound(deed->field, deed->actor, deed->action->damage);
}

static void slay(const struct deed *deed)
{
    actor_rules(&deed->actor->actor)->kill(deed->field, deed->actor);
}

static void turn(const struct deed *deed)
{
    bool is_actor = field_types[deed->target->kind]->family == FAMILY_ACTOR;
    int32_t *dir = is_actor ? &deed->actor->actor.dir : &deed->object->dir;
    *dir = -*dir;
}

static void launch(const struct deed *deed)
{
    struct flight flight = {deed->dir * deed->action->vx, deed->action->vy};
    actor_rules(&deed->actor->actor)->launch(deed->field, deed->actor, flight);
}

/* By words, which do not depend on how an editor composed the letters. */
static frame_count time_to_read(const char *text)
{
    frame_count frames = SPEECH_TIME;
    for (; *text; text++)
        if (text[0] != ' ' && text[1] == ' ')
            frames += FRAMES_PER_WORD;
    return frames;
}

static void say(const struct deed *deed)
{
    struct field_state *state = deed->field->state;
    state->speech = (struct speech){deed->player->scene, deed->player->actions_fired - 1,
                                    .speaker = {FAMILY_ACTOR, NOBODY},
                                    .until = state->sim.frame + time_to_read(deed->action->text)};
    if (!deed->target)
        return;
    state->speech.speaker =
        (struct subject){field_types[deed->target->kind]->family, deed->target->id};
    state->speech.name = field_entity_name(deed->target);
}

static void walk(const struct deed *deed)
{
    deed->player->to_walk[deed->action->target] = fixed_from(deed->dir * deed->action->distance);
}

static void let_go(const struct deed *deed)
{
    if (scene_held_member(deed->field, deed->player, deed->action->target))
        actor_free(deed->field, deed->actor);
    deed->player->cast[deed->action->target] = NOBODY;
}

static void blame_scene(const struct deed *deed, const struct entity *entity, const char *done)
{
    const struct scene_player *player = deed->player;
    sim_fact_with(&deed->field->sim, entity, (struct fact){.other = &player->entity},
                  "'%s', scene %" PRId32 ", %s", scene_played_by(deed->field, player)->name,
                  player->entity.id, done);
}

static void trigger(const struct deed *deed)
{
    blame_scene(deed, deed->target, "set it off");
    forget_actor_places(deed->field);
    object_rules(object_kind(deed->object))->on_trigger(deed->field, deed->object);
}

static void switch_over(const struct deed *deed)
{
    deed->object->off = deed->action->key == ACTION_OFF;
    blame_scene(deed, deed->target, deed->object->off ? "switched it off" : "switched it on");
}

/* The nearest place within the level. */
static struct point place_of(const struct deed *deed, struct point offset)
{
    const struct level *level = deed->field->sim.level;
    return (struct point){clamp32(deed->origin.x + deed->dir * offset.x, 0, level->width - 1),
                          clamp32(deed->origin.y + offset.y, 0, level->height - 1)};
}

static void move(const struct deed *deed)
{
    const struct object_rules *rules = object_rules(object_kind(deed->object));
    if (rules->on_grab)
        rules->on_grab(deed->object);
    deed->object->at = place_of(deed, deed->action->place);
    deed->object->fall_speed = 0;
    blame_scene(deed, deed->target, "moved it");
}

static void take_away(const struct deed *deed)
{
    blame_scene(deed, deed->target, "took it away");
    field_remove(deed->field, deed->target);
}

static void make(const struct deed *deed)
{
    struct field *field = deed->field;
    const struct making *making = deed->action->making;
    struct placement placement = making->placement;
    const struct entity_type *type = field_types[placement.kind];
    if (!field_has_room(field, type->family)) {
        sim_fact(&field->sim, &deed->player->entity, "the field had no room for another %s",
                 type->name);
        return;
    }
    placement.at = place_of(deed, placement.at);
    placement.dir *= deed->dir;
    if (placement.kind == KIND_WEASEL)
        field->state->made++;
    struct entity *made = field_place(field, &placement);
    blame_scene(deed, made, "made it");
    if (type->family == FAMILY_ACTOR)
        areas_overlook(field, (struct actor *)made);
    if (making->member == NO_ROLE)
        return;
    deed->player->cast[making->member] = made->id;
    scene_take_member(field, deed->player, making->member);
}

static void reshape(const struct deed *deed)
{
    struct field *field = deed->field;
    struct box drawn =
        scenery_reshape(&field->scenery, deed->action->shape, deed->origin, deed->dir);
    if (!field->sim.observer || box_is_empty(drawn))
        return;
    char means[256] = "";
    text_append(means, sizeof means, "scene %" PRId32 ", '%s', on line %" PRId32,
                deed->player->entity.id, scene_played_by(field, deed->player)->name,
                deed->action->line);
    text_disarm(means);
    sim_emit(&field->sim,
             &(struct event){EVENT_EDIT, &deed->player->entity, means, .edited = drawn});
}

TABLE_BEGIN(deeds);
static void (*const deeds[])(const struct deed *deed) = {
    [ROW(ACTION_WOUND)] = wound,      [ROW(ACTION_KILL)] = slay,
    [ROW(ACTION_TURN)] = turn,        [ROW(ACTION_LAUNCH)] = launch,
    [ROW(ACTION_SAY)] = say,          [ROW(ACTION_AWAIT)] = NULL, /* by now the wait is over */
    [ROW(ACTION_WALK)] = walk,        [ROW(ACTION_FREE)] = let_go,
    [ROW(ACTION_TRIGGER)] = trigger,  [ROW(ACTION_OFF)] = switch_over,
    [ROW(ACTION_ON)] = switch_over,   [ROW(ACTION_MOVE)] = move,
    [ROW(ACTION_REMOVE)] = take_away, [ROW(ACTION_MAKE)] = make,
    [ROW(ACTION_ADD)] = reshape,      [ROW(ACTION_CUT)] = reshape,
};
TABLE_END(deeds, ACTION_KEY_COUNT);

/* Why nothing can be done to a member now, or NULL. */
static const char *absence_of(const struct entity *member)
{
    if (!member)
        return "was not there";
    bool is_object = field_types[member->kind]->family == FAMILY_OBJECT;
    return is_object && member->state == OBJECT_HELD ? "was in the player's hand" : NULL;
}

void scene_fire_next(struct field *field, struct scene_player *player)
{
    const struct action *action = &scene_played_by(field, player)->actions[player->actions_fired++];
    sim_emit(&field->sim,
             &(struct event){EVENT_ACTION, &player->entity, .text = action->description});
    struct deed deed = {field, player, action, .origin = player->at, .dir = player->dir};
    if (action->target == TARGET_LEVEL) {
        deed.origin = (struct point){0, 0};
        deed.dir = RIGHT;
    } else if (action->target != TARGET_NARRATOR) {
        deed.target = scene_member(field, player, action->target);
        const char *absence = absence_of(deed.target);
        /* Words are heard even so. */
        if (absence && action->key != ACTION_SAY) {
            sim_fact(&field->sim, &player->entity, "the target of its action %s", absence);
            return;
        }
        if (deed.target)
            deed.origin = field_entity_at(deed.target);
    }
    if (deeds[action->key])
        deeds[action->key](&deed);
}
