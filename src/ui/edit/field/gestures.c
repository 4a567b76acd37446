#include "ui/edit/field/gestures.h"

#include <stdlib.h>

#include "edit/field/reshaping.h"
#include "ui/edit/field/picking.h"

/* From just inside the ground a thing is lifted this far, as a tool is in play. */
enum { LIFT = 6 };

static int32_t zoom_of(const struct editor *editor)
{
    return editor->view.camera.zoom;
}

/* The cursor, but right on the level's edge from the last column or row of the screen, so that
 * a shape can reach it. */
static struct point corner_at_cursor(const struct editor *editor)
{
    const struct level *level = editor_level(editor);
    int32_t row = (editor->view.follows_cursor ? 1 : 2) * zoom_of(editor);
    struct point at = editor->cursor;
    bool is_coarse = !editor->view.follows_cursor;
    return (struct point){is_coarse && at.x + zoom_of(editor) >= level->width ? level->width : at.x,
                          is_coarse && at.y + row >= level->height ? level->height : at.y};
}

static void hold(struct editor *editor, enum field_gesture gesture)
{
    struct field_tools *tools = field_tools(editor);
    if (!chosen_thing(editor, &tools->held))
        return;
    tools->before = tools->held;
    tools->grip = tools->last_cursor = editor->cursor;
    tools->gesture = gesture;
}

static void write_held(struct editor *editor)
{
    thing_write(editor_text(editor), &field_tools(editor)->held);
}

/* With the fewest numbers that it can have, all at one point. */
static void add_line(struct editor *editor, struct point at)
{
    struct field_tools *tools = field_tools(editor);
    const struct stencil *stencil = &tools->stencil;
    char value[3 * WORD_SIZE] = "";
    text_append(value, sizeof value, "%s%s%d %d", stencil->before, *stencil->before ? " " : "",
                at.x, at.y);
    for (int32_t i = 1; i < thing_fewest_points(stencil->type.form); i++)
        text_append(value, sizeof value, " %d %d", at.x, at.y);
    text_append(value, sizeof value, "%s%s", *stencil->after ? " " : "", stencil->after);
    tools->chosen =
        source_add(editor_text(editor), thing_section(stencil->type.class), stencil->key, value);
}

void gesture_add(struct editor *editor, const struct stencil *stencil)
{
    struct field_tools *tools = field_tools(editor);
    tools->stencil = *stencil;
    tools->chosen = 0;
    tools->gesture = GESTURE_AIM;
    if (stencil->type.form != THING_SPOT)
        return;
    add_line(editor, editor->cursor);
    hold(editor, GESTURE_PLACE);
    gesture_follow_cursor(editor, true);
}

void gesture_move(struct editor *editor)
{
    hold(editor, GESTURE_MOVE);
}

void gesture_copy(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    struct ini_line line = source_line(*editor_text(editor), tools->chosen);
    const char *start = source_content(&line).start;
    char *copy = span_copy(
        (struct text_span){start, (size_t)(line.value.start + line.value.length - start)});
    source_insert(editor_text(editor), tools->chosen++, copy);
    free(copy);
    hold(editor, GESTURE_PLACE);
    if (tools->held.type.class == CLASS_OBJECT)
        thing_set_given_name(editor_text(editor), &tools->held, NULL);
}

static void take_handle(struct editor *editor, int32_t handle)
{
    struct field_tools *tools = field_tools(editor);
    tools->gesture = GESTURE_NONE;
    int32_t line = tools->chosen;
    if (!tools->is_dragged)
        editor_move_cursor(editor, thing_handle(&tools->held, handle), false);
    tools->chosen = line;
    tools->handle = handle;
    hold(editor, GESTURE_RESHAPE);
}

void gesture_reshape(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    if (chosen_thing(editor, &tools->held))
        take_handle(editor, thing_nearest_handle(&tools->held, editor->cursor));
}

void gesture_change_handle(struct editor *editor, int32_t way)
{
    struct field_tools *tools = field_tools(editor);
    take_handle(editor, wrapped(tools->handle + way, thing_handle_count(&tools->held)));
}

static bool has_room_for_point(struct editor *editor, const struct thing *thing)
{
    if (thing->point_count == MOST_CORNERS)
        editor_say(editor, NEWS_BAD, "A shape has at most %d points.", MOST_CORNERS);
    return thing->point_count < MOST_CORNERS;
}

void gesture_insert_point(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    struct thing *held = &tools->held;
    if (!chosen_thing(editor, held) || !has_room_for_point(editor, held))
        return;
    struct point at = editor->cursor;
    if (tools->gesture == GESTURE_RESHAPE) {
        bool is_end = held->type.form == THING_LINE && tools->handle + 1 == held->point_count;
        struct point next =
            held->points[is_end ? tools->handle - 1 : (tools->handle + 1) % held->point_count];
        struct point here = held->points[tools->handle];
        at = (struct point){(here.x + next.x) / 2, (here.y + next.y) / 2};
    }
    int32_t handle = thing_insert_point(held, at);
    write_held(editor);
    take_handle(editor, handle);
}

void gesture_take_up_again(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    if (tools->gesture == GESTURE_RESHAPE && chosen_thing(editor, &tools->held))
        take_handle(editor, min32(tools->handle, thing_handle_count(&tools->held) - 1));
    else if (tools->gesture == GESTURE_PLACE || tools->gesture == GESTURE_MOVE)
        hold(editor, tools->gesture);
}

/* What is new or is dragged settles on any ground near it. What is moved by keys keeps to the
 * ground only sideways, or within one pixel of the picture, so that any place can be reached. */
static void stand(struct editor *editor, struct point was_at, bool by_mouse)
{
    struct field_tools *tools = field_tools(editor);
    const struct field_level *level = edited_field(editor);
    struct point *at = &tools->held.points[0];
    if (tools->held.type.class == CLASS_OBJECT)
        *at = (struct point){clamp32(at->x, 0, level->level.width - 1),
                             clamp32(at->y, 0, level->level.height - 1)};
    int32_t row;
    bool is_walked = !by_mouse && editor->cursor.y == tools->last_cursor.y &&
                     ground_near(&level->landscape, was_at, 0, 0, &row);
    int32_t slope = abs32(at->x - was_at.x) + LIFT / 2;
    if (is_walked &&
        ground_near(&level->landscape, (struct point){at->x, was_at.y}, slope, slope, &row)) {
        editor->cursor.y += row - at->y;
        at->y = row;
        return;
    }
    bool is_loose = by_mouse || tools->gesture == GESTURE_PLACE;
    int32_t reach = is_loose ? 2 * zoom_of(editor) : zoom_of(editor) - 1;
    if (ground_near(&level->landscape, *at, is_loose ? reach + LIFT : reach, reach, &row))
        at->y = row;
}

static void carry(struct editor *editor, bool by_mouse)
{
    struct field_tools *tools = field_tools(editor);
    struct thing *held = &tools->held;
    struct point was_at = held->points[0];
    struct point by = {editor->cursor.x - tools->grip.x, editor->cursor.y - tools->grip.y};
    int32_t number_count = held->number_count;
    *held = tools->before;
    held->number_count = number_count;
    thing_shift(held, by);
    bool stands = held->type.class == CLASS_OBJECT || held->type.class == CLASS_PROP;
    if (stands && (by.x || by.y || tools->gesture == GESTURE_PLACE))
        stand(editor, was_at, by_mouse);
}

static void trace(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    int32_t number_count = tools->held.number_count;
    tools->held = tools->before;
    tools->held.number_count = number_count;
    if (!points_same(editor->cursor, tools->grip) && tools->held.point_count < MOST_CORNERS)
        thing_append_point(&tools->held, corner_at_cursor(editor));
}

/* Along an axis on which the cursor has not moved, the handle stays exactly where it was. */
static struct point handle_target(const struct editor *editor)
{
    const struct field_tools *tools = field_tools(editor);
    struct point handle = thing_handle(&tools->before, tools->handle);
    struct point to = corner_at_cursor(editor);
    return (struct point){editor->cursor.x == tools->grip.x ? handle.x : to.x,
                          editor->cursor.y == tools->grip.y ? handle.y : to.y};
}

void gesture_follow_cursor(struct editor *editor, bool by_mouse)
{
    struct field_tools *tools = field_tools(editor);
    switch (tools->gesture) {
    case GESTURE_NONE:
        if (!by_mouse)
            tools->chosen = pick_at_cursor(editor, 0);
        return;
    case GESTURE_AIM:
        return;
    case GESTURE_SPAN:
        thing_span(&tools->held, tools->before.points[0], corner_at_cursor(editor));
        break;
    case GESTURE_TRACE:
        trace(editor);
        break;
    case GESTURE_PLACE:
    case GESTURE_MOVE:
        carry(editor, by_mouse);
        break;
    case GESTURE_RESHAPE:
        thing_move_handle(&tools->held, &tools->before, tools->handle, handle_target(editor));
        break;
    }
    tools->last_cursor = editor->cursor;
    write_held(editor);
}

static void finish(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    const char *verb = tools->gesture == GESTURE_MOVE ? "move" : "add";
    if (!editor_commit(editor, "%s the %s", tools->gesture == GESTURE_RESHAPE ? "reshape" : verb,
                       thing_name(*editor_text(editor), &tools->held).text))
        tools->chosen = 0;
    tools->gesture = GESTURE_NONE;
    tools->is_dragged = false;
}

static bool is_traced_enough(const struct field_tools *tools)
{
    return tools->before.point_count >= thing_fewest_points(tools->before.type.form);
}

void gesture_stop(struct editor *editor, bool keeps)
{
    struct field_tools *tools = field_tools(editor);
    enum field_gesture gesture = tools->gesture;
    if (gesture == GESTURE_NONE)
        return;
    bool is_whole = gesture == GESTURE_MOVE || gesture == GESTURE_RESHAPE;
    if (keeps && gesture == GESTURE_TRACE && is_traced_enough(tools)) {
        tools->grip = editor->cursor;
        gesture_follow_cursor(editor, false);
        is_whole = true;
    }
    if (keeps && (is_whole || gesture == GESTURE_SPAN)) {
        finish(editor);
        return;
    }
    draft_revert(editor->draft);
    tools->chosen = is_whole ? tools->chosen : 0;
    tools->gesture = GESTURE_NONE;
    tools->is_dragged = false;
}

static void begin_shape(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    add_line(editor, corner_at_cursor(editor));
    hold(editor, tools->stencil.type.form == THING_BOX ? GESTURE_SPAN : GESTURE_TRACE);
    tools->before.point_count = 1;
    gesture_follow_cursor(editor, false);
}

static bool is_near_cursor(const struct editor *editor, struct point point)
{
    int32_t zoom = zoom_of(editor);
    struct point at = editor->cursor;
    return abs32(point.x - at.x) < 2 * zoom && point.y - at.y > -2 * zoom &&
           point.y - at.y < 3 * zoom;
}

/* The same point twice, or a polygon's first again, is the last. */
static void fix_point(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    bool closes =
        tools->held.type.form == THING_POLYGON && is_near_cursor(editor, tools->before.points[0]);
    bool repeats = points_same(editor->cursor, tools->grip);
    if ((closes || repeats) && is_traced_enough(tools)) {
        gesture_stop(editor, true);
    } else if (!repeats && has_room_for_point(editor, &tools->before)) {
        tools->before = tools->held;
        tools->grip = editor->cursor;
    }
}

void gesture_take_back_point(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    if (tools->before.point_count == 1)
        return;
    thing_remove_point(&tools->before, thing_nearest_handle(&tools->before, tools->grip));
    tools->grip = tools->before.points[tools->before.point_count - 1];
    gesture_follow_cursor(editor, false);
}

void gesture_go_on(struct editor *editor)
{
    enum field_gesture gesture = field_tools(editor)->gesture;
    if (gesture == GESTURE_AIM)
        begin_shape(editor);
    else if (gesture == GESTURE_TRACE)
        fix_point(editor);
    else
        finish(editor);
}

/* A drag reshapes the chosen thing by a handle, or else moves whatever is under it. */
static void begin_drag(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    struct thing thing;
    tools->is_dragged = true;
    if (chosen_thing(editor, &thing) && thing_handle_count(&thing) > 0 &&
        is_near_cursor(editor,
                       thing_handle(&thing, thing_nearest_handle(&thing, editor->cursor)))) {
        gesture_reshape(editor);
        return;
    }
    int32_t foremost = pick_at_cursor(editor, 0);
    tools->was_chosen = is_at_cursor(editor, tools->chosen) &&
                        (foremost == tools->chosen || points_same(editor->cursor, tools->grip));
    tools->chosen = tools->was_chosen ? tools->chosen : foremost;
    gesture_move(editor);
    tools->is_dragged = tools->gesture == GESTURE_MOVE;
}

void gesture_mouse(struct editor *editor, enum input_kind kind)
{
    struct field_tools *tools = field_tools(editor);
    if (kind == INPUT_MOUSE_PRESS && tools->gesture == GESTURE_NONE) {
        begin_drag(editor);
    } else if (kind == INPUT_MOUSE_PRESS) {
        gesture_go_on(editor);
    } else if (kind == INPUT_MOUSE_RELEASE) {
        bool has_moved = !points_same(editor->cursor, tools->grip);
        /* A second click in the same place goes to what is behind. */
        bool goes_behind =
            tools->is_dragged && tools->gesture == GESTURE_MOVE && !has_moved && tools->was_chosen;
        if (tools->is_dragged || (tools->gesture == GESTURE_SPAN && has_moved))
            finish(editor);
        if (goes_behind)
            tools->chosen = pick_at_cursor(editor, tools->chosen);
    }
}
