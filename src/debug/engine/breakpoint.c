#include "debug/engine/breakpoint.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"

const char *const probe_wish_names[] = {"solid", "empty", NULL};
NAMES_END(probe_wish_names, WISH_EITHER);

static void add_states(const struct machine *machine, struct name_list *names)
{
    name_list_add_all(names, machine->states);
}

static void add_causes(const struct machine *machine, struct name_list *names)
{
    for (size_t i = 0; i < machine->edge_count; i++)
        name_list_add(names, machine->causes[machine->edges[i].cause].name);
}

static void list_probes(const struct world *world, struct name_list *names)
{
    name_list_add_all(names, world->probe_names);
}

static void list_phases(const struct world *world, struct name_list *names)
{
    for (const struct phase *phase = world->phases; phase->name; phase++)
        name_list_add(names, phase->name);
}

TABLE_BEGIN(triggers);
static const struct {
    const char *word; /* that follows `break`, or NULL if another command sets it */
    /* Its names come from one of these, unless it has none. */
    void (*add_from_machine)(const struct machine *machine, struct name_list *names);
    void (*list_names)(const struct world *world, struct name_list *names);
} triggers[] = {
    [ROW(ON_STATE)] = {"state", .add_from_machine = add_states},
    [ROW(ON_CAUSE)] = {"cause", .add_from_machine = add_causes},
    [ROW(ON_PROBE)] = {"probe", .list_names = list_probes},
    [ROW(ON_PHASE)] = {"phase", .list_names = list_phases},
    [ROW(ON_CONDITION)] = {.word = "if"},
    [ROW(ON_CHANGE)] = {.word = NULL},
};
TABLE_END(triggers, TRIGGER_COUNT);

/* TRIGGER_COUNT if there is none. */
static enum trigger find_trigger(const char *word)
{
    for (enum trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (triggers[trigger].word && text_same(triggers[trigger].word, word))
            return trigger;
    return TRIGGER_COUNT;
}

void trigger_list_words(struct name_list *words)
{
    for (enum trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (triggers[trigger].word)
            name_list_add(words, triggers[trigger].word);
}

void trigger_list_names(const char *word, const struct world *world, struct name_list *names)
{
    enum trigger trigger = find_trigger(word);
    if (trigger == TRIGGER_COUNT)
        return;
    if (triggers[trigger].list_names)
        triggers[trigger].list_names(world, names);
    for (int32_t kind = 0; triggers[trigger].add_from_machine && kind < world->type_count; kind++)
        triggers[trigger].add_from_machine(world->types[kind]->machine, names);
}

static bool actors_have(const struct world *world, enum trigger trigger, const char *name)
{
    struct name_list names = {0};
    for (int32_t kind = 0; triggers[trigger].add_from_machine && kind < world->type_count; kind++)
        if (world->types[kind]->family == FAMILY_ACTOR)
            triggers[trigger].add_from_machine(world->types[kind]->machine, &names);
    return names_find(names.names, name) >= 0;
}

static void parse_test(struct words *words, const struct sim *sim, struct breakpoint *breakpoint)
{
    condition_parse(words, sim, &breakpoint->test);
    condition_check_names(&breakpoint->test, sim, words);
}

/* It may stand before the ID or after it. */
static void parse_wish(struct words *words, struct breakpoint *breakpoint)
{
    int32_t wish = breakpoint->trigger == ON_PROBE ? words_optional(words, probe_wish_names) : -1;
    if (wish >= 0)
        breakpoint->wish = (enum probe_wish)wish;
}

void breakpoint_parse(struct words *words, const struct sim *sim, struct breakpoint *breakpoint)
{
    const struct world *world = sim->world;
    struct name_list kinds = {0};
    trigger_list_words(&kinds);
    const char *word = kinds.names[words_choice(words, "the kind", kinds.names)];
    enum trigger trigger = find_trigger(word);
    *breakpoint =
        (struct breakpoint){.trigger = trigger, .wish = WISH_EITHER, .subject = NO_SUBJECT};
    if (trigger != ON_CONDITION) {
        struct name_list names = {0};
        trigger_list_names(word, world, &names);
        breakpoint->name = names.names[words_choice(words, "NAME", names.names)];
        parse_wish(words, breakpoint);
        bool conditional = words_accept(words, "if");
        if (!conditional && words_remain(words)) {
            breakpoint->subject = subject_parse(words);
            parse_wish(words, breakpoint);
            conditional = words_accept(words, "if");
        }
        breakpoint->actors_only =
            breakpoint->subject.id == NOBODY && actors_have(world, trigger, breakpoint->name);
        if (!conditional)
            return;
    }
    parse_test(words, sim, breakpoint);
}

void watch_parse(struct words *words, const struct sim *sim, struct breakpoint *breakpoint)
{
    *breakpoint = (struct breakpoint){.trigger = ON_CHANGE,
                                      .wish = WISH_EITHER,
                                      .subject = NO_SUBJECT,
                                      .watched = path_parse(words, sim->world)};
    if (words_accept(words, "if"))
        parse_test(words, sim, breakpoint);
}

struct breakpoint_text breakpoint_format(const struct breakpoint *breakpoint)
{
    struct breakpoint_text line = {""};
    if (breakpoint->trigger == ON_CHANGE)
        text_append(line.text, sizeof line.text, "watch %s",
                    path_format_name(&breakpoint->watched).text);
    else
        text_append(line.text, sizeof line.text, breakpoint->is_temporary ? "tbreak" : "break");
    if (breakpoint->name)
        text_append(line.text, sizeof line.text, " %s %s", triggers[breakpoint->trigger].word,
                    breakpoint->name);
    if (breakpoint->wish != WISH_EITHER)
        text_append(line.text, sizeof line.text, " %s", probe_wish_names[breakpoint->wish]);
    if (breakpoint->subject.id != NOBODY)
        text_append(line.text, sizeof line.text, " %s",
                    subject_format(breakpoint->subject, NULL).text);
    if (breakpoint->test.count > 0)
        text_append(line.text, sizeof line.text, " if %s", breakpoint->test.text);
    text_disarm(line.text);
    return line;
}

const struct breakpoint *breakpoints_add(struct breakpoints *breakpoints,
                                         const struct breakpoint *breakpoint)
{
    breakpoints->items = must(array_reserve(breakpoints->items, &breakpoints->capacity,
                                            breakpoints->count + 1, sizeof *breakpoint));
    struct breakpoint *added = &breakpoints->items[breakpoints->count++];
    *added = *breakpoint;
    added->id = ++breakpoints->last_id;
    breakpoints->edition++;
    return added;
}

struct breakpoint *breakpoints_find(const struct breakpoints *breakpoints, int32_t id)
{
    for (size_t i = 0; i < breakpoints->count; i++)
        if (breakpoints->items[i].id == id)
            return &breakpoints->items[i];
    return NULL;
}

bool breakpoints_delete(struct breakpoints *breakpoints, int32_t id)
{
    const struct breakpoint *found = breakpoints_find(breakpoints, id);
    if (!found)
        return false;
    size_t index = (size_t)(found - breakpoints->items);
    breakpoints->count--;
    memmove(&breakpoints->items[index], found + 1, (breakpoints->count - index) * sizeof *found);
    breakpoints->edition++;
    return true;
}

void breakpoints_clear(struct breakpoints *breakpoints)
{
    free(breakpoints->items);
    *breakpoints =
        (struct breakpoints){.last_id = breakpoints->last_id, .edition = breakpoints->edition + 1};
}
