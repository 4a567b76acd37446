#include "ui/field/controls.h"

#include <ctype.h>

#include "ui/field/office.h"
#include "ui/field/rounds.h"
#include "ui/field/targets.h"
#include "ui/field/tending.h"
#include "worlds/field/hand.h"
#include "worlds/field/home/raids.h"

/* From just inside the ground a thing is lifted this much further, since that beats a refusal. */
enum { LIFT = 4 };

const struct field *controls_update_preview(struct field_controls *controls)
{
    struct sim present = *play_sim(controls->play);
    present.inputs = play_standing_inputs(controls->play);
    controls->tic = field_preview(controls->preview, &present);
    return controls->preview;
}

const char *controls_refusal(struct field_controls *controls, struct command command)
{
    controls_update_preview(controls);
    const char *refusal = field_carry_out(controls->preview, &command, controls->tic);
    if (!refusal)
        controls_update_preview(controls);
    return refusal;
}

bool controls_try(struct field_controls *controls, struct command command)
{
    const char *refusal = controls_refusal(controls, command);
    if (refusal)
        play_say(controls->play, TONE_BAD, "%c%s.", toupper((uint8_t)refusal[0]), refusal + 1);
    else
        play_give(controls->play, command);
    controls_update_preview(controls);
    return !refusal;
}

bool controls_are_aiming(const struct field_controls *controls)
{
    return controls->gear.kind == GEAR_SHOTGUN && !field_held(controls->preview);
}

bool controls_can_place(const struct field_controls *controls)
{
    return controls->gear.kind == GEAR_PLACED && gear_stock(controls->gear, controls->preview) != 0;
}

static bool is_surface(const struct scenery *scenery, int32_t x, int32_t y)
{
    return !scenery_solid(scenery, x, y) && scenery_solid(scenery, x, y + 1);
}

static bool is_where_advised(const struct field_controls *controls)
{
    return controls->is_advised && points_same(controls->cursor, controls->advised_at);
}

/* Fruit goes to the animal that Tab chose, though another stands over it. */
static bool find_serving_spot(const struct field_controls *controls, struct point *at)
{
    const struct field *field = controls->preview;
    const struct entity *target = target_find(field, controls->target);
    return controls->tracking && target && target->kind == KIND_TRICERATOPS &&
           field_receiver(field, controls->cursor) && field_find_spot(field, VERB_PET, target, at);
}

struct point controls_drop_spot(const struct field_controls *controls)
{
    if (is_where_advised(controls))
        return controls->cursor;
    const struct scenery *scenery = &controls->preview->scenery;
    struct point at = controls->cursor;
    if (find_serving_spot(controls, &at))
        return at;
    int32_t reach = 2 * controls->play->camera.zoom;
    if (scenery_solid(scenery, at.x, at.y))
        reach += LIFT;
    for (int32_t away = 0; away <= reach; away++) {
        if (is_surface(scenery, at.x, at.y + away))
            return (struct point){at.x, at.y + away};
        if (at.y >= away && is_surface(scenery, at.x, at.y - away))
            return (struct point){at.x, at.y - away};
    }
    return at;
}

void controls_put_cursor(struct field_controls *controls, struct point world)
{
    const struct level *level = controls->play->level;
    controls->cursor = (struct point){clamp32(world.x, 0, level->width - 1),
                                      clamp32(world.y, 0, level->height - 1)};
}

/* Of several moves of the dot within one frame, only the last is worth keeping. */
static void withdraw_point(struct timeline *timeline)
{
    struct input_span inputs = timeline_inputs(timeline);
    if (inputs.count == 0)
        return;
    const struct input *last = &inputs.items[inputs.count - 1];
    if (last->frame == timeline_now(timeline) + 1 && last->command.verb == &field_verbs[VERB_POINT])
        timeline_remove(timeline, inputs.count - 1);
}

void controls_update_dot(struct field_controls *controls)
{
    if (!controls->preview->has_cats)
        return;
    struct dot dot = controls_update_preview(controls)->state->dot;
    bool on = controls->gear.kind == GEAR_POINTER;
    bool moved = !points_same(dot.at, controls->cursor);
    struct command command = field_command_at(on ? VERB_POINT : VERB_POINT_OFF, controls->cursor);
    if ((on != dot.on || (on && moved)) && !controls_refusal(controls, command)) {
        withdraw_point(controls->play->timeline);
        play_give(controls->play, command);
    }
}

/* Off and on again within a tic, which no cat sees, makes the dot lively where it is. */
static void shake_dot(struct field_controls *controls)
{
    controls_update_dot(controls);
    struct dot dot = controls_update_preview(controls)->state->dot;
    if (dot.on && clock_tic(dot.moved_at) < controls->tic &&
        controls_try(controls, field_command_at(VERB_POINT_OFF, dot.at)))
        controls_update_dot(controls);
}

static void use_hand(struct field_controls *controls, enum field_verb verb)
{
    struct point at = verb == VERB_DROP ? controls_drop_spot(controls) : controls->cursor;
    const struct entity *held = field_held(controls->preview);
    controls->serving = verb == VERB_DROP && held && held->kind == KIND_FRUIT;
    const struct entity *receiver = field_receiver(controls->preview, at);
    if (controls->serving && receiver) {
        controls->target = target_of(controls->preview, receiver);
        controls->served = receiver->id;
    }
    if (controls_try(controls, field_command_at(verb, at)) && verb == VERB_GRAB)
        controls->tracking = false;
}

/* An empty hand goes on holding what it took, ready to place it again. */
static void take_back(struct field_controls *controls)
{
    const struct entity *tool = field_pick(controls->preview, VERB_TAKE, controls->cursor);
    struct gear taken = tool ? gear_of_tool(kind_tool((enum field_kind)tool->kind)) : BARE_HAND;
    if (controls_try(controls, field_command_at(VERB_TAKE, controls->cursor)) &&
        controls->gear.kind == GEAR_HAND)
        controls->gear = taken;
}

void controls_take_up_post(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    if (!field->home || controls->play->viewport.mouse_leads)
        return;
    const struct raid *raid = &field->home->raid;
    controls->tracking = false;
    if (!raid_is_on(raid)) {
        if (controls->gear.kind == GEAR_PLACED)
            controls->cursor.y = field->level->home.corner.y;
        return;
    }
    bool looks_up = controls->gear.kind == GEAR_SHOTGUN ||
                    (controls->gear.kind == GEAR_HAND && raid->side == RAID_FROM_ABOVE);
    controls_put_cursor(controls, looks_up ? round_lookout(field) : round_guard_post(field));
}

/* At home a shell is money, and only an umbrella is worth one. */
static void fire(struct field_controls *controls)
{
    struct point at = is_where_advised(controls) ? controls->cursor : targets_aim(controls);
    if (controls->preview->home && !controls->locked)
        play_say(controls->play, TONE_PLAIN, "Hold your fire: it hits only weasels in the air.");
    else
        controls_try(controls, field_command_at(VERB_SHOOT, at));
}

static void place(struct field_controls *controls)
{
    struct point at = controls_drop_spot(controls);
    if (controls_try(controls, field_command_place(controls->gear.tool, at, controls->dir)))
        controls_take_up_post(controls);
}

void controls_act(struct field_controls *controls)
{
    if (field_held(controls->preview)) {
        use_hand(controls, VERB_DROP);
        return;
    }
    switch (controls->gear.kind) {
    case GEAR_HAND:
        use_hand(controls, VERB_GRAB);
        break;
    case GEAR_POINTER:
        shake_dot(controls);
        break;
    case GEAR_SHOTGUN:
        fire(controls);
        break;
    case GEAR_PLACED:
        place(controls);
        break;
    case GEAR_KIND_COUNT:
        break;
    }
}

/* A placed tool under the cursor is turned; failing that, the next one to be placed. */
void controls_flip(struct field_controls *controls)
{
    if (field_held(controls->preview))
        play_say(controls->play, TONE_BAD, "Put it down first, and then flip it.");
    else if (controls->gear.kind == GEAR_PLACED &&
             !field_pick(controls->preview, VERB_TURN, controls->cursor))
        controls->dir = -controls->dir;
    else
        use_hand(controls, VERB_TURN);
}

static void choose_gear(struct field_controls *controls, struct gear gear)
{
    controls->gear = gear;
    controls->locked = false;
    controls->free_aim = controls->play->viewport.mouse_leads;
    if (gear.kind != GEAR_HAND)
        controls_take_up_post(controls);
    if (gear.kind == GEAR_POINTER)
        controls_update_dot(controls);
}

static void choose_by_number(struct field_controls *controls, int32_t number)
{
    struct gear_list list = gear_list_of(controls->preview);
    if (number <= list.count)
        choose_gear(controls, gear_list_choose(&list, number, controls->gear));
    else
        play_say(controls->play, TONE_BAD, "This level has no tool %d.", number);
}

static void move_cursor(struct field_controls *controls, struct point step)
{
    int32_t zoom = controls->play->camera.zoom;
    controls_put_cursor(controls, (struct point){controls->cursor.x + step.x * zoom,
                                                 controls->cursor.y + step.y * zoom});
    controls->locked = false;
    targets_point(controls);
}

void controls_press(struct field_controls *controls, enum control control)
{
    if (tending_press(controls, control))
        return;
    switch (control) {
    case CONTROL_ACT:
        controls_act(controls);
        break;
    case CONTROL_NEXT:
    case CONTROL_PREVIOUS:
        targets_cycle(controls, control == CONTROL_NEXT ? 1 : -1);
        break;
    case CONTROL_GRAB:
        use_hand(controls, field_held(controls->preview) ? VERB_DROP : VERB_GRAB);
        break;
    case CONTROL_FLIP:
        controls_flip(controls);
        break;
    case CONTROL_CARD:
        if (!office_open(controls, control))
            play_say(controls->play, TONE_PLAIN, "There is no triceratops here.");
        break;
    case CONTROL_BOOK:
    case CONTROL_LOOK:
    case CONTROL_SWAP:
    case CONTROL_CYCLE:
        office_open(controls, control);
        break;
    case CONTROL_TAKE:
        take_back(controls);
        break;
    case CONTROL_PET:
        use_hand(controls, VERB_PET);
        break;
    case CONTROL_HAND:
        choose_gear(controls, BARE_HAND);
        break;
    default:
        if (control_is_move(control))
            move_cursor(controls, control_step(control));
        else if (control_tool_number(control) > 0)
            choose_by_number(controls, control_tool_number(control));
    }
}
