#include "ui/edit/grid/grid_editor.h"

#include <stdlib.h>

#include "base/must.h"
#include "edit/grid/shifting.h"
#include "ui/edit/forms/text_pages.h"
#include "ui/edit/grid/forms/cell_form.h"
#include "ui/edit/grid/forms/grid_forms.h"
#include "ui/edit/grid/grid_commands.h"
#include "ui/edit/grid/picture/grid_picture.h"
#include "ui/edit/grid/picture/tool_panel.h"
#include "ui/edit/grid/tools/brushes.h"
#include "ui/edit/grid/tools/strokes.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/cc2/cc2_world.h"

static void *start(struct editor *editor)
{
    struct grid_tools *tools = editor->tools = must_allocate(1, sizeof *tools);
    tools->look = editor->mode == &burrow_edit_mode ? &burrow_look : &cc2_look;
    brushes_start(editor);
    plan_find_player(grid_plan(editor), &editor->cursor);
    return tools;
}

static void free_tools(void *context)
{
    struct grid_tools *tools = context;
    plan_free(tools->plan);
    cell_list_free(&tools->walk);
    free(tools->palette.items);
    free(tools);
}

static bool is_busy(const struct editor *editor)
{
    return grid_tools(editor)->gesture != GRID_AT_REST;
}

static void after_jump(struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    tools->selection = box_overlap(tools->selection, grid_plan(editor)->bounds);
}

static void mouse(struct editor *editor, enum input_kind kind)
{
    if (stroke_mouse(editor, kind))
        cell_form_open(editor);
}

static bool right_click(struct editor *editor)
{
    if (is_busy(editor))
        stroke_stop(editor, false);
    else if (grid_tools(editor)->tool == GRID_SELECT)
        return false;
    else
        brush_pick(editor);
    return true;
}

/* That of its actor, or of its symbol in the legend, or else of its row. */
static int32_t chosen_line(const struct editor *editor)
{
    const struct plan_cell *cell = grid_cell(editor);
    const struct plan *plan = grid_plan(editor);
    if (cell->actor)
        return plan->actors[cell->actor - 1].line;
    if (cell->symbol != NO_SYMBOL && plan->symbols[cell->symbol].line)
        return plan->symbols[cell->symbol].line;
    return plan->rows[grid_cursor(editor).y].line.number;
}

static void patch_burrow(char **text)
{
    plan_patch(&burrow_kit, text);
}

static void patch_cc2(char **text)
{
    plan_patch(&cc2_kit, text);
}

#define TOOL_HELP "Tools: b brush, n line, O frame, B box, G fill, X erase, s select, y wire"
#define BRUSH_HELP ". 1-9 are brushes. The right button picks one, or pans."

#define GRID_MODE                                                                                  \
    .commands = grid_commands, .press = grid_press, .start = start, .free = free_tools,            \
    .is_busy = is_busy, .stop = stroke_stop, .after_jump = after_jump,                             \
    .cursor_moved = stroke_follow_cursor, .mouse = mouse, .right_click = right_click,              \
    .paint_picture = grid_picture_paint, .describe = tool_panel_describe,                          \
    .chosen_line = chosen_line, .side_width = tool_panel_width, .paint_side = tool_panel_paint,    \
    .click_item = tool_panel_click

const struct edit_mode burrow_edit_mode = {
    .world = &burrow_world,
    .help = TOOL_HELP BRUSH_HELP,
    .pages = (const struct form_page *const[]){&burrow_level_page, &size_page, &dialogue_page,
                                               &text_page, &problems_page, NULL},
    .patch = patch_burrow,
    GRID_MODE,
};

const struct edit_mode cc2_edit_mode = {
    .world = &cc2_world,
    .help = TOOL_HELP ", T tunnel" BRUSH_HELP,
    .pages = (const struct form_page *const[]){&cc2_level_page, &size_page, &clues_page,
                                               &dialogue_page, &text_page, &problems_page, NULL},
    .patch = patch_cc2,
    GRID_MODE,
};
