/* The line that commands are typed on, with its history and completion. */
#ifndef WEASELS_UI_DEBUGGER_STATE_PROMPT_H
#define WEASELS_UI_DEBUGGER_STATE_PROMPT_H

#include "debug/debugger.h"
#include "ui/widgets/line_input.h"

enum { PROMPT_SIZE = LINE_INPUT_SIZE, PROMPT_MEMORY = 100 };

/* Start it zeroed. */
struct prompt {
    bool open;
    struct line_input input;
    char history[PROMPT_MEMORY + 1][PROMPT_SIZE]; /* [0] is the line in hand; then newest first */
    size_t remembered, recalled;
};

void prompt_open(struct prompt *prompt, const char *text);

/* Says whether the key entered the line. That closes the prompt, and so does Escape. */
bool prompt_press(struct prompt *prompt, uint32_t key, const struct debugger *debugger);

/* Takes a pasted character as text, if it is open. A line end is a space, and enters nothing. */
void prompt_paste(struct prompt *prompt, uint32_t character);

void prompt_paint(const struct prompt *prompt, struct strip *strip);

/* The words that could come next, or else the usage of the command. */
void prompt_paint_advice(const struct prompt *prompt, const struct debugger *debugger,
                         struct strip *strip);

#endif
