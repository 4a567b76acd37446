#include "ui/edit/grid/grid_commands.h"

#include <stdlib.h>

#include "edit/grid/shifting.h"
#include "ui/edit/grid/forms/cell_form.h"
#include "ui/edit/grid/forms/grid_forms.h"
#include "ui/edit/grid/tools/brushes.h"
#include "ui/edit/grid/tools/strokes.h"
#include "ui/edit/state/trial.h"

static bool is_using(const struct editor *editor)
{
    return grid_tools(editor)->gesture == GRID_USING;
}

static bool is_carrying(const struct editor *editor)
{
    return grid_tools(editor)->gesture == GRID_CARRYING;
}

static bool is_at_rest(const struct editor *editor)
{
    return grid_tools(editor)->gesture == GRID_AT_REST;
}

/* A shape's brush can be changed while it is drawn. */
static bool can_change_brush(const struct editor *editor)
{
    return is_at_rest(editor) || (is_using(editor) && grid_tools(editor)->tool <= GRID_FILL);
}

static bool has_selection(const struct editor *editor)
{
    return is_at_rest(editor) && grid_has_selection(editor);
}

static bool has_ordered_actor(const struct editor *editor)
{
    return is_at_rest(editor) && grid_cell(editor)->actor;
}

static void finish(struct editor *editor)
{
    stroke_stop(editor, true);
}

static void put_pen_down(struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    if (tools->tool != GRID_ERASER && tools->tool != GRID_WIRE)
        tools->tool = GRID_BRUSH;
    stroke_start(editor);
}

static void deselect(struct editor *editor)
{
    grid_tools(editor)->selection = (struct box){0};
}

static void move(struct editor *editor)
{
    stroke_carry(editor, false);
}

static void copy(struct editor *editor)
{
    stroke_carry(editor, true);
}

static void erase(struct editor *editor)
{
    struct cell_list cells = {0};
    struct point at = grid_cursor(editor);
    struct plan *plan = grid_begin(editor);
    if (grid_has_selection(editor)) {
        cell_list_box(&cells, grid_tools(editor)->selection, true);
        plan_paint(plan, &cells, &(struct grid_brush){.layer = LAYER_WHOLE});
    } else {
        cell_list_add(&cells, at);
        plan_peel(plan, &cells);
    }
    cell_list_free(&cells);
    grid_show(editor, plan);
    grid_commit(editor, "erase");
}

static void change_brush(struct editor *editor, square_change *change, const char *refusal)
{
    if (!brush_change(editor, change))
        editor_say(editor, NEWS_PLAIN, "The brush %s.", refusal);
    stroke_follow_cursor(editor, false);
}

static void turn_brush(struct editor *editor)
{
    change_brush(editor, edited_kit(editor)->turn, "does not turn. F turns what is at the cursor");
}

static void vary_brush(struct editor *editor)
{
    change_brush(editor, edited_kit(editor)->vary,
                 "has no other form. W varies what is at the cursor");
}

static void change_cell(struct editor *editor, square_change *change, const char *verb)
{
    struct square square = grid_cell(editor)->square;
    struct point at = grid_cursor(editor);
    if (!kit_change_top(edited_kit(editor), &square, change)) {
        editor_say(editor, NEWS_PLAIN, "There is nothing here to %s.", verb);
        return;
    }
    struct plan *plan = grid_begin(editor);
    plan_put(plan, at, &square);
    grid_show(editor, plan);
    grid_commit(editor, verb);
}

static void turn_cell(struct editor *editor)
{
    change_cell(editor, edited_kit(editor)->turn, "turn");
}

static void vary_cell(struct editor *editor)
{
    change_cell(editor, edited_kit(editor)->vary, "vary");
}

static void reorder(struct editor *editor, int32_t places)
{
    actor_reorder(editor, places);
    editor_commit(editor, "reorder the actors");
}

static void move_earlier(struct editor *editor)
{
    reorder(editor, -1);
}

static void move_later(struct editor *editor)
{
    reorder(editor, 1);
}

/* In a burrow they go by their lines, and otherwise in reading order. */
static void go_to_actor(struct editor *editor, int32_t step)
{
    const struct plan_cell *here = grid_cell(editor);
    const struct plan *plan = grid_plan(editor);
    if (plan->actor_count > 0) {
        int32_t next = here->actor ? here->actor - 1 + step : min32(0, step);
        editor_move_cursor(editor, plan->actors[wrapped(next, (int32_t)plan->actor_count)].at,
                           false);
        return;
    }
    for (int32_t away = 1; away <= plan_area(plan); away++) {
        int32_t index = wrapped((int32_t)(here - plan->cells) + away * step, plan_area(plan));
        if (square_has_actor(&plan->cells[index].square)) {
            editor_move_cursor(editor, plan_place(plan, index), false);
            return;
        }
    }
}

static void next_actor(struct editor *editor)
{
    go_to_actor(editor, 1);
}

static void previous_actor(struct editor *editor)
{
    go_to_actor(editor, -1);
}

static void open_size(struct editor *editor)
{
    form_open(editor, &(struct form_request){editor->mode->pages, .first = &size_page});
}

static void play_from_cursor(struct editor *editor)
{
    struct point at = grid_cursor(editor);
    struct plan *plan = grid_begin(editor);
    char *text = NULL;
    plan_start_at(plan, at);
    plan_write(plan, &text);
    plan_free(plan);
    trial_play_text(editor, text);
    free(text);
}

bool grid_press(struct editor *editor, uint32_t key)
{
    if (key >= '1' && key < '1' + RECENT_BRUSHES && can_change_brush(editor)) {
        grid_take_brush(editor, grid_tools(editor)->recents[key - '1'].brush);
        stroke_follow_cursor(editor, false);
        return true;
    }
    for (enum grid_tool tool = 0; tool < GRID_TOOL_COUNT; tool++)
        if (key == grid_tool_types[tool].key && grid_has_tool(editor, tool)) {
            grid_take_tool(editor, tool);
            return true;
        }
    return false;
}

const struct edit_command grid_commands[] = {
    {PRESS_ENTER, 'D', "done", NULL, finish, is_using, true},
    {PRESS_ENTER, 0, "put down", NULL, finish, is_carrying, true},
    {'m', 0, "move", NULL, move, has_selection, true},
    {'c', 0, "copy", NULL, copy, has_selection, true},
    {'x', PRESS_DELETE, "clear", NULL, erase, has_selection, true},
    {PRESS_ESCAPE, 0, "deselect", NULL, deselect, has_selection, true},

    {'a', 0, "brushes", "Choose from all the brushes", brushes_open, NULL, true},
    {PRESS_ENTER, 0, "use", "Use the tool here", stroke_tap, NULL, true},
    {'D', 0, "pen", "Pen down: paint as you move", put_pen_down, NULL, true},
    {'i', 0, "pick", "Pick up a brush; again, deeper", brush_pick, NULL, false},
    {'e', 0, "details", "All about this cell", cell_form_open, NULL, true},
    {'x', PRESS_DELETE, "erase", "Erase the top layer here", erase, NULL, false},
    {'f', 0, "turn brush", "Turn the brush", turn_brush, can_change_brush, false},
    {'F', 0, "turn", "Turn what is here", turn_cell, NULL, false},
    {'w', 0, "vary brush", "Next colour, habit or form", vary_brush, can_change_brush, false},
    {'W', 0, "vary", "The same for what is here", vary_cell, NULL, false},
    {'m', 0, "move", "Move the selection or actor", move, NULL, false},
    {'c', 0, "copy", "Copy it", copy, NULL, false},
    {'S', 0, "dialogue", "Say something here", dialogue_ask_for_area, NULL, false},
    {PRESS_TAB, 0, "next actor", "Go to the next actor", next_actor, NULL, false},
    {PRESS_SHIFT_TAB, 0, "last actor", NULL, previous_actor, NULL, false},
    {'[', 0, "sooner", "An actor moves sooner; ] later", move_earlier, has_ordered_actor, false},
    {']', 0, "later", NULL, move_later, has_ordered_actor, false},
    {'R', 0, "size", "Resize the map at any side", open_size, NULL, false},
    {'P', 0, "play here", "Play from the cursor", play_from_cursor, NULL, false},
    {0},
};
