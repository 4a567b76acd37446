#include "ui/debugger/state/input_editor.h"

#include <inttypes.h>
#include <stdio.h>

static struct input_span inputs_of(const struct debugger_ui *ui)
{
    return timeline_inputs(ui->debugger->cursor.timeline);
}

void input_editor_select(struct debugger_ui *ui, int32_t index, bool extends)
{
    struct input_editor *editor = &ui->editor;
    int32_t last = max32(0, (int32_t)inputs_of(ui).count - 1);
    editor->at = clamp32(index, 0, last);
    editor->anchor = extends ? clamp32(editor->anchor, 0, last) : editor->at;
}

void input_editor_settle(struct debugger_ui *ui)
{
    struct input_editor *editor = &ui->editor;
    frame_count now = ui->debugger->cursor.now.at.frame;
    bool has_moved = editor->followed != now;
    editor->followed = now;
    editor->keeps_in_view |= has_moved;
    input_editor_select(
        ui, has_moved ? (int32_t)inputs_between(inputs_of(ui), 0, now).count : editor->at,
        !has_moved);
}

struct input_range input_editor_range(const struct debugger_ui *ui, bool ripples)
{
    const struct input_editor *editor = &ui->editor;
    size_t count = inputs_of(ui).count;
    size_t first = (size_t)min32(editor->at, editor->anchor);
    size_t end = ripples || count == 0 ? count : (size_t)max32(editor->at, editor->anchor) + 1;
    return (struct input_range){first, end - first};
}

/* An edit that ends the level sooner moves the present, but should not move the selection. */
static void stay_selected(struct debugger_ui *ui)
{
    ui->editor.followed = ui->debugger->cursor.now.at.frame;
    input_editor_settle(ui);
}

/* Where the first of the range will be, among those that it passes. */
static size_t index_after_shift(struct input_span inputs, struct input_range range,
                                frame_count frames)
{
    size_t before = inputs_between(inputs, 0, inputs.items[range.first].frame + frames).count;
    if (before <= range.first)
        return before;
    return before > range.first + range.count ? before - range.count : range.first;
}

void input_editor_shift(struct debugger_ui *ui, frame_count frames, bool ripples)
{
    struct input_range range = input_editor_range(ui, ripples);
    if (range.count == 0 || frames == 0)
        return;
    /* One that it passed would join the ripple, and the opposite key would then not reverse it. */
    const struct input *first = &inputs_of(ui).items[range.first];
    if (ripples && range.first > 0)
        frames = max32(frames, first[-1].frame - first->frame);
    if (frames == 0) {
        debugger_ui_note(ui, "A ripple stops at the input before it.");
        return;
    }
    int32_t passed =
        (int32_t)index_after_shift(inputs_of(ui), range, frames) - (int32_t)range.first;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "shift %s %s%" PRId32 ".%" PRId32,
                        input_range_format(range).text, frames < 0 ? "-" : "",
                        abs32(frames) / FRAMES_PER_TIC, abs32(frames) % FRAMES_PER_TIC);
    if (!reply_has_failed(&ui->reply)) {
        ui->editor.at += passed;
        ui->editor.anchor += passed;
    }
    stay_selected(ui);
}

static void offer(struct debugger_ui *ui, bool changes)
{
    struct input_span inputs = inputs_of(ui);
    char line[128];
    if (changes && inputs.count > 0)
        snprintf(line, sizeof line, "change %" PRId32 " %s", ui->editor.at + 1,
                 command_format(&inputs.items[ui->editor.at].command).text);
    else
        snprintf(line, sizeof line, "insert %s ",
                 clock_format(ui->debugger->cursor.now.at.frame + 1).text);
    prompt_open(&ui->prompt, line);
}

static void remove_selected(struct debugger_ui *ui)
{
    struct input_range range = input_editor_range(ui, false);
    if (range.count == 0)
        return;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "remove %s", input_range_format(range).text);
    input_editor_select(ui, (int32_t)range.first, false);
    stay_selected(ui);
}

/* The one with that command that is nearest in time, or else the one at `index`. */
static int32_t find_again(struct input_span inputs, const struct input *lost, int32_t index)
{
    frame_count least = INT32_MAX;
    for (size_t i = 0; i < inputs.count; i++) {
        frame_count distance = abs32(inputs.items[i].frame - lost->frame);
        if (distance < least && commands_same(&inputs.items[i].command, &lost->command)) {
            least = distance;
            index = (int32_t)i;
        }
    }
    return index;
}

/* If an undo or a redo takes the selected input past others, the selection goes with it. */
static void retrace(struct debugger_ui *ui, const char *command)
{
    struct input_span inputs = inputs_of(ui);
    int32_t at = ui->editor.at;
    size_t count = inputs.count;
    struct input selected = count ? inputs.items[at] : (struct input){0};
    bool had_twin = count > 0 && inputs_between(inputs, selected.frame, selected.frame).count > 1;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "%s", command);
    inputs = inputs_of(ui);
    if (count > 0 && inputs.count == count &&
        (had_twin || inputs.items[at].frame != selected.frame) &&
        !commands_same(&inputs.items[at].command, &selected.command))
        input_editor_select(ui, find_again(inputs, &selected, at), false);
    stay_selected(ui);
}

static void go_to_selected(struct debugger_ui *ui)
{
    if (inputs_of(ui).count == 0)
        return;
    debugger_ui_command(ui, COMMAND_UNLOGGED, "goto %s",
                        clock_format(inputs_of(ui).items[ui->editor.at].frame - 1).text);
    stay_selected(ui);
}

bool input_editor_press(struct debugger_ui *ui, uint32_t key)
{
    input_editor_settle(ui);
    switch (key) {
    case PRESS_UP:
    case PRESS_SHIFT_UP:
        input_editor_select(ui, ui->editor.at - 1, key == PRESS_SHIFT_UP);
        break;
    case PRESS_DOWN:
    case PRESS_SHIFT_DOWN:
        input_editor_select(ui, ui->editor.at + 1, key == PRESS_SHIFT_DOWN);
        break;
    case PRESS_LEFT:
    case PRESS_SHIFT_LEFT:
        input_editor_shift(ui, -FRAMES_PER_TIC, key == PRESS_SHIFT_LEFT);
        break;
    case PRESS_RIGHT:
    case PRESS_SHIFT_RIGHT:
        input_editor_shift(ui, FRAMES_PER_TIC, key == PRESS_SHIFT_RIGHT);
        break;
    case '(':
    case ')':
        input_editor_shift(ui, key == '(' ? -FRAMES_PER_TIC : FRAMES_PER_TIC, true);
        break;
    case '{':
    case '}':
        input_editor_shift(ui, key == '{' ? -1 : 1, false);
        break;
    case 'a':
    case 'e':
        offer(ui, key == 'e');
        break;
    case 'x':
    case PRESS_DELETE:
        remove_selected(ui);
        break;
    case 'u':
    case 'U':
        retrace(ui, key == 'u' ? "undo" : "redo");
        break;
    case PRESS_ENTER:
        go_to_selected(ui);
        break;
    default:
        return false;
    }
    ui->editor.keeps_in_view = true;
    return true;
}
