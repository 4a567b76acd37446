#include "ui/edit/screen/edit_input.h"

#include "ui/app/menu.h"
#include "ui/edit/screen/commands.h"

static void press(struct editor *editor, const struct input_event *event)
{
    const struct edit_command *command = command_for(editor, event->key);
    if (command) {
        command->run(editor);
        return;
    }
    if (!editor_level(editor) || (editor->mode->press && editor->mode->press(editor, event->key)))
        return;
    struct point step = control_step(menu_control(editor->screen.app, event));
    int32_t length = edit_view_step(&editor->view);
    if (key_item(event->key) >= 0 && editor->mode->click_item)
        editor->mode->click_item(editor, key_item(event->key));
    else if (step.x || step.y)
        editor_move_cursor(
            editor,
            (struct point){editor->cursor.x + step.x * length, editor->cursor.y + step.y * length},
            false);
}

/* The right and the middle button drag the picture. */
static void pan(struct editor *editor, const struct input_event *event)
{
    struct edit_view *view = &editor->view;
    if (event->kind == INPUT_MOUSE_PRESS) {
        view->is_panning = box_contains(view->area, event->cell);
        view->has_panned = false;
    } else if (event->kind == INPUT_MOUSE_DRAG && view->is_panning) {
        view->has_panned |= !points_same(view->pan_from, event->cell);
        view->follows_cursor = false;
        camera_pan(&view->camera, (struct point){view->pan_from.x - event->cell.x,
                                                 2 * (view->pan_from.y - event->cell.y)});
    } else if (event->kind == INPUT_MOUSE_RELEASE && view->is_panning) {
        view->is_panning = false;
        if (!view->has_panned && event->button == MOUSE_RIGHT) {
            editor_move_cursor(editor, edit_view_unit_at(view, event->cell), true);
            if (!editor->mode->right_click(editor))
                command_menu_open(editor);
        }
    }
    view->pan_from = event->cell;
}

/* A drag that reaches the picture's edge takes the camera on. A grid's first and last rows
 * must be passed, since strokes run along them. */
static void pan_from_edge(struct edit_view *view, struct point cell)
{
    enum { EDGE_STEP = 4 };
    struct box inner = box_grown(view->area, -1, view->unit > 1 ? 0 : -1);
    struct point within = {clamp32(cell.x, inner.left, inner.left + inner.width - 1),
                           clamp32(cell.y, inner.top, inner.top + inner.height - 1)};
    camera_pan(&view->camera, (struct point){EDGE_STEP * sign32(cell.x - within.x),
                                             EDGE_STEP * sign32(cell.y - within.y)});
}

static void point(struct editor *editor, const struct input_event *event)
{
    struct edit_view *view = &editor->view;
    bool is_inside = box_contains(view->area, event->cell);
    bool is_hover = event->kind == INPUT_MOUSE_MOVE || input_wheel_step(event);
    /* The side panel names what is pointed at. */
    editor->screen.app->changed |= max32(view->pointer.x, event->cell.x) >= view->area.width;
    view->pointer = event->cell;
    if (event->kind == INPUT_MOUSE_PRESS)
        view->is_dragging = is_inside;
    if (is_hover ? !is_inside : !view->is_dragging)
        return;
    if (event->kind == INPUT_MOUSE_RELEASE)
        view->is_dragging = false;
    else
        editor_move_cursor(editor, edit_view_unit_at(view, event->cell), true);
    if (event->kind == INPUT_MOUSE_DRAG)
        pan_from_edge(view, event->cell);
    if (input_wheel_step(event))
        edit_view_zoom(editor, input_wheel_step(event), false);
    else if (!is_hover)
        editor->mode->mouse(editor, event->kind);
}

void edit_input_handle(struct editor *editor, const struct input_event *event)
{
    if (event->kind == INPUT_KEY || event->kind == INPUT_MOUSE_PRESS)
        editor->message.text[0] = '\0';
    bool is_button = event->kind == INPUT_MOUSE_PRESS || event->kind == INPUT_MOUSE_DRAG ||
                     event->kind == INPUT_MOUSE_RELEASE;
    if (event->kind == INPUT_KEY)
        press(editor, event);
    else if (!editor_level(editor))
        return;
    else if (is_button && event->button != MOUSE_LEFT)
        pan(editor, event);
    else if (is_button || event->kind == INPUT_MOUSE_MOVE || input_wheel_step(event))
        point(editor, event);
}
