#include "ui/edit/grid/tools/strokes.h"

#include "base/table.h"
#include "edit/grid/shifting.h"

TABLE_BEGIN(grid_tool_types);
const struct grid_tool_type grid_tool_types[] = {
    [ROW(GRID_BRUSH)] = {"brush", 'b', "paint", "Enter or a drag paints, and D puts the pen down."},
    [ROW(GRID_LINE)] = {"line", 'n', "draw a line", "Drag, or press Enter at each end."},
    [ROW(GRID_OUTLINE)] = {"frame", 'O', "draw a frame", "Drag, or press Enter at two corners."},
    [ROW(GRID_BOX)] = {"box", 'B', "draw a box", "Drag, or press Enter at two corners."},
    [ROW(GRID_FILL)] = {"fill", 'G', "fill", "It paints the cells that are alike and joined."},
    [ROW(GRID_ERASER)] = {"erase", 'X', "erase", "It takes the top layer off each cell."},
    [ROW(GRID_SELECT)] = {"select", 's', "select",
                          "Drag, or press Enter at two corners. Then drag that, or any actor."},
    [ROW(GRID_WIRE)] = {"wire", 'y', "change the wiring", .help = NULL},
    [ROW(GRID_TUNNEL)] = {"tunnel", 'T', "change a tunnel",
                          "Join two floors in one row or column. Again parts them."},
};
TABLE_END(grid_tool_types, GRID_TOOL_COUNT);

bool grid_has_tool(const struct editor *editor, enum grid_tool tool)
{
    return tool != GRID_TUNNEL || kit_has_legend(edited_kit(editor));
}

static const char *help_for(const struct grid_tools *tools)
{
    const char *help = grid_tool_types[tools->tool].help;
    return help ? help : tools->look->wire_help;
}

void grid_take_tool(struct editor *editor, enum grid_tool tool)
{
    struct grid_tools *tools = grid_tools(editor);
    stroke_stop(editor, false);
    tools->tool = tool;
    if (tool != GRID_SELECT)
        tools->selection = (struct box){0};
    editor_say(editor, NEWS_PLAIN, "%s", help_for(tools));
}

/* Whether one cell is enough for it. */
static bool is_dab(const struct grid_tools *tools)
{
    return tools->tool == GRID_BRUSH || tools->tool == GRID_FILL || tools->tool == GRID_ERASER;
}

/* What is carried stays on the map. */
static struct point carried_by(const struct editor *editor, struct box bounds)
{
    const struct grid_tools *tools = grid_tools(editor);
    struct box box =
        grid_has_selection(editor) ? tools->selection : box_around(tools->anchor, 0, 0);
    return (struct point){
        clamp32(editor->cursor.x - tools->anchor.x, -box.left, bounds.width - box.width - box.left),
        clamp32(editor->cursor.y - tools->anchor.y, -box.top,
                bounds.height - box.height - box.top)};
}

struct box stroke_selection(const struct editor *editor)
{
    const struct grid_tools *tools = grid_tools(editor);
    struct box box = tools->selection;
    if (tools->gesture == GRID_USING && tools->tool == GRID_SELECT)
        return box_between(tools->anchor, grid_cursor(editor));
    if (tools->gesture == GRID_CARRYING && grid_has_selection(editor)) {
        struct point offset = carried_by(editor, grid_plan(editor)->bounds);
        box.left += offset.x;
        box.top += offset.y;
    }
    return box;
}

static void carry(const struct editor *editor, struct plan *plan)
{
    const struct grid_tools *tools = grid_tools(editor);
    struct point offset = carried_by(editor, plan->bounds), from = tools->anchor;
    if (grid_has_selection(editor))
        plan_carry(plan, tools->selection, offset, tools->copies);
    else
        plan_carry_actor(plan, from, (struct point){from.x + offset.x, from.y + offset.y},
                         tools->copies);
}

static void use_tool(struct grid_tools *tools, struct plan *plan, struct point cursor)
{
    struct cell_list shape = {0};
    switch (tools->tool) {
    case GRID_BRUSH:
        plan_paint_walk(plan, &tools->walk, &tools->brush);
        break;
    case GRID_LINE:
        cell_list_line(&shape, tools->anchor, cursor);
        break;
    case GRID_OUTLINE:
    case GRID_BOX:
        cell_list_box(&shape, box_between(tools->anchor, cursor), tools->tool == GRID_BOX);
        break;
    case GRID_FILL:
        cell_list_flood(&shape, plan, tools->anchor);
        break;
    case GRID_ERASER:
        plan_peel(plan, &tools->walk);
        break;
    case GRID_WIRE:
        tools->wiring = kit_has_legend(plan->kit) ? plan_wire_along(plan, &tools->walk)
                                                  : plan_wire_between(plan, tools->anchor, cursor);
        break;
    case GRID_TUNNEL:
        tools->wiring = plan_tunnel_between(plan, tools->anchor, cursor);
        break;
    default:
        break;
    }
    plan_paint(plan, &shape, &tools->brush);
    cell_list_free(&shape);
}

void stroke_follow_cursor(struct editor *editor, bool by_mouse)
{
    (void)by_mouse;
    struct grid_tools *tools = grid_tools(editor);
    if (tools->gesture == GRID_AT_REST)
        return;
    cell_list_walk(&tools->walk, editor->cursor);
    struct plan *plan = grid_begin(editor);
    if (tools->gesture == GRID_CARRYING)
        carry(editor, plan);
    else
        use_tool(tools, plan, editor->cursor);
    grid_show(editor, plan);
}

static void begin(struct editor *editor, enum grid_gesture gesture)
{
    struct grid_tools *tools = grid_tools(editor);
    tools->gesture = gesture;
    tools->anchor = editor->cursor = grid_cursor(editor);
    stroke_follow_cursor(editor, false);
}

void stroke_start(struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    const struct plan *plan = grid_plan(editor);
    if (tools->tool == GRID_WIRE && !kit_has_legend(plan->kit) &&
        !plan_can_tie(plan, TIE_WIRE, 0, editor->cursor) &&
        !plan_can_tie(plan, TIE_WIRE, 1, editor->cursor)) {
        editor_say(editor, NEWS_BAD, "%s", help_for(tools));
        return;
    }
    tools->selection = (struct box){0};
    begin(editor, GRID_USING);
}

void stroke_tap(struct editor *editor)
{
    stroke_start(editor);
    if (is_dab(grid_tools(editor)))
        stroke_stop(editor, true);
}

void stroke_carry(struct editor *editor, bool copies)
{
    struct grid_tools *tools = grid_tools(editor);
    if (!grid_has_selection(editor) && !square_has_actor(&grid_cell(editor)->square))
        tools->selection = box_around(grid_cursor(editor), 0, 0);
    if (grid_has_selection(editor) && !box_contains(tools->selection, editor->cursor))
        editor->cursor = box_middle(tools->selection);
    tools->copies = copies;
    begin(editor, GRID_CARRYING);
}

static void tell_of_wiring(struct editor *editor)
{
    const struct grid_tools *tools = grid_tools(editor);
    if (tools->wiring == WIRING_REFUSED)
        editor_say(editor, NEWS_BAD, "Nothing was wired. %s", help_for(tools));
    else if (tools->wiring == WIRING_TAKEN_UP)
        editor_say(editor, NEWS_PLAIN, "The %s is taken up.", grid_tool_types[tools->tool].name);
}

static void finish(struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    bool is_carrying = tools->gesture == GRID_CARRYING;
    struct box selection = stroke_selection(editor);
    tools->selection = tools->tool == GRID_SELECT ? selection : (struct box){0};
    if (is_carrying) {
        grid_commit(editor, tools->copies ? "copy" : "move");
        return;
    }
    grid_commit(editor, grid_tool_types[tools->tool].deed);
    if (tools->tool <= GRID_FILL)
        grid_take_brush(editor, tools->brush);
    else if (tools->tool >= GRID_WIRE)
        tell_of_wiring(editor);
}

void stroke_stop(struct editor *editor, bool keeps)
{
    struct grid_tools *tools = grid_tools(editor);
    if (tools->gesture == GRID_AT_REST)
        return;
    if (keeps)
        finish(editor);
    else
        draft_revert(editor->draft);
    if (tools->tool != GRID_SELECT)
        tools->selection = (struct box){0};
    tools->gesture = GRID_AT_REST;
    tools->is_pressing = false;
    cell_list_free(&tools->walk);
}

static void press(struct editor *editor)
{
    struct grid_tools *tools = grid_tools(editor);
    if (!box_contains(tools->selection, editor->cursor))
        tools->selection = (struct box){0};
    if (tools->tool == GRID_SELECT &&
        (grid_has_selection(editor) || square_has_actor(&grid_cell(editor)->square)))
        stroke_carry(editor, false);
    else
        stroke_start(editor);
    tools->is_pressing = tools->gesture != GRID_AT_REST;
}

/* A shape or a wire may be dragged out, or have a click at each end. */
bool stroke_mouse(struct editor *editor, enum input_kind kind)
{
    struct grid_tools *tools = grid_tools(editor);
    if (kind == INPUT_MOUSE_PRESS && tools->gesture == GRID_AT_REST)
        press(editor);
    else if (kind == INPUT_MOUSE_PRESS)
        stroke_stop(editor, true);
    if (kind != INPUT_MOUSE_RELEASE || !tools->is_pressing)
        return false;
    tools->is_pressing = false;
    bool is_click = tools->walk.count == 1;
    bool was_chosen = tools->selection.width == 1 && tools->selection.height == 1;
    if (!is_click || is_dab(tools) || tools->tool == GRID_SELECT)
        stroke_stop(editor, true);
    if (is_click && tools->tool == GRID_SELECT)
        tools->selection = box_around(editor->cursor, 0, 0);
    return is_click && was_chosen;
}
