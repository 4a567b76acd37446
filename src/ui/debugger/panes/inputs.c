/* The run's inputs, a row each, with a bar on a shared scale for how long each stands. */
#include <inttypes.h>

#include "base/array.h"
#include "ui/debugger/panes/panes.h"
#include "ui/debugger/state/input_editor.h"

enum { COMMAND_WIDTH = 18, WIDE_COMMAND_WIDTH = 26, WIDE_PANE = 72, LEADING_WIDTH = 14 };

static int32_t paint_tools(struct debugger_ui *ui, struct cells *cells, struct box box)
{
    static const struct {
        const char *name, *label;
        uint32_t key;
    } tools[] = {
        {"←", "sooner", PRESS_LEFT}, {"→", "later", PRESS_RIGHT}, {"(", "ripple ←", '('},
        {")", "ripple →", ')'},      {"a", "add", 'a'},           {"e", "change", 'e'},
        {"x", "remove", 'x'},        {"u", "undo", 'u'},          {"U", "redo", 'U'},
    };
    enum { FIRST_ROW = 4, ALL_IN_A_ROW = 100 };
    int32_t rows = box.width < ALL_IN_A_ROW ? 2 : 1;
    if (box.height < 3 * rows)
        return 0;
    struct strip strip = {0};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        if (i == 0 || (i == FIRST_ROW && rows == 2)) {
            strip = strip_in(cells, &ui->hotspots, box, box.height - (i == 0 ? rows : 1));
            strip.left++;
        }
        strip_hint(&strip, tools[i].name, tools[i].label, tools[i].key);
    }
    return rows;
}

/* The list as it is seen, with a row for the present among the inputs. */
struct roll {
    struct input_span inputs;
    struct input_range selected, dragged;
    frame_count drag_frames;
    frame_count origin; /* at the left of the bars */
    int32_t command_width;
};

static frame_count frame_of(const struct roll *roll, size_t index)
{
    bool is_dragged = index - roll->dragged.first < roll->dragged.count;
    return max32(1, roll->inputs.items[index].frame + (is_dragged ? roll->drag_frames : 0));
}

static int32_t column_of(const struct debugger_ui *ui, const struct roll *roll, frame_count frame)
{
    return floor_div(clock_tic(frame) - clock_tic(roll->origin), ui->editor.tics_a_column);
}

static void paint_input(const struct debugger_ui *ui, const struct roll *roll, size_t index,
                        struct strip *strip)
{
    frame_count frame = frame_of(roll, index);
    bool is_selected = index - roll->selected.first < roll->selected.count;
    bool is_past = (int32_t)index < ui->editor.now_row;
    struct pen pen = is_past ? PEN_QUIET : PEN_TEXT;
    strip_text(strip, PEN_KEY, (int32_t)index == ui->editor.at ? "▸" : " ");
    struct strip words = *strip;
    words.right = min32(strip->right, strip->left + LEADING_WIDTH - 2 + roll->command_width);
    strip_text(&words, is_selected ? PEN_CHOSEN : pen, "%3zu %7s %-*s", index + 1,
               clock_format(frame).text, roll->command_width,
               command_format(&roll->inputs.items[index].command).text);

    int32_t left = words.right + 1;
    int32_t first = column_of(ui, roll, frame);
    int32_t end =
        index + 1 < roll->inputs.count ? column_of(ui, roll, frame_of(roll, index + 1)) : 0;
    for (int32_t x = max32(0, first); x < max32(end, first + 1) && left + x < strip->right; x++)
        cells_put(strip->cells, (struct point){left + x, strip->row}, x == first ? L'■' : L'━',
                  is_selected ? PEN_KEY : (is_past ? PEN_FAINT : PEN_COOL));
}

static void paint_present(const struct debugger_ui *ui, const struct roll *roll,
                          struct strip *strip)
{
    frame_count now = ui->debugger->cursor.now.at.frame;
    for (int32_t x = strip->left + 1; x < strip->right; x++)
        cells_put(strip->cells, (struct point){x, strip->row}, L'┄', PEN_FRAME);
    int32_t x = strip->left + LEADING_WIDTH + roll->command_width + column_of(ui, roll, now);
    if (x < strip->right)
        cells_put(strip->cells, (struct point){x, strip->row}, L'◆', PEN_GOOD);
    strip->left += 4;
    strip_text(strip, PEN_GOOD, " %7s now ", clock_format(now).text);
}

/* The index of the input on a row of the list. For the present's row, it is the next one's. */
static int32_t index_on(const struct input_editor *editor, int32_t row)
{
    return row > editor->now_row ? row - 1 : row;
}

static void scroll(struct debugger_ui *ui, int32_t count, int32_t height)
{
    struct input_editor *editor = &ui->editor;
    int32_t top = editor->top + ui->scroll[PANE_INPUTS];
    int32_t row = editor->at >= editor->now_row ? editor->at + 1 : editor->at;
    int32_t margin = min32(3, (height - 1) / 2);
    if (editor->keeps_in_view)
        top = clamp32(top, row + margin + 1 - height, row - margin);
    editor->top = clamp32(top, 0, max32(0, count + 1 - height));
    editor->keeps_in_view = false;
    ui->scroll[PANE_INPUTS] = 0;
}

/* The scale takes in all the rows that show. */
static void fit_scale(struct debugger_ui *ui, struct roll *roll, struct box box)
{
    struct input_editor *editor = &ui->editor;
    frame_count now = ui->debugger->cursor.now.at.frame;
    int32_t last_row = min32(editor->top + box.height - 1, (int32_t)roll->inputs.count);
    roll->origin = editor->top == editor->now_row
                       ? now
                       : roll->inputs.items[index_on(editor, editor->top)].frame;
    frame_count end =
        last_row == editor->now_row ? now : roll->inputs.items[index_on(editor, last_row)].frame;
    int32_t columns = max32(1, box.width - LEADING_WIDTH - roll->command_width - 1);
    editor->tics_a_column = 1 + (clock_tic(end) - clock_tic(roll->origin)) / columns;
}

void inputs_pane_paint(struct debugger_ui *ui, struct strip *heading, struct box box)
{
    const struct debugger *debugger = ui->debugger;
    struct input_editor *editor = &ui->editor;
    input_editor_settle(ui);
    box.height -= paint_tools(ui, heading->cells, box);
    struct roll roll = {timeline_inputs(debugger->cursor.timeline), input_editor_range(ui, false),
                        input_editor_range(ui, editor->drag.ripples),
                        editor->drag.is_on ? editor->drag.tics * FRAMES_PER_TIC : 0,
                        .command_width =
                            box.width < WIDE_PANE ? COMMAND_WIDTH : WIDE_COMMAND_WIDTH};
    int32_t count = (int32_t)roll.inputs.count;
    editor->now_row = (int32_t)inputs_between(roll.inputs, 0, debugger->cursor.now.at.frame).count;
    editor->rows = max32(1, box.height);
    scroll(ui, count, editor->rows);
    fit_scale(ui, &roll, (struct box){box.left, box.top, box.width, editor->rows});

    strip_text(heading, PEN_TEXT, "%s ", debugger->branches.current->name.text);
    heading_note_more(heading, editor->top, count + 1 - editor->top - box.height);
    strip_right(heading, PEN_QUIET, " ━ %" PRId32 " tic%s ", editor->tics_a_column,
                editor->tics_a_column == 1 ? "" : "s");
    for (int32_t y = 0; y < box.height && editor->top + y <= count; y++) {
        struct strip strip = strip_in(heading->cells, NULL, box, y);
        if (editor->top + y == editor->now_row)
            paint_present(ui, &roll, &strip);
        else
            paint_input(ui, &roll, (size_t)index_on(editor, editor->top + y), &strip);
    }
}

/* A drag along a row shifts the selection, and one down the list extends it. */
void inputs_pane_use_mouse(struct debugger_ui *ui, const struct input_event *event)
{
    struct input_editor *editor = &ui->editor;
    int32_t row = event->cell.y - ui->layout.panes[PANE_INPUTS].top - 1;
    int32_t index = index_on(editor, editor->top + clamp32(row, 0, editor->rows - 1));
    input_editor_settle(ui);
    struct input_range selected = input_editor_range(ui, false);
    if (event->kind == INPUT_MOUSE_PRESS) {
        if (row < 0 || row >= editor->rows)
            return;
        editor->drag =
            (struct input_drag){true, event->button == MOUSE_RIGHT, event->cell, index, 0};
        if ((size_t)index - selected.first >= selected.count)
            input_editor_select(ui, index, false);
    } else if (event->kind == INPUT_MOUSE_DRAG) {
        int32_t across = event->cell.x - editor->drag.start.x;
        bool extends = abs32(event->cell.y - editor->drag.start.y) * 2 > abs32(across);
        editor->drag.tics = extends ? 0 : across * editor->tics_a_column;
        if (extends) {
            editor->anchor = editor->drag.index;
            input_editor_select(ui, index, true);
        }
    } else {
        editor->drag.is_on = false;
        if (points_same(event->cell, editor->drag.start))
            input_editor_select(ui, index, false);
        input_editor_shift(ui, editor->drag.tics * FRAMES_PER_TIC, editor->drag.ripples);
    }
}
