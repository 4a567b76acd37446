#include "ui/edit/grid/picture/tool_panel.h"

#include "base/array.h"
#include "ui/app/chooser.h"
#include "ui/edit/grid/picture/grid_picture.h"
#include "ui/edit/grid/tools/brushes.h"
#include "ui/edit/grid/tools/strokes.h"
#include "ui/widgets/panel.h"

enum { NARROW_PANEL = 16, WIDE_PANEL = 32, WINDOW_PER_PANEL = 4, KEY_PITCH = 8 };

/* What can be clicked, besides keys. */
enum { ITEM_TOOL_LIST, ITEM_RECENT, ITEM_LISTED = ITEM_RECENT + RECENT_BRUSHES };

int32_t tool_panel_width(const struct editor *editor, int32_t room)
{
    room = min32(room, editor->screen.app->size.x / WINDOW_PER_PANEL);
    if (room >= WIDE_PANEL)
        return WIDE_PANEL;
    return room >= NARROW_PANEL ? NARROW_PANEL : 0;
}

static void take_tool(void *editor, int32_t tool)
{
    grid_take_tool(editor, (enum grid_tool)tool);
}

static void open_tool_list(struct editor *editor)
{
    struct chooser chooser = {"Tools", .first_value = (int32_t)grid_tools(editor)->tool,
                              .pick = take_tool, .context = editor};
    for (enum grid_tool tool = 0; tool < GRID_TOOL_COUNT; tool++)
        if (grid_has_tool(editor, tool))
            chooser_add(&chooser, grid_tool_types[tool].name,
                        (char[]){(char)grid_tool_types[tool].key, '\0'}, (int32_t)tool);
    chooser_open(editor->screen.app, &chooser);
}

void tool_panel_click(struct editor *editor, int32_t item)
{
    const struct grid_tools *tools = grid_tools(editor);
    stroke_stop(editor, false);
    if (item == ITEM_TOOL_LIST)
        open_tool_list(editor);
    else if (item < ITEM_LISTED)
        grid_take_brush(editor, tools->recents[item - ITEM_RECENT].brush);
    else if ((size_t)(item - ITEM_LISTED) < tools->palette.count)
        grid_take_brush(editor, tools->palette.items[item - ITEM_LISTED].brush);
}

static void strip_swatch(const struct editor *editor, struct strip *strip,
                         const struct square *square)
{
    struct swatch swatch = swatch_of(grid_tools(editor)->look, square, strip->cells->display);
    swatch_paint(&swatch, strip->cells, (struct box){strip->left, strip->row, strip_room(strip), 1},
                 (struct point){strip->left, strip->row});
    strip->left = min32(strip->right, strip->left + SWATCH_COLUMNS);
}

static bool is_in_hand(const struct editor *editor, const struct grid_brush *brush)
{
    return grid_tools(editor)->tool <= GRID_FILL && brushes_same(brush, &grid_tools(editor)->brush);
}

static void paint_recent(const struct editor *editor, struct strip *strip, int32_t index,
                         bool is_named)
{
    const struct grid_brush *brush = &grid_tools(editor)->recents[index].brush;
    bool is_held = is_in_hand(editor, brush);
    int32_t from = strip->left;
    strip_text(strip, is_held ? PEN_CHOSEN : PEN_KEY, "%d", index + 1);
    if (is_named)
        strip_text(strip, PEN_TEXT, " ");
    strip_swatch(editor, strip, &brush->square);
    if (is_named)
        strip_text(strip, is_held ? PEN_STRONG : PEN_QUIET, " %s",
                   kit_words(edited_kit(editor), &brush->square).text);
    strip_link(strip, from, PRESS_ITEM + (uint32_t)(ITEM_RECENT + index));
}

/* Fills rows from the top of a box. */
struct panel_flow {
    struct editor *editor;
    struct cells *cells;
    struct box box;
    int32_t rows;
    struct strip strip;
};

static struct strip *next_row(struct panel_flow *flow)
{
    flow->strip =
        strip_in(flow->cells, &flow->editor->screen.app->hotspots, flow->box, flow->rows++);
    return &flow->strip;
}

/* The next thing starts a row. */
static void end_group(struct panel_flow *flow, bool leaves_gap)
{
    flow->strip.right = flow->strip.left;
    flow->rows += leaves_gap;
}

static void paint_key(struct panel_flow *flow, uint32_t key, const char *name, bool is_chosen)
{
    int32_t width = 2 + cells_text_width(name);
    struct strip *strip = strip_room(&flow->strip) < width ? next_row(flow) : &flow->strip;
    int32_t from = strip->left;
    strip_text(strip, is_chosen ? PEN_CHOSEN : PEN_KEY, "%c ", (char)key);
    strip_text(strip, is_chosen ? PEN_CHOSEN : PEN_TEXT, "%s", name);
    strip_link(strip, from, key);
    strip->left = min32(strip->right, from + max32(KEY_PITCH, width + 1));
}

static void paint_keys(struct panel_flow *flow)
{
    static const struct {
        uint32_t key;
        const char *name;
    } for_brush[] = {{'f', "turn"}, {'w', "vary"}, {'R', "size"}, {'u', "undo"}},
      for_selection[] = {{'m', "move"}, {'c', "copy"}, {'x', "clear"}, {'S', "talk"}};
    _Static_assert(COUNT_OF(for_brush) == COUNT_OF(for_selection), "one takes the other's place");
    const struct editor *editor = flow->editor;
    for (enum grid_tool tool = 0; tool < GRID_TOOL_COUNT; tool++)
        if (grid_has_tool(editor, tool))
            paint_key(flow, grid_tool_types[tool].key, grid_tool_types[tool].name,
                      tool == grid_tools(editor)->tool);
    end_group(flow, true);
    for (size_t i = 0; i < COUNT_OF(for_brush); i++) {
        const bool selects = grid_has_selection(editor);
        paint_key(flow, (selects ? for_selection : for_brush)[i].key,
                  (selects ? for_selection : for_brush)[i].name, false);
    }
    end_group(flow, true);
}

/* Under them is a word on the one that is pointed at, or else on the one in hand. */
static void paint_palette(struct panel_flow *flow)
{
    const struct editor *editor = flow->editor;
    const struct grid_tools *tools = grid_tools(editor);
    const struct grid_brush *named = &tools->brush;
    for (size_t i = 0; i < tools->palette.count; i++) {
        const struct listed_brush *item = &tools->palette.items[i];
        if (item->is_variant)
            continue;
        struct strip *strip =
            strip_room(&flow->strip) <= SWATCH_COLUMNS ? next_row(flow) : &flow->strip;
        int32_t from = strip->left;
        strip_swatch(editor, strip, &item->brush.square);
        strip_text(strip, PEN_KEY, is_in_hand(editor, &item->brush) ? "◂" : " ");
        strip_link(strip, from, PRESS_ITEM + ITEM_LISTED + (uint32_t)i);
        if (box_contains((struct box){from, strip->row, strip->left - from, 1},
                         editor->view.pointer))
            named = &item->brush;
    }
    end_group(flow, true);
    strip_text(next_row(flow), PEN_STRONG, "%s", kit_words(tools->look->kit, &named->square).text);
    paragraph_paint(flow->cells, box_below(flow->box, flow->rows), PEN_QUIET,
                    brush_about(tools->look, named).text);
}

void tool_panel_paint(struct editor *editor, struct cells *cells, struct box box)
{
    struct panel_flow flow = {editor, cells,
                              .box = {box.left + 1, box.top, box.width - 1, box.height}};
    paint_keys(&flow);
    for (int32_t i = 0; i < RECENT_BRUSHES; i++)
        paint_recent(editor, next_row(&flow), i, true);
    end_group(&flow, false);
    paint_key(&flow, 'a', "all brushes", false);
    end_group(&flow, true);
    if (box.width >= WIDE_PANEL)
        paint_palette(&flow);
}

/* As many brushes as leave room to say what is at the cursor. */
static void paint_toolbar(const struct editor *editor, struct strip *strip)
{
    enum { TOOL_WIDTH = 9, BRUSH_WIDTH = 1 + SWATCH_COLUMNS, LEFT_FOR_WORDS = 16 };
    int32_t count =
        clamp32((strip_room(strip) - TOOL_WIDTH - LEFT_FOR_WORDS) / BRUSH_WIDTH, 0, RECENT_BRUSHES);
    struct strip bar = *strip;
    strip->right = bar.left = max32(bar.left, bar.right - TOOL_WIDTH - count * BRUSH_WIDTH);
    strip_text(&bar, PEN_TEXT, " ");
    strip_text(&bar, PEN_CHOSEN, "%-6s▾", grid_tool_types[grid_tools(editor)->tool].name);
    strip_link(&bar, strip->right, PRESS_ITEM + ITEM_TOOL_LIST);
    strip_text(&bar, PEN_TEXT, " ");
    for (int32_t i = 0; i < count; i++)
        paint_recent(editor, &bar, i, false);
}

static void describe_cell(const struct editor *editor, struct strip *strip)
{
    const struct plan_cell *cell = grid_cell(editor);
    const struct plan *plan = grid_plan(editor);
    int32_t from = strip->left;
    if (cell->symbol == NO_SYMBOL)
        strip_text(strip, PEN_BAD, "missing from its row");
    else if (!plan->symbols[cell->symbol].is_sound)
        strip_text(strip, PEN_BAD, "unknown symbol '%s'", plan->symbols[cell->symbol].name);
    else
        strip_text(strip, PEN_TEXT, "%s", kit_words(plan->kit, &cell->square).text);
    strip_link(strip, from, 'e');
    if (cell->actor)
        strip_text(strip, PEN_QUIET, "  actor %d of %zu", cell->actor, plan->actor_count);
    struct cell_list links = grid_links(editor);
    for (size_t i = 0; i < links.count; i++)
        strip_text(strip, PEN_COOL, "%s%d %d", i ? ", " : "  linked with ", links.items[i].x,
                   links.items[i].y);
    cell_list_free(&links);
}

void tool_panel_describe(struct editor *editor, struct strip *strip)
{
    const struct grid_tools *tools = grid_tools(editor);
    if (editor->view.area.width >= editor->screen.app->size.x)
        paint_toolbar(editor, strip);
    struct box box = stroke_selection(editor);
    if (tools->gesture == GRID_USING && tools->tool >= GRID_LINE && tools->tool <= GRID_BOX)
        box = box_between(tools->anchor, editor->cursor);
    if (!box_is_empty(box))
        strip_text(strip, PEN_COOL, "%d by %d  ", box.width, box.height);
    describe_cell(editor, strip);
}
