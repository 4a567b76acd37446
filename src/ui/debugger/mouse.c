#include "ui/debugger/mouse.h"

#include "ui/debugger/panes/panes.h"

enum { WHEEL_ROWS = 3 };

static enum pane pane_at(const struct debugger_ui *ui, struct point cell)
{
    enum pane pane = 0;
    while (pane < PANE_COUNT && !box_contains(ui->layout.panes[pane], cell))
        pane++;
    return pane;
}

void mouse_use(struct debugger_ui *ui, const struct input_event *event)
{
    enum pane pane = pane_at(ui, event->cell);
    int32_t wheel = input_wheel_step(event);
    if (event->kind == INPUT_MOUSE_PRESS ? pane == PANE_INPUTS : ui->editor.drag.is_on && !wheel) {
        inputs_pane_use_mouse(ui, event);
        return;
    }
    if (event->kind != INPUT_MOUSE_DRAG)
        ui->dragging = event->kind == INPUT_MOUSE_PRESS && pane == PANE_TIMELINE;
    if (ui->dragging)
        timeline_pane_seek(ui, event->cell.x);
    else if (event->kind == INPUT_MOUSE_PRESS && pane == PANE_WORLD)
        world_pane_click(ui, event->cell, event->button);
    else if (wheel && pane == PANE_WORLD)
        world_pane_zoom(ui, -wheel);
    else if (wheel && pane == PANE_TIMELINE)
        debugger_ui_command(ui, COMMAND_UNLOGGED, wheel > 0 ? "step tic" : "back tic");
    else if (pane < PANE_COUNT)
        ui->scroll[pane] += WHEEL_ROWS * wheel;
}

bool mouse_hover(struct debugger_ui *ui, struct point cell)
{
    bool had_pointer = ui->view.has_pointer;
    ui->view.has_pointer = pane_at(ui, cell) == PANE_WORLD;
    ui->view.pointer = cell;
    return had_pointer || ui->view.has_pointer;
}

void mouse_forget(struct debugger_ui *ui)
{
    ui->dragging = ui->editor.drag.is_on = ui->view.has_pointer = false;
}
