#include "ui/widgets/line_input.h"

#include <stdio.h>
#include <string.h>

void line_input_set(struct line_input *input, const char *text)
{
    snprintf(input->text, sizeof input->text, "%s", text);
    input->caret = strlen(input->text);
    input->is_selected = false;
}

static size_t character_before(const char *line, size_t at)
{
    while (at > 0 && ((uint8_t)line[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const char *line, size_t at)
{
    const char *next = line + at;
    if (*next)
        text_next(&next);
    return (size_t)(next - line);
}

static size_t word_before(const char *line, size_t at)
{
    while (at > 0 && line[at - 1] == ' ')
        at--;
    while (at > 0 && line[at - 1] != ' ')
        at--;
    return at;
}

void line_input_replace(struct line_input *input, size_t from, size_t to, const char *text,
                        size_t length)
{
    size_t tail = strlen(input->text + to) + 1;
    if (from + length + tail > (input->most_bytes ? input->most_bytes + 1 : sizeof input->text))
        return;
    memmove(input->text + from + length, input->text + to, tail);
    memcpy(input->text + from, text, length);
    input->caret = from + length;
}

static void type(struct line_input *input, uint32_t key)
{
    if (text_is_control(key))
        return;
    struct character_text typed = text_encode(key);
    line_input_replace(input, input->caret, input->caret, typed.text, strlen(typed.text));
}

static void edit(struct line_input *input, uint32_t key)
{
    const char *line = input->text;
    size_t caret = input->caret;
    if (key == PRESS_LEFT)
        input->caret = character_before(line, caret);
    else if (key == PRESS_RIGHT)
        input->caret = character_after(line, caret);
    else if (key == PRESS_HOME || key == PRESS_CTRL('A'))
        input->caret = 0;
    else if (key == PRESS_END || key == PRESS_CTRL('E'))
        input->caret = strlen(line);
    else if (key == PRESS_BACKSPACE)
        line_input_replace(input, character_before(line, caret), caret, "", 0);
    else if (key == PRESS_DELETE)
        line_input_replace(input, caret, character_after(line, caret), "", 0);
    else if (key == PRESS_CTRL('W'))
        line_input_replace(input, word_before(line, caret), caret, "", 0);
    else if (key == PRESS_CTRL('U'))
        line_input_replace(input, 0, caret, "", 0);
    else if (key == PRESS_CTRL('K'))
        line_input_replace(input, caret, strlen(line), "", 0);
    else
        type(input, key);
}

void line_input_press(struct line_input *input, uint32_t key)
{
    bool replaces = key == PRESS_BACKSPACE || key == PRESS_DELETE || !text_is_control(key);
    if (input->is_selected && replaces)
        line_input_set(input, "");
    input->is_selected = false;
    edit(input, key);
}

void line_input_paste(struct line_input *input, uint32_t character)
{
    bool is_blank = character == '\n' || character == '\t' || character == L'\u00A0';
    if (is_blank || !text_is_control(character))
        line_input_press(input, is_blank ? ' ' : character);
}

void line_input_paint(const struct line_input *input, struct strip *strip)
{
    char front[LINE_INPUT_SIZE];
    snprintf(front, sizeof front, "%.*s", (int)input->caret, input->text);
    const char *shown = front;
    while (*shown && cells_text_width(shown) > strip_room(strip) - 4)
        text_next(&shown);
    strip_text(strip, input->is_selected ? PEN_CHIP(COLOUR_COOL) : PEN_STRONG, "%s", shown);
    size_t next = character_after(input->text, input->caret);
    if (next == input->caret)
        strip_text(strip, PEN_CHOSEN, " ");
    else
        strip_text(strip, PEN_CHOSEN, "%.*s", (int)(next - input->caret),
                   input->text + input->caret);
    strip_text(strip, PEN_STRONG, "%s", input->text + next);
}
