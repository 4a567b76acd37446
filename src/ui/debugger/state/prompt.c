#include "ui/debugger/state/prompt.h"

#include <stdio.h>
#include <string.h>

#include "debug/commands/table.h"
#include "debug/completion.h"

void prompt_open(struct prompt *prompt, const char *text)
{
    prompt->open = true;
    prompt->recalled = 0;
    line_input_set(&prompt->input, text);
}

static void find_choices(const struct prompt *prompt, const struct debugger *debugger,
                         struct completion *completion)
{
    char front[PROMPT_SIZE];
    snprintf(front, sizeof front, "%.*s", (int)prompt->input.caret, prompt->input.text);
    completion_find(debugger, front, completion);
}

static void complete(struct prompt *prompt, const struct debugger *debugger)
{
    struct completion completion;
    find_choices(prompt, debugger, &completion);
    if (completion.choices.count == 0)
        return;
    line_input_replace(&prompt->input, completion.start, prompt->input.caret,
                       completion.choices.names[0], completion.shared);
    if (completion.choices.count == 1)
        line_input_press(&prompt->input, (uint32_t)completion.follower);
}

static void recall(struct prompt *prompt, size_t index)
{
    if (index > prompt->remembered)
        return;
    if (prompt->recalled == 0)
        memcpy(prompt->history[0], prompt->input.text, PROMPT_SIZE);
    prompt->recalled = index;
    line_input_set(&prompt->input, prompt->history[index]);
}

static void remember(struct prompt *prompt)
{
    if (!prompt->input.text[0] || strcmp(prompt->input.text, prompt->history[1]) == 0)
        return;
    memcpy(prompt->history[0], prompt->input.text, PROMPT_SIZE);
    memmove(prompt->history[1], prompt->history[0], PROMPT_MEMORY * sizeof prompt->history[0]);
    if (prompt->remembered < PROMPT_MEMORY)
        prompt->remembered++;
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
        line_input_press(&prompt->input, key);
    return key == PRESS_ENTER && prompt->input.text[0];
}

void prompt_paste(struct prompt *prompt, uint32_t character)
{
    if (prompt->open)
        line_input_paste(&prompt->input, character);
}

void prompt_paint(const struct prompt *prompt, struct strip *strip)
{
    strip_text(strip, PEN_KEY, ": ");
    line_input_paint(&prompt->input, strip);
}

void prompt_paint_advice(const struct prompt *prompt, const struct debugger *debugger,
                         struct strip *strip)
{
    struct completion completion;
    find_choices(prompt, debugger, &completion);
    struct words words;
    words_start(&words, prompt->input.text);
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
