#include "ui/field/gestures.h"

#include "ui/field/targets.h"
#include "ui/field/tending.h"
#include "worlds/field/hand.h"

static bool is_triceratops(const struct entity *entity)
{
    return entity && entity->kind == KIND_TRICERATOPS;
}

static bool is_tool(const struct entity *entity)
{
    return entity && kind_is_tool((enum field_kind)entity->kind);
}

/* In a puzzle a tool is often wanted just where the herd or its fruit is. */
static bool tool_comes_first(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    return field->level->tended && !field->home &&
           (controls_can_place(controls) ||
            (controls_are_aiming(controls) && gear_stock(controls->gear, field) != 0));
}

/* What a press would begin to drag. With the shotgun, what a shot sets off is shot instead. */
static const struct entity *find_draggable(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *entity = field_pick(field, VERB_GRAB, controls->cursor);
    if (!entity || field_held(field) || controls->locked)
        return NULL;
    if (!is_tool(entity) && tool_comes_first(controls))
        return NULL;
    if (is_triceratops(entity))
        return entity;
    bool shot_at = controls->gear.kind == GEAR_SHOTGUN && field_type_of(entity)->object.on_spark;
    return shot_at || ((const struct object *)entity)->anchored ? NULL : entity;
}

static void press_left(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    const struct entity *draggable = find_draggable(controls);
    if (draggable) {
        controls->grip = GRIP_PRESSED;
        controls->pressed_at = controls->cursor;
        controls->pressed_on = target_of(field, draggable);
    } else if (controls->gear.kind != GEAR_HAND || field_held(field) ||
               field_pick(field, VERB_GRAB, controls->cursor)) {
        controls_act(controls);
    }
}

static void press(struct field_controls *controls, enum mouse_button button)
{
    bool is_on_animal = field_pick(controls->preview, VERB_PET, controls->cursor);
    if (button == MOUSE_LEFT && tending_suitor(controls))
        controls_press(controls, is_on_animal ? CONTROL_PAIR : CONTROL_HAND);
    else if (button == MOUSE_LEFT)
        press_left(controls);
    else if (button == MOUSE_MIDDLE)
        controls_press(controls, CONTROL_TAKE);
    else if (is_on_animal)
        controls_press(controls, CONTROL_PET);
    else
        controls_flip(controls);
}

/* What was pressed on may have walked away since, so the command goes where it is now. */
static bool handle_pressed(struct field_controls *controls, enum field_verb verb)
{
    const struct entity *entity = target_find(controls->preview, controls->pressed_on);
    if (!entity)
        return false;
    bool stayed = field_pick(controls->preview, verb, controls->pressed_at) == entity;
    struct point at = stayed ? controls->pressed_at : target_middle(controls->preview, entity);
    if (!stayed && controls->preview->level->tended)
        field_find_spot(controls->preview, verb, entity, &at);
    return controls_try(controls, field_command_at(verb, at));
}

/* A tool that is dropped on the HUD goes back into stock. */
static void return_to_stock(struct field_controls *controls, const struct object *tool)
{
    struct point was_at = tool->at;
    if (controls_try(controls, field_command_at(VERB_DROP, was_at)))
        controls_try(controls, field_command_at(VERB_TAKE, was_at));
}

static bool is_rationed_fruit(const struct field *field, const struct entity *entity)
{
    return entity && entity->kind == KIND_FRUIT &&
           field->state->handlings[HANDLING_FRUIT] != STOCK_UNLIMITED;
}

static void click_thing(struct field_controls *controls)
{
    const struct entity *entity = target_find(controls->preview, controls->pressed_on);
    if (controls->gear.kind == GEAR_POINTER || (is_tool(entity) && controls_can_place(controls)))
        controls_act(controls);
    else if (is_triceratops(entity))
        controls_press(controls, CONTROL_CARD);
    else if (is_rationed_fruit(controls->preview, entity))
        play_say(controls->play, TONE_PLAIN, "%s",
                 controls->preview->state->handlings[HANDLING_FRUIT] > 0
                     ? "Drag it to lift it, which spends a lift."
                     : "You may lift no more fruit in this level.");
    else
        handle_pressed(controls, VERB_GRAB);
}

static void let_go(struct field_controls *controls, int32_t held)
{
    const struct triceratops *match = tending_match(controls);
    int32_t mate = match ? match->actor.entity.id : NOBODY;
    controls_act(controls);
    if (mate != NOBODY && !field_held(controls->preview))
        tending_pair(controls, held, mate);
}

static void release(struct field_controls *controls, struct point cell)
{
    const struct entity *held = field_held(controls->preview);
    bool dragged = controls->grip == GRIP_DRAGGING && held;
    bool on_hud = cell.y >= controls->play->screen.app->size.y - HUD_ROWS_BELOW;
    if (controls->grip == GRIP_PRESSED)
        click_thing(controls);
    else if (dragged && on_hud && is_tool(held))
        return_to_stock(controls, (const struct object *)held);
    else if (dragged)
        let_go(controls, held->id);
    controls->grip = GRIP_NONE;
}

void gestures_handle(struct field_controls *controls, const struct input_event *event,
                     struct point world)
{
    if (event->kind == INPUT_MOUSE_RELEASE && controls->grip == GRIP_NONE)
        return;
    struct point before = controls->cursor;
    controls_put_cursor(controls, world);
    bool moved = !points_same(before, controls->cursor);
    if (moved || event->kind == INPUT_MOUSE_PRESS)
        targets_point(controls);
    controls->play->screen.app->changed |= moved;
    if (event->kind == INPUT_MOUSE_PRESS)
        press(controls, event->button);
    else if (event->kind == INPUT_MOUSE_RELEASE)
        release(controls, event->cell);
    else if (event->kind == INPUT_MOUSE_DRAG && moved && controls->grip == GRIP_PRESSED)
        controls->grip = handle_pressed(controls, VERB_GRAB) ? GRIP_DRAGGING : GRIP_NONE;
}
