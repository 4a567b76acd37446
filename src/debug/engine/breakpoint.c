#include "debug/engine/breakpoint.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"

static void list_states(const struct world *world, struct name_list *names)
{
    for (int32_t kind = 0; kind < world->type_count; kind++)
        name_list_add_all(names, world->types[kind]->machine->states);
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
    void (*list_names)(const struct world *world, struct name_list *names); /* or NULL */
} triggers[] = {
    [ROW(ON_STATE)] = {"state", list_states}, [ROW(ON_PROBE)] = {"probe", list_probes},
    [ROW(ON_PHASE)] = {"phase", list_phases}, [ROW(ON_CONDITION)] = {"if", NULL},
    [ROW(ON_CHANGE)] = {NULL, NULL},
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
    if (trigger != TRIGGER_COUNT && triggers[trigger].list_names)
        triggers[trigger].list_names(world, names);
}

static bool actors_have_state(const struct world *world, const char *name)
{
    for (int32_t kind = 0; kind < world->type_count; kind++)
        if (world->types[kind]->family == FAMILY_ACTOR &&
            names_find(world->types[kind]->machine->states, name) >= 0)
            return true;
    return false;
}

void breakpoint_parse(struct words *words, const struct sim *sim, struct breakpoint *breakpoint)
{
    const struct world *world = sim->world;
    struct name_list kinds = {0};
    trigger_list_words(&kinds);
    const char *word = kinds.names[words_choice(words, "the kind", kinds.names)];
    enum trigger trigger = find_trigger(word);
    *breakpoint = (struct breakpoint){.trigger = trigger, .subject = NO_SUBJECT};
    if (trigger != ON_CONDITION) {
        struct name_list names = {0};
        trigger_list_names(word, world, &names);
        breakpoint->name = names.names[words_choice(words, "NAME", names.names)];
        bool conditional = words_accept(words, "if");
        if (!conditional && words_remain(words)) {
            breakpoint->subject = subject_parse(words);
            conditional = words_accept(words, "if");
        }
        breakpoint->actors_only = trigger == ON_STATE && breakpoint->subject.id == NOBODY &&
                                  actors_have_state(world, breakpoint->name);
        if (!conditional)
            return;
    }
    condition_parse(words, world, &breakpoint->test);
    condition_check_names(&breakpoint->test, sim, words);
}

struct breakpoint_text breakpoint_format(const struct breakpoint *breakpoint)
{
    struct breakpoint_text line = {""};
    if (breakpoint->trigger == ON_CHANGE)
        text_append(line.text, sizeof line.text, "watch %s",
                    path_format_name(&breakpoint->watched).text);
    else
        text_append(line.text, sizeof line.text, "break");
    if (breakpoint->name)
        text_append(line.text, sizeof line.text, " %s %s", triggers[breakpoint->trigger].word,
                    breakpoint->name);
    if (breakpoint->subject.id != NOBODY)
        text_append(line.text, sizeof line.text, " %s",
                    subject_format(breakpoint->subject, NULL).text);
    if (breakpoint->test.count > 0)
        text_append(line.text, sizeof line.text, " if ");
    condition_append(&breakpoint->test, line.text, sizeof line.text);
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

const struct breakpoint *breakpoints_find(const struct breakpoints *breakpoints, int32_t id)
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
