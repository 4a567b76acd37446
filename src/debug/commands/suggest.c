#include "debug/commands/suggest.h"

#include "base/table.h"
#include "debug/commands/table.h"

static struct typed_arguments words_after(struct typed_arguments typed, size_t index)
{
    return (struct typed_arguments){typed.words + index + 1, typed.count - index - 1,
                                    typed.after_dot};
}

void suggest_command_name(struct typed_arguments typed, const struct sim *sim,
                          struct suggestions *suggestions)
{
    (void)sim;
    if (typed.count > 0)
        return;
    for (const struct debug_command *command = debug_commands; command->name; command++)
        name_list_add(&suggestions->names, command->name);
}

void suggest_step_unit(struct typed_arguments typed, const struct sim *sim,
                       struct suggestions *suggestions)
{
    (void)sim;
    if (typed.count == 0)
        name_list_add_all(&suggestions->names, ROW_NAMES(step_units));
}

/* After a whole path come its values, and after anything more a joining word. */
static void suggest_after_path(struct typed_arguments typed, const struct sim *sim,
                               struct name_list *names)
{
    char text[2 * LONGEST_COMMAND] = "";
    for (size_t i = 0; i < typed.count; i++)
        text_append(text, sizeof text, "%s ", typed.words[i]);
    struct words words;
    words_start(&words, text);
    struct path path = path_parse(&words, sim->world);
    struct path_values values = {0};
    if (words_remain(&words))
        name_list_add_all(names, join_names);
    else if (!words_failed(&words))
        path_list_values(&path, sim, &values);
    name_list_add_all(names, values.names.names);
}

static struct typed_arguments last_comparison(struct typed_arguments typed)
{
    for (size_t i = typed.count; i-- > 0;)
        if (names_find(join_names, typed.words[i]) >= 0)
            return words_after(typed, i);
    return typed;
}

void suggest_condition(struct typed_arguments typed, const struct sim *sim,
                       struct suggestions *suggestions)
{
    struct typed_arguments comparison = last_comparison(typed);
    enum path_root root;
    if (comparison.count == 0) {
        path_list_roots(&suggestions->names);
        suggestions->are_path_roots = true;
    } else if (!comparison.after_dot) {
        suggest_after_path(comparison, sim, &suggestions->names);
    } else if (path_root_find(comparison.words[0], &root)) {
        path_list_fields(root, sim->world, &suggestions->names);
    }
}

void suggest_breakpoint(struct typed_arguments typed, const struct sim *sim,
                        struct suggestions *suggestions)
{
    for (size_t i = 0; i < typed.count; i++)
        if (text_same(typed.words[i], "if")) {
            suggest_condition(words_after(typed, i), sim, suggestions);
            return;
        }
    struct name_list *names = &suggestions->names;
    if (typed.count == 0)
        trigger_list_words(names);
    else if (typed.count == 1)
        trigger_list_names(typed.words[0], sim->world, names);
    else if (typed.count == 2)
        name_list_add_all(names, family_names);
    if (typed.count >= 2)
        name_list_add(names, "if");
}

void suggest_machine(struct typed_arguments typed, const struct sim *sim,
                     struct suggestions *suggestions)
{
    if (typed.count == 0)
        for (int32_t kind = 0; kind < sim->world->type_count; kind++)
            name_list_add(&suggestions->names, sim->world->types[kind]->name);
    if (typed.count == 1)
        name_list_add(&suggestions->names, "dot");
}

void suggest_player_command(struct typed_arguments typed, const struct sim *sim,
                            struct suggestions *suggestions)
{
    for (const struct verb *verb = sim->world->verbs; verb->name; verb++) {
        if (typed.count == 0) {
            name_list_add(&suggestions->names, verb->name);
            continue;
        }
        size_t index = typed.count - 1;
        if (text_same(verb->name, typed.words[0]) && index < MOST_ARGUMENTS &&
            verb->parameters[index].choices)
            name_list_add_all(&suggestions->names, verb->parameters[index].choices);
    }
}
