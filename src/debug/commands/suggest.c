#include "debug/commands/suggest.h"

#include "base/table.h"
#include "debug/commands/table.h"

static struct typed_arguments words_after(struct typed_arguments typed, size_t index)
{
    return (struct typed_arguments){typed.words + index + 1, typed.count - index - 1,
                                    typed.after_dot, typed.after_operator};
}

void suggest_command_name(struct typed_arguments typed, const struct debugger *debugger,
                          struct suggestions *suggestions)
{
    (void)debugger;
    if (typed.count > 0)
        return;
    for (const struct debug_command *command = debug_commands; command->name; command++)
        name_list_add(&suggestions->names, command->name);
}

void suggest_step_unit(struct typed_arguments typed, const struct debugger *debugger,
                       struct suggestions *suggestions)
{
    (void)debugger;
    if (typed.count == 0)
        name_list_add_all(&suggestions->names, ROW_NAMES(step_units));
}

static void suggest_roots(struct suggestions *suggestions)
{
    path_list_roots(&suggestions->names);
    suggestions->are_path_roots = true;
}

struct rejoined {
    char text[2 * LONGEST_COMMAND];
};

/* So that a command's own parser can read them. */
static struct rejoined rejoin(struct typed_arguments typed)
{
    struct rejoined line = {""};
    for (size_t i = 0; i < typed.count; i++)
        text_append(line.text, sizeof line.text, "%s ", typed.words[i]);
    return line;
}

/* After a whole path come its values, and after anything more a joining word. */
static void suggest_after_path(struct typed_arguments typed, const struct sim *sim,
                               struct suggestions *suggestions)
{
    struct rejoined line = rejoin(typed);
    struct words words;
    words_start(&words, line.text);
    struct path path = path_parse(&words, sim->world);
    struct path_values values = {0};
    if (words_remain(&words))
        name_list_add_all(&suggestions->names, join_names);
    else if (!words_failed(&words))
        path_list_values(&path, sim, &values);
    name_list_add_all(&suggestions->names, values.names.names);
    if (values.numbers && typed.after_operator)
        suggest_roots(suggestions);
}

/* The words after the last of those, or else all of them. */
static struct typed_arguments words_after_last(struct typed_arguments typed,
                                               const char *const *those)
{
    for (size_t i = typed.count; i-- > 0;)
        if (names_find(those, typed.words[i]) >= 0)
            return words_after(typed, i);
    return typed;
}

void suggest_condition(struct typed_arguments typed, const struct debugger *debugger,
                       struct suggestions *suggestions)
{
    static const char *const openers[] = {"if", "and", "or", "not", "+", "-", NULL};
    struct typed_arguments comparison = words_after_last(typed, openers);
    enum path_root root;
    if (comparison.count == 0) {
        suggest_roots(suggestions);
        name_list_add(&suggestions->names, "not");
    } else if (!comparison.after_dot) {
        suggest_after_path(comparison, debugger->cursor.now.sim, suggestions);
    } else {
        size_t last = comparison.count - 1;
        while (!path_root_find(comparison.words[last], &root))
            if (last-- == 0)
                return;
        path_list_fields(root, debugger_world(debugger), &suggestions->names);
    }
}

static bool has_condition(struct typed_arguments typed)
{
    return words_after_last(typed, (const char *const[]){"if", NULL}).count < typed.count;
}

void suggest_watch(struct typed_arguments typed, const struct debugger *debugger,
                   struct suggestions *suggestions)
{
    if (has_condition(typed) || typed.after_dot)
        suggest_condition(typed, debugger, suggestions);
    else if (typed.count == 0)
        suggest_roots(suggestions);
    else
        name_list_add(&suggestions->names, "if");
}

void suggest_breakpoint(struct typed_arguments typed, const struct debugger *debugger,
                        struct suggestions *suggestions)
{
    if (has_condition(typed)) {
        suggest_condition(typed, debugger, suggestions);
        return;
    }
    struct name_list *names = &suggestions->names;
    if (typed.count == 0)
        trigger_list_words(names);
    else if (typed.count == 1)
        trigger_list_names(typed.words[0], debugger_world(debugger), names);
    else if (typed.count == 2)
        name_list_add_all(names, family_names);
    if (typed.count == 2 && text_same(typed.words[0], "probe"))
        name_list_add_all(names, probe_wish_names);
    if (typed.count >= 2)
        name_list_add(names, "if");
}

void suggest_machine(struct typed_arguments typed, const struct debugger *debugger,
                     struct suggestions *suggestions)
{
    if (typed.count == 0)
        for (int32_t kind = 0; kind < debugger_world(debugger)->type_count; kind++)
            name_list_add(&suggestions->names, debugger_world(debugger)->types[kind]->name);
    if (typed.count == 1)
        name_list_add(&suggestions->names, "dot");
}

void suggest_player_command(struct typed_arguments typed, const struct debugger *debugger,
                            struct suggestions *suggestions)
{
    for (const struct verb *verb = debugger_world(debugger)->verbs; verb->name; verb++) {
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

void suggest_later_player_command(struct typed_arguments typed, const struct debugger *debugger,
                                  struct suggestions *suggestions)
{
    if (typed.count > 0)
        suggest_player_command(words_after(typed, 0), debugger, suggestions);
}

/* Of the one that is named, or else of the selection. */
void suggest_state(struct typed_arguments typed, const struct debugger *debugger,
                   struct suggestions *suggestions)
{
    struct rejoined line = rejoin(typed);
    struct words words;
    words_start(&words, line.text);
    struct subject subject = typed.count > 0 ? subject_parse(&words) : debugger->selection;
    const struct sim *sim = debugger->cursor.now.sim;
    const struct entity *entity = words_end(&words) ? subject_find(subject, sim) : NULL;
    if (entity)
        name_list_add_all(&suggestions->names, sim_type(sim, entity)->machine->states);
}

void suggest_mark(struct typed_arguments typed, const struct debugger *debugger,
                  struct suggestions *suggestions)
{
    for (size_t i = 0; typed.count == 0 && i < debugger->marks.count; i++)
        name_list_add(&suggestions->names, debugger->marks.items[i].name.text);
}

void suggest_branch(struct typed_arguments typed, const struct debugger *debugger,
                    struct suggestions *suggestions)
{
    for (size_t i = 0; typed.count == 0 && i < debugger->branches.count; i++)
        name_list_add(&suggestions->names, debugger->branches.items[i].name.text);
}
