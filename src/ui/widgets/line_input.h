/* One line of text that is being typed. */
#ifndef WEASELS_UI_WIDGETS_LINE_INPUT_H
#define WEASELS_UI_WIDGETS_LINE_INPUT_H

#include "ui/widgets/strip.h"

enum { LINE_INPUT_SIZE = 4096 };

/* Start it zeroed. */
struct line_input {
    char text[LINE_INPUT_SIZE];
    size_t caret;
    size_t most_bytes; /* or 0 for as many as it holds */
    bool is_selected;  /* so that the first thing typed replaces it all */
};

/* With the caret at its end. */
void line_input_set(struct line_input *input, const char *text);

/* Puts `length` bytes in place of those from `from` up to `to`, if there is room. */
void line_input_replace(struct line_input *input, size_t from, size_t to, const char *text,
                        size_t length);

/* Types the key, or moves or deletes as a shell would. */
void line_input_press(struct line_input *input, uint32_t key);

/* Takes a pasted character as text. A line end is a space. */
void line_input_paste(struct line_input *input, uint32_t character);

void line_input_paint(const struct line_input *input, struct strip *strip);

#endif
