/* The Inputs pane's selection and keys. Each edit is a command, as if it had been typed. */
#ifndef WEASELS_UI_DEBUGGER_STATE_INPUT_EDITOR_H
#define WEASELS_UI_DEBUGGER_STATE_INPUT_EDITOR_H

#include "debug/commands/input_range.h"
#include "ui/debugger/state/debugger_ui.h"

/* Keeps the selection among the inputs, and takes it to the next one whenever the present moves. */
void input_editor_settle(struct debugger_ui *ui);

/* Empty if there are no inputs. With `ripples` it runs on to the last. */
struct input_range input_editor_range(const struct debugger_ui *ui, bool ripples);

void input_editor_select(struct debugger_ui *ui, int32_t index, bool extends);
void input_editor_shift(struct debugger_ui *ui, frame_count frames, bool ripples);

/* Says whether the key was one of the pane's own. */
bool input_editor_press(struct debugger_ui *ui, uint32_t key);

#endif
