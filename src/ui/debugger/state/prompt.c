#include "ui/debugger/state/prompt.h"

#include <stdio.h>
#include <string.h>

#include "debug/commands/table.h"
#include "debug/completion.h"

static void set_line(struct prompt *prompt, const char *text)
{
    snprintf(prompt->line, sizeof prompt->line, "%s", text);
    prompt->caret = strlen(prompt->line);
}

void prompt_open(struct prompt *prompt, const char *text)
{
    prompt->open = true;
    prompt->recalled = 0;
    set_line(prompt, text);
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

static void replace(struct prompt *prompt, size_t from, size_t to, const char *text, size_t length)
{
    size_t tail = strlen(prompt->line + to) + 1;
    if (from + length + tail > sizeof prompt->line)
        return;
    memmove(prompt->line + from + length, prompt->line + to, tail);
    memcpy(prompt->line + from, text, length);
    prompt->caret = from + length;
}

static void type(struct prompt *prompt, uint32_t key)
{
    if (text_is_control(key))
        return;
    struct character_text typed = text_encode(key);
    replace(prompt, prompt->caret, prompt->caret, typed.text, strlen(typed.text));
}

static void find_choices(const struct prompt *prompt, const struct debugger *debugger,
                         struct completion *completion)
{
    char front[PROMPT_SIZE];
    snprintf(front, sizeof front, "%.*s", (int)prompt->caret, prompt->line);
    completion_find(debugger, front, completion);
}

static void complete(struct prompt *prompt, const struct debugger *debugger)
{
    struct completion completion;
    find_choices(prompt, debugger, &completion);
    if (completion.choices.count == 0)
        return;
    replace(prompt, completion.start, prompt->caret, completion.choices.names[0],
            completion.shared);
    if (completion.choices.count == 1)
        type(prompt, (uint32_t)completion.follower);
}

static void recall(struct prompt *prompt, size_t index)
{
    if (index > prompt->remembered)
        return;
    if (prompt->recalled == 0)
        memcpy(prompt->history[0], prompt->line, PROMPT_SIZE);
    prompt->recalled = index;
    set_line(prompt, prompt->history[index]);
}

static void remember(struct prompt *prompt)
{
    if (!prompt->line[0] || strcmp(prompt->line, prompt->history[1]) == 0)
        return;
    memcpy(prompt->history[0], prompt->line, PROMPT_SIZE);
    memmove(prompt->history[1], prompt->history[0], PROMPT_MEMORY * sizeof prompt->history[0]);
    if (prompt->remembered < PROMPT_MEMORY)
        prompt->remembered++;
}

static void edit(struct prompt *prompt, uint32_t key)
{
    const char *line = prompt->line;
    size_t caret = prompt->caret;
    if (key == PRESS_LEFT)
        prompt->caret = character_before(line, caret);
    else if (key == PRESS_RIGHT)
        prompt->caret = character_after(line, caret);
    else if (key == PRESS_HOME || key == PRESS_CTRL('A'))
        prompt->caret = 0;
    else if (key == PRESS_END || key == PRESS_CTRL('E'))
        prompt->caret = strlen(line);
    else if (key == PRESS_BACKSPACE)
        replace(prompt, character_before(line, caret), caret, "", 0);
    else if (key == PRESS_DELETE)
        replace(prompt, caret, character_after(line, caret), "", 0);
    else if (key == PRESS_CTRL('W'))
        replace(prompt, word_before(line, caret), caret, "", 0);
    else if (key == PRESS_CTRL('U'))
        replace(prompt, 0, caret, "", 0);
    else if (key == PRESS_CTRL('K'))
        replace(prompt, caret, strlen(line), "", 0);
    else
        type(prompt, key);
}

bool prompt_press(struct prompt *prompt, uint32_t key, const struct debugger *debugger)
{
    prompt->open = key != PRESS_ENTER && key != PRESS_ESCAPE;
    if (key == PRESS_ENTER)
        remember(prompt);
    else if (key == PRESS_TAB)
        complete(prompt, debugger);
    else if (key == PRESS_UP)
        recall(prompt, prompt->recalled + 1);
    else if (key == PRESS_DOWN)
        recall(prompt, prompt->recalled - 1);
    else
        edit(prompt, key);
    return key == PRESS_ENTER && prompt->line[0];
}

void prompt_paste(struct prompt *prompt, uint32_t character)
{
    bool is_blank = character == '\n' || character == '\t' || character == L'\u00A0';
    if (prompt->open)
        type(prompt, is_blank ? ' ' : character);
}

void prompt_paint(const struct prompt *prompt, struct strip *strip)
{
    strip_text(strip, PEN_KEY, ": ");
    char front[PROMPT_SIZE];
    snprintf(front, sizeof front, "%.*s", (int)prompt->caret, prompt->line);
    const char *shown = front;
    while (*shown && cells_text_width(shown) > strip_room(strip) - 4)
        text_next(&shown);
    strip_text(strip, PEN_STRONG, "%s", shown);
    size_t next = character_after(prompt->line, prompt->caret);
    if (next == prompt->caret)
        strip_text(strip, PEN_CHOSEN, " ");
    else
        strip_text(strip, PEN_CHOSEN, "%.*s", (int)(next - prompt->caret),
                   prompt->line + prompt->caret);
    strip_text(strip, PEN_STRONG, "%s", prompt->line + next);
}

void prompt_paint_advice(const struct prompt *prompt, const struct debugger *debugger,
                         struct strip *strip)
{
    struct completion completion;
    find_choices(prompt, debugger, &completion);
    struct words words;
    words_start(&words, prompt->line);
    const struct debug_command *command = debug_command_parse(&words);
    if (completion.choices.count > 0) {
        strip_text(strip, PEN_KEY, "Tab ");
        for (const char *const *name = completion.choices.names; *name; name++)
            strip_text(strip, PEN_QUIET, " %s", *name);
    } else if (command) {
        strip_text(strip, PEN_TEXT, "%s %s", command->name, command->arguments);
        strip_text(strip, PEN_QUIET, "  %s", command->summary);
    }
}
