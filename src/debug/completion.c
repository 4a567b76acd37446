#include "debug/completion.h"

#include <string.h>
#include <strings.h>

#include "debug/commands.h"

enum { MOST_WORDS = 64 };

/* The finished words of a line. */
struct sentence {
    char text[LONGEST_COMMAND + 1];
    const char *words[MOST_WORDS];
    size_t count;
};

/* Offers roots, fields, values or joining words, according to how much of a comparison stands. */
static void offer_in_condition(const struct sentence *sentence, size_t first, char before,
                               const struct world *world, struct name_list *names)
{
    for (size_t i = first; i < sentence->count; i++)
        if (names_find(join_names, sentence->words[i]) >= 0)
            first = i + 1;
    if (first == sentence->count) {
        name_list_add_all(names, path_roots);
        return;
    }
    if (before == '.') {
        path_list_fields(names_find(path_roots, sentence->words[first]), world, names);
        return;
    }
    char text[LONGEST_COMMAND + MOST_WORDS] = "";
    for (size_t i = first; i < sentence->count; i++)
        text_append(text, sizeof text, "%s ", sentence->words[i]);
    struct words words;
    words_start(&words, text);
    struct path path = path_parse(&words, world);
    if (words_remain(&words))
        name_list_add_all(names, join_names);
    else if (!words_failed(&words))
        path_list_values(&path, world, names);
}

static void offer_in_break(const struct sentence *sentence, char before, const struct world *world,
                           struct name_list *names)
{
    for (size_t i = 1; i < sentence->count; i++)
        if (text_same(sentence->words[i], "if")) {
            offer_in_condition(sentence, i + 1, before, world, names);
            return;
        }
    int32_t trigger = names_find(trigger_names, sentence->words[sentence->count - 1]);
    if (sentence->count == 1)
        name_list_add_all(names, trigger_names);
    else if (sentence->count == 2 && trigger >= 0)
        trigger_list_names((enum trigger)trigger, world, names);
    else if (sentence->count == 3)
        name_list_add_all(names, family_names);
    if (sentence->count >= 3)
        name_list_add(names, "if");
}

static void offer_in_do(const struct sentence *sentence, const struct world *world,
                        struct name_list *names)
{
    for (const struct verb *verb = world->verbs; verb->name; verb++) {
        size_t index = sentence->count - 2;
        if (sentence->count == 1)
            name_list_add(names, verb->name);
        else if (text_same(verb->name, sentence->words[1]) && index < MOST_ARGUMENTS &&
                 verb->parameters[index].choices)
            name_list_add_all(names, verb->parameters[index].choices);
    }
}

static void offer(const struct sentence *sentence, char before, const struct world *world,
                  struct name_list *names)
{
    struct words words;
    words_start(&words, sentence->count ? sentence->words[0] : "help");
    const struct debug_command *command = debug_command_parse(&words);
    command_action *action = command ? command->action : NULL;
    if (command && text_same(command->name, "help") && sentence->count < 2)
        for (command = debug_commands; command->name; command++)
            name_list_add(names, command->name);
    if ((action == act_step || action == act_back) && sentence->count == 1)
        name_list_add_all(names, step_unit_names);
    if (action == act_break)
        offer_in_break(sentence, before, world, names);
    if (action == act_print || action == act_watch || action == act_expect)
        offer_in_condition(sentence, 1, before, world, names);
    if (action == act_do)
        offer_in_do(sentence, world, names);
    if (action == act_machine && sentence->count == 1)
        for (int32_t kind = 0; kind < world->type_count; kind++)
            name_list_add(names, world->types[kind]->name);
    if (action == act_machine && sentence->count == 2)
        name_list_add(names, "dot");
}

static char follower_of(const struct name_list *offered, const char *name)
{
    bool roots = name && offered->names[ROOT_PHASE] == path_roots[ROOT_PHASE];
    int32_t root = roots ? names_find(path_roots, name) : ROOT_PHASE;
    return (char)(root == ROOT_WORLD ? '.' : root <= ROOT_CELL ? '[' : ' ');
}

void completion_find(const struct debugger *debugger, const char *line,
                     struct completion *completion)
{
    static const char separators[] = " ,.[]=!<>";
    size_t start = strlen(line);
    while (start > 0 && !strchr(separators, line[start - 1]))
        start--;
    struct sentence sentence = {0};
    text_append(sentence.text, sizeof sentence.text, "%.*s", (int)start, line);
    char *rest;
    for (char *word = strtok_r(sentence.text, separators, &rest);
         word && sentence.count < MOST_WORDS; word = strtok_r(NULL, separators, &rest))
        sentence.words[sentence.count++] = word;

    struct name_list offered = {0};
    offer(&sentence, (char)(start ? line[start - 1] : ' '), debugger_world(debugger), &offered);
    *completion = (struct completion){.start = start};
    for (const char *const *name = offered.names; *name; name++) {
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
