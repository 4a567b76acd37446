#include "debug/completion.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "debug/commands/table.h"

enum { MOST_WORDS = 64 };

/* The finished words of a line. */
struct typed_line {
    char text[LONGEST_COMMAND + 1];
    const char *words[MOST_WORDS];
    size_t count;
};

static void suggest(const struct typed_line *typed, const char *line, size_t start,
                    const struct debugger *debugger, struct suggestions *suggestions)
{
    if (typed->count == 0) {
        suggest_command_name((struct typed_arguments){0}, debugger, suggestions);
        return;
    }
    struct words words;
    words_start(&words, typed->words[0]);
    const struct debug_command *command = debug_command_parse(&words);
    size_t end = start;
    while (end > 1 && line[end - 1] == ' ')
        end--;
    struct typed_arguments arguments = {typed->words + 1, typed->count - 1, line[start - 1] == '.',
                                        strchr("=<>", line[end - 1]) != NULL};
    if (command && command->first_words && arguments.count == 0)
        name_list_add_all(&suggestions->names, command->first_words);
    if (command && command->suggest)
        command->suggest(arguments, debugger, suggestions);
}

static char follower_of(const struct suggestions *offered, const char *name)
{
    enum path_root root;
    if (name && offered->are_path_roots && path_root_find(name, &root))
        return path_root_follower(root);
    return ' ';
}

void completion_find(const struct debugger *debugger, const char *line,
                     struct completion *completion)
{
    static const char separators[] = " ,.[]()=!<>";
    size_t start = strlen(line);
    while (start > 0 && !strchr(separators, line[start - 1]) && line[start - 1] != '+')
        start--;
    struct typed_line typed = {0};
    for (size_t i = 0; i < start; i++)
        text_append(typed.text, sizeof typed.text, line[i] == '+' ? " %c " : "%c", line[i]);
    /* A time is one word. */
    for (char *dot = strchr(typed.text, '.'); dot; dot = strchr(dot + 1, '.'))
        if (isdigit((unsigned char)dot[1]))
            *dot = '0';
    char *rest;
    for (char *word = strtok_r(typed.text, separators, &rest); word && typed.count < MOST_WORDS;
         word = strtok_r(NULL, separators, &rest))
        typed.words[typed.count++] = word;

    struct suggestions offered = {0};
    suggest(&typed, line, start, debugger, &offered);

    *completion = (struct completion){.start = start};
    for (const char *const *name = offered.names.names; *name; name++) {
        if (strncasecmp(*name, line + start, strlen(line + start)) != 0)
            continue;
        name_list_add(&completion->choices, *name);
        if (completion->choices.count == 1)
            completion->shared = strlen(*name);
        while (strncmp(*name, completion->choices.names[0], completion->shared) != 0)
            completion->shared--;
    }
    completion->follower = follower_of(&offered, completion->choices.names[0]);
}
