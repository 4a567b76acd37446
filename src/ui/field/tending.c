#include "ui/field/tending.h"

#include "ui/field/targets.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/triceratops.h"

static const struct triceratops *on_show(const struct field *field, int32_t id)
{
    const struct triceratops *animal = field_animal(field, id);
    return animal && !triceratops_is_stabled(animal) ? animal : NULL;
}

static const struct triceratops *at_cursor(const struct field_controls *controls)
{
    return (const struct triceratops *)field_pick(controls->preview, VERB_PET, controls->cursor);
}

const struct triceratops *tending_chosen(const struct field_controls *controls)
{
    const struct triceratops *animal = controls->target.family == FAMILY_ACTOR
                                           ? on_show(controls->preview, controls->target.id)
                                           : NULL;
    return animal ? animal : at_cursor(controls);
}

const struct triceratops *tending_suitor(const struct field_controls *controls)
{
    return on_show(controls->preview, controls->suitor);
}

/* A slip of the mouse must neither spend a ration nor part a pair. */
const struct triceratops *tending_match(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *held = field_held(field);
    if (controls->grip != GRIP_DRAGGING || !held || held->kind != KIND_TRICERATOPS ||
        !field->level->only_pairs_court ||
        field->state->handlings[HANDLING_PAIRS] != STOCK_UNLIMITED)
        return NULL;
    const struct triceratops *other = at_cursor(controls);
    bool are_free =
        other && other->betrothed == NOBODY && field_animal(field, held->id)->betrothed == NOBODY;
    return are_free ? other : NULL;
}

static const char *name_of(const struct field_controls *controls, int32_t id)
{
    return animal_name(controls->preview, field_animal(controls->preview, id));
}

static struct key_name key_of(const struct field_controls *controls, enum control control)
{
    return bindings_name(&controls->play->screen.app->settings.bindings, control);
}

/* A visit needs no starting, as a puzzle does. */
static bool give(struct field_controls *controls, struct command command)
{
    bool given = controls_try(controls, command);
    if (given && controls->preview->home && timeline_now(controls->play->timeline) == 0)
        play_go_on(controls->play);
    return given;
}

/* NULL, with the player told how to choose one, if there is none. */
static const struct triceratops *require_chosen(struct field_controls *controls)
{
    const struct triceratops *animal = tending_chosen(controls);
    if (animal)
        controls->target = target_of(controls->preview, &animal->actor.entity);
    else
        play_say(controls->play, TONE_PLAIN, "First choose an animal, with %s or the mouse.",
                 key_of(controls, CONTROL_NEXT).text);
    return animal;
}

static bool lift(struct field_controls *controls, const struct triceratops *animal)
{
    struct point at;
    if (field_find_spot(controls->preview, VERB_GRAB, &animal->actor.entity, &at))
        return give(controls, field_command_at(VERB_GRAB, at));
    play_say(controls->play, TONE_BAD, "%s is out of reach just now: let it move on.",
             animal_name(controls->preview, animal));
    return false;
}

static void feed(struct field_controls *controls, const struct triceratops *animal)
{
    const struct field *field = controls->preview;
    struct play *play = controls->play;
    const char *name = animal_name(field, animal);
    enum fruit_kind food = triceratops_food(field, animal);
    bool has_none = home_fruit_ready(field, food) == 0;
    if (triceratops_lunches_wanted(field, animal) == 0)
        play_say(play, TONE_PLAIN, "%s has had enough.", name);
    else if (!field->home)
        play_say(play, TONE_PLAIN, "Here you carry %s its %s: %s picks one up.", name,
                 fruit_plural(food), key_of(controls, CONTROL_GRAB).text);
    else if (has_none && shop_count_trees(field, food) == 0)
        play_say(play, TONE_BAD, "You have no %s tree for %s: the shop (%s) sells one.",
                 fruit_names[food], name, key_of(controls, CONTROL_SWAP).text);
    else if (has_none)
        play_say(play, TONE_BAD, "No %s are ripe for %s. The next is due in %s.",
                 fruit_plural(food), name, time_of_tics(needs_next_fruit(field, food)).text);
    else
        give(controls, field_command_for(VERB_FEED, animal->actor.entity.id, 0));
}

void tending_pair(struct field_controls *controls, int32_t one, int32_t other)
{
    controls->suitor = NOBODY;
    if (field_animal(controls->preview, one)->betrothed == other)
        play_say(controls->play, TONE_PLAIN, "%s and %s are a pair already.",
                 name_of(controls, one), name_of(controls, other));
    else if (give(controls, field_command_for(VERB_PAIR, one, other)))
        play_say(controls->play, TONE_PLAIN, "%s and %s are a pair.", name_of(controls, one),
                 name_of(controls, other));
}

static void unpair(struct field_controls *controls, const struct triceratops *animal)
{
    int32_t id = animal->actor.entity.id;
    const struct triceratops *mate = field_animal(controls->preview, animal->betrothed);
    if (!mate) {
        play_say(controls->play, TONE_PLAIN, "%s needs another for a mate: %s chooses one.",
                 name_of(controls, id), key_of(controls, CONTROL_NEXT).text);
        return;
    }
    const char *mate_name = animal_name(controls->preview, mate);
    controls->suitor = NOBODY;
    if (give(controls, field_command_for(VERB_PAIR, id, id)))
        play_say(controls->play, TONE_PLAIN, "%s and %s are no longer a pair.",
                 name_of(controls, id), mate_name);
}

static void pair(struct field_controls *controls, const struct triceratops *animal)
{
    const struct triceratops *suitor = tending_suitor(controls);
    if (controls->preview->state->handlings[HANDLING_PAIRS] == 0 && !suitor &&
        animal->betrothed == NOBODY) {
        play_say(controls->play, TONE_BAD, "You have no pairings left in this level.");
    } else if (!suitor) {
        controls->suitor = animal->actor.entity.id;
        controls->gear = BARE_HAND;
        controls->play->introduced = true;
    } else if (suitor == animal) {
        unpair(controls, animal);
    } else {
        tending_pair(controls, controls->suitor, animal->actor.entity.id);
    }
}

static void pet(struct field_controls *controls, const struct triceratops *animal)
{
    give(controls, field_command_for(VERB_PET_ANIMAL, animal->actor.entity.id, 0));
}

static bool do_to_chosen(struct field_controls *controls,
                         void (*deed)(struct field_controls *controls,
                                      const struct triceratops *animal))
{
    const struct triceratops *animal = require_chosen(controls);
    if (animal)
        deed(controls, animal);
    return true;
}

/* What Tab has chosen is picked up, though something smaller lies over it. */
static bool lift_target(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    struct point at;
    if (!target || !controls->tracking || field_held(field))
        return false;
    if (target->kind == KIND_TRICERATOPS)
        controls->tracking = !lift(controls, (const struct triceratops *)target);
    else if (target->kind == KIND_EGG)
        play_say(controls->play, TONE_PLAIN, "An egg stays where it was laid.");
    else if (field_find_spot(field, VERB_GRAB, target, &at))
        controls->tracking = !controls_try(controls, field_command_at(VERB_GRAB, at));
    else
        return false;
    return true;
}

static bool means_to_flip(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    bool has_tabbed = controls->tracking && controls->target.family == FAMILY_ACTOR;
    return controls->gear.kind == GEAR_PLACED || field_held(field) ||
           (!has_tabbed && field_pick(field, VERB_TURN, controls->cursor));
}

/* Escape backs out by one step: the pairing, then the tool, and then the choice. */
static bool back_out(struct field_controls *controls)
{
    if (tending_suitor(controls)) {
        controls->suitor = NOBODY;
        return true;
    }
    if (controls->gear.kind == GEAR_HAND) {
        controls->target.id = NOBODY;
        controls->tracking = false;
    }
    return false;
}

bool tending_press(struct field_controls *controls, enum control control)
{
    if (!controls->preview->level->tended)
        return false;
    if (control_tool_number(control) > 0)
        controls->suitor = NOBODY;
    switch (control) {
    case CONTROL_PET:
        return do_to_chosen(controls, pet);
    case CONTROL_PAIR:
        return do_to_chosen(controls, pair);
    case CONTROL_FLIP:
        return !means_to_flip(controls) && do_to_chosen(controls, feed);
    case CONTROL_ACT:
        if (tending_suitor(controls) && !field_held(controls->preview))
            return do_to_chosen(controls, pair);
        return controls->gear.kind == GEAR_HAND && lift_target(controls);
    case CONTROL_GRAB:
        return lift_target(controls);
    case CONTROL_HAND:
        return back_out(controls);
    default:
        return false;
    }
}
