#include "ui/field/targets.h"

#include "ui/field/rounds.h"
#include "view/ranch/animals.h"
#include "worlds/field/field_world.h"
#include "worlds/field/hand.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/weasel/weasel.h"

/* In the picture's pixels: how near the cursor takes a lock, and how far the mouse breaks one. */
enum { LOCK_REACH = 8, LOCK_LEASH = 30, ANY_DISTANCE = INT32_MAX };

struct target target_of(const struct field *field, const struct entity *entity)
{
    return (struct target){sim_type(&field->sim, entity)->family, entity->id};
}

static bool is_stabled(const struct entity *entity)
{
    return entity->kind == KIND_TRICERATOPS && entity->state == TRICERATOPS_STABLED;
}

const struct entity *target_find(const struct field *field, struct target target)
{
    const struct entity *entity =
        target.id == NOBODY ? NULL : sim_find(&field->sim, target.family, target.id);
    return entity && is_stabled(entity) ? NULL : entity;
}

static bool is_aloft(const struct entity *entity)
{
    return entity && !entity->removed && entity->kind == KIND_WEASEL &&
           (entity->state == WEASEL_BALLOONING || entity->state == WEASEL_FLOATING);
}

static struct point balloon_of(const struct entity *weasel)
{
    struct point feet = actor_at((const struct actor *)weasel);
    return (struct point){feet.x, feet.y - BALLOON_HEIGHT};
}

static bool can_be_shot(const struct field_controls *controls, const struct entity *entity)
{
    (void)controls;
    return is_aloft(entity) ||
           (entity->kind == KIND_DYNAMITE && ((const struct object *)entity)->explodes_at == 0);
}

/* Anything but a weasel would draw the shotgun away, and stop it from locking on by itself. Nor is
 * anything else worth a cat's leap. */
static bool is_of_interest(const struct field_controls *controls, const struct entity *entity)
{
    if (controls_are_aiming(controls) || controls->gear.kind == GEAR_POINTER)
        return entity->kind == KIND_WEASEL;
    if (controls->suitor != NOBODY)
        return entity->kind == KIND_TRICERATOPS;
    if (controls->preview->home && controls->gear.kind == GEAR_PLACED)
        return entity->kind == KIND_EGG || kind_is_tool((enum field_kind)entity->kind);
    if (controls->preview->home)
        return entity->kind == KIND_EGG || entity->kind == KIND_TRICERATOPS;
    const struct field_type *type = field_type_of(entity);
    return type->entity.family == FAMILY_ACTOR || type->object.movable || entity->kind == KIND_EGG;
}

static bool has_room_for_more(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops_lunches_wanted(field, triceratops) > 0;
}

static bool would_eat(const struct field *field, const struct entity *eater,
                      const struct entity *food)
{
    const struct triceratops *triceratops = (const struct triceratops *)eater;
    return eater && eater->kind == KIND_TRICERATOPS && food && food->kind == KIND_FRUIT &&
           has_room_for_more(field, triceratops) &&
           animal_variant(field, triceratops)->fruit == ((const struct object *)food)->fruit.kind;
}

static bool wants_what_is_held(const struct field_controls *controls, const struct entity *entity)
{
    return would_eat(controls->preview, entity, field_held(controls->preview));
}

/* Food for the target, other than what already lies before it. */
static bool is_second_helping(const struct field_controls *controls, const struct entity *entity)
{
    const struct field *field = controls->preview;
    if (!would_eat(field, target_find(field, controls->target), entity))
        return false;
    if (field->level->tended)
        return ((const struct object *)entity)->fruit.owner == NOBODY;
    return taxi_distance(target_middle(field, entity), controls->cursor) > TRICERATOPS_WIDTH;
}

/* Actors and then objects, as one list. */
static const struct entity *entity_at(const struct field *field, int32_t index)
{
    int32_t actors = field_actor_count(field);
    return index < actors ? &field->actors[index].entity : &field->objects[index - actors].entity;
}

typedef bool target_test(const struct field_controls *controls, const struct entity *entity);

static const struct entity *find_next_in_round(const struct field_controls *controls, int32_t step,
                                               target_test *suits)
{
    const struct field *field = controls->preview;
    const struct entity *present = target_find(field, controls->target);
    uint64_t from = present ? (uint64_t)round_place(present) : UINT64_MAX / 2;
    const struct entity *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < field_actor_count(field) + field_object_count(field); i++) {
        const struct entity *entity = entity_at(field, i);
        if (entity->removed || is_stabled(entity) || entity == field_held(field) ||
            !suits(controls, entity))
            continue;
        /* The gap wraps, so what has been passed comes last, and the present one last of all. */
        uint64_t place = (uint64_t)round_place(entity);
        uint64_t gap = (step > 0 ? place - from : from - place) - 1;
        if (gap <= least) {
            least = gap;
            next = entity;
        }
    }
    return next;
}

static const struct entity *find_next(const struct field_controls *controls, int32_t step,
                                      target_test *suits)
{
    const struct field *field = controls->preview;
    if (field->level->tended)
        return find_next_in_round(controls, step, suits);
    const struct entity *present = target_find(field, controls->target);
    int32_t count = field_actor_count(field) + field_object_count(field);
    /* A hand can do nothing with a weasel, so away from a ranch it begins at the objects. */
    bool objects_first = controls->gear.kind == GEAR_HAND && !field->has_ranch;
    int32_t first = objects_first ? field_actor_count(field) : 0;
    int32_t start = step > 0 ? first - 1 : count;
    for (int32_t i = 0; i < count; i++)
        if (entity_at(field, i) == present)
            start = i;
    for (int32_t i = 1; i <= count; i++) {
        const struct entity *entity = entity_at(field, wrapped(start + i * step, count));
        if (!entity->removed && entity != field_held(field) && suits(controls, entity))
            return entity;
    }
    return NULL;
}

/* A second helping goes back to whoever had the first. */
static bool awaits_what_is_held(const struct field_controls *controls, const struct entity *entity)
{
    return controls->target.family == FAMILY_OBJECT && entity->id == controls->served &&
           wants_what_is_held(controls, entity);
}

/* The dot goes first to the raider that is nearest an egg. */
static bool is_worst_raider(const struct field_controls *controls, const struct entity *entity)
{
    const struct field *field = controls->preview;
    return field->home && entity->kind == KIND_WEASEL && entity == round_worst_raider(field) &&
           !(controls->tracking && entity == target_find(field, controls->target));
}

void targets_cycle(struct field_controls *controls, int32_t step)
{
    const struct entity *next;
    if (controls_are_aiming(controls))
        next = find_next(controls, step, can_be_shot);
    else if (controls->gear.kind == GEAR_POINTER)
        next = find_next(controls, step, is_worst_raider);
    else
        next =
            find_next(controls, step, controls->serving ? is_second_helping : awaits_what_is_held);
    if (!next)
        next = find_next(controls, step, wants_what_is_held);
    controls->serving = false;
    if (!next)
        next = find_next(controls, step, is_of_interest);
    if (!next) {
        play_say(controls->play, TONE_PLAIN, "There is nothing to pick out yet.");
        return;
    }
    controls->target = target_of(controls->preview, next);
    controls->tracking = true;
    controls->locked = controls_are_aiming(controls) && is_aloft(next);
    controls->free_aim = !controls->locked && next->kind != KIND_WEASEL;
    targets_follow(controls);
}

static int32_t reach_in_world(const struct field_controls *controls, int32_t pixels)
{
    return pixels * controls->play->camera.zoom + WEASEL_HEIGHT;
}

static void lock_on_nearest(struct field_controls *controls, int32_t reach)
{
    const struct field *field = controls->preview;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct entity *entity = &field->actors[i].entity;
        if (is_aloft(entity) && taxi_distance(balloon_of(entity), controls->cursor) < reach) {
            reach = taxi_distance(balloon_of(entity), controls->cursor);
            controls->target = target_of(field, entity);
            controls->locked = true;
        }
    }
}

static const struct entity *actor_under(const struct field *field, struct point at, int32_t slack)
{
    for (int32_t i = field_actor_count(field); i-- > 0;) {
        const struct actor *actor = &field->actors[i].actor;
        if (!actor->entity.removed && &actor->entity != field_held(field) &&
            box_contains(box_grown(actor_body(actor), slack, slack), at))
            return &actor->entity;
    }
    return NULL;
}

static const struct entity *egg_under(const struct field *field, struct point at)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct entity *entity = &field->objects[i].entity;
        if (entity->kind == KIND_EGG && !entity->removed &&
            box_contains(field_world.body(&field->sim, entity), at))
            return entity;
    }
    return NULL;
}

/* An animal's own fruit, or one that hangs behind it, does not take the choice from it. */
static const struct entity *find_under(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *under = field_pick(field, VERB_GRAB, controls->cursor);
    const struct entity *animal = field_pick(field, VERB_PET, controls->cursor);
    const struct entity *egg = egg_under(field, controls->cursor);
    if (!field->level->tended)
        return under;
    if (controls->suitor != NOBODY || (animal && field_held(field)))
        return animal;
    if (egg && (!under || under == animal))
        return egg;
    return field->home && animal && under->kind == KIND_FRUIT ? animal : under;
}

void targets_point(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    controls->tracking = false;
    controls->free_aim = true;
    controls->locked &= is_aloft(target) && taxi_distance(balloon_of(target), controls->cursor) <
                                                reach_in_world(controls, LOCK_LEASH);
    if (controls_are_aiming(controls))
        lock_on_nearest(controls, reach_in_world(controls, LOCK_REACH));
    const struct entity *under = find_under(controls);
    if (!under)
        under = actor_under(field, controls->cursor, controls->play->camera.zoom);
    if (under && !controls->locked)
        controls->target = target_of(field, under);
}

/* The choice of an egg passes to what comes out of it. */
static void follow_hatchling(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    if (!field->level->tended || !controls->tracking || controls->target.family != FAMILY_OBJECT ||
        target_find(field, controls->target))
        return;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *young = field_animal_in_slot(field, i);
        if (young && young->condition.youth > 0 &&
            box_contains(box_grown(actor_body(&young->actor), 2, 2), controls->cursor))
            controls->target = target_of(field, &young->actor.entity);
    }
}

void targets_follow(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    follow_hatchling(controls);
    controls->locked &=
        controls_are_aiming(controls) && is_aloft(target_find(field, controls->target));
    /* At home the camera keeps to the raiders by itself, so the cursor need not go with a lock. */
    if (controls_are_aiming(controls) && field->home) {
        controls->tracking = false;
        if (!controls->locked)
            lock_on_nearest(controls, ANY_DISTANCE);
    } else if (controls_are_aiming(controls) && !controls->locked) {
        lock_on_nearest(controls,
                        controls->free_aim ? reach_in_world(controls, LOCK_REACH) : ANY_DISTANCE);
        controls->tracking |= controls->locked && !controls->free_aim;
    }
    const struct entity *target = target_find(field, controls->target);
    struct box level = level_bounds(field->sim.level);
    controls->tracking &= target && box_contains(level, target_middle(field, target));
    if (controls->tracking)
        controls_put_cursor(controls,
                            controls->locked ? balloon_of(target) : target_middle(field, target));
}

struct point targets_aim(const struct field_controls *controls)
{
    const struct entity *target = target_find(controls->preview, controls->target);
    if (!controls->locked || !is_aloft(target))
        return controls->cursor;
    /* A balloon may be just outside the level, where no shot can go, and still be in its spread. */
    const struct level *level = controls->play->level;
    struct point balloon = balloon_of(target);
    return (struct point){clamp32(balloon.x, 0, level->width - 1), max32(0, balloon.y)};
}

int32_t targets_threatened(const struct field_controls *controls)
{
    if (!controls_are_aiming(controls))
        return NOBODY;
    if (controls->locked)
        return controls->target.id;
    const struct entity *under = actor_under(controls->preview, controls->cursor, WEASEL_CENTRE);
    return under ? under->id : NOBODY;
}
