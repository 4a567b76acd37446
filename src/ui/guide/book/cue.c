#include "ui/guide/book/cue.h"

#include <stdio.h>
#include <string.h>

struct guide_cue guide_cue_parse(struct words *words)
{
    static const char *const forms[] = {
        [CUE_TIC] = "tic", [CUE_TILE] = "tile", [CUE_WORLD] = "world", [CUE_PLACE] = "at", NULL};
    int32_t form = words_optional(words, forms);
    struct guide_cue cue = {.form = form < 0 ? CUE_EVENT : (uint32_t)form};
    if (cue.form == CUE_TILE || cue.form == CUE_PLACE) {
        cue.place.x = words_number(words, "X", 0, INT32_MAX);
        cue.place.y = words_number(words, "Y", 0, INT32_MAX);
    }
    if (cue.form != CUE_TIC)
        text_append(cue.name.text, sizeof cue.name.text, "%s",
                    cue.form == CUE_EVENT ? words_rest(words) : words_word(words, "a name"));
    if (cue.form == CUE_TIC || cue.form == CUE_WORLD)
        cue.number = words_number(words, "a number", 0, INT32_MAX);
    return cue;
}

static const char *deed_of(const struct sim *sim, const struct event *event)
{
    switch (event->kind) {
    case EVENT_TRANSITION:
        return sim_type(sim, event->entity)->machine->causes[event->transition.edge->cause].name;
    case EVENT_FACT:
        return event->text;
    case EVENT_CREATED:
        return "comes";
    case EVENT_REMOVED:
        return "goes";
    case EVENT_INPUT:
        return event->input->command.verb->name;
    default:
        return NULL;
    }
}

struct short_text guide_event_name(const struct sim *sim, const struct event *event)
{
    if (event->kind == EVENT_REFUSAL)
        return (struct short_text){"refused"};
    struct short_text name = {""};
    const char *deed = deed_of(sim, event);
    if (deed)
        text_append(name.text, sizeof name.text, "%s %s",
                    event->entity ? sim_type(sim, event->entity)->name : "player", deed);
    return name;
}

/* Whole words only, so that "weasel exit" is not "weasel exit-below". */
bool guide_cue_is_event(const struct guide_cue *cue, const char *event_name)
{
    size_t length = strlen(cue->name.text);
    return cue->form == CUE_EVENT && strncmp(event_name, cue->name.text, length) == 0 &&
           strchr(" ,", event_name[length]);
}

static bool has_actor_at(const struct sim *sim, const char *kind, struct point place)
{
    struct roster actors = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t i = 0; i < actors.count; i++) {
        const struct entity *actor = roster_at(actors, i);
        if (!actor->removed && strcmp(sim_type(sim, actor)->name, kind) == 0 &&
            points_same(sim_place(sim, actor), place))
            return true;
    }
    return false;
}

static bool world_has(const struct sim *sim, const char *name, int32_t number)
{
    const struct attribute *attribute = attribute_find(sim->world->attributes, name);
    return attribute && attribute_stored(attribute, sim, sim->state) == number;
}

bool guide_cue_holds(const struct guide_cue *cue, const struct sim *sim)
{
    switch (cue->form) {
    case CUE_TIC:
        return sim_tic(sim) >= cue->number;
    case CUE_TILE:
        return strcmp(sim->world->terrain_at(sim, cue->place), cue->name.text) == 0;
    case CUE_WORLD:
        return world_has(sim, cue->name.text, cue->number);
    case CUE_PLACE:
        return has_actor_at(sim, cue->name.text, cue->place);
    case CUE_EVENT:
        break;
    }
    return false;
}
