#include "support/scenarios.h"

#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "support/suite.h"

enum { ANSWER_SIZE = 64, STORY_SIZE = 2048 };

const char *write_first_entry(FILE *out, const char *lines)
{
    int key = (int)strcspn(lines, " ");
    int length = (int)strcspn(lines, ";");
    fprintf(out, "%.*s =%.*s\n", key, lines, length - key, lines + key);
    return lines + length + strspn(lines + length, "; ");
}

static struct replay *parse_replay(const char *inputs, const struct world *world,
                                   struct problems *problems)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("[replay]\nformat = 1\n[input]\n", out);
    for (inputs += strspn(inputs, "; "); *inputs;)
        inputs = write_first_entry(out, inputs);
    fclose(out);
    struct replay *replay = replay_parse("dig.replay", text, size, world, problems);
    free(text);
    return replay;
}

struct dig dig_from_text(const char *level, const char *inputs)
{
    struct problems problems = {0};
    struct dig dig = {.level = level_parse("dig.level", level, strlen(level), &problems)};
    ck_assert_msg(dig.level, "%s, in:\n%.2000s", problems_first(&problems), level);
    dig.replay = parse_replay(inputs, dig.level->world, &problems);
    ck_assert_msg(dig.replay, "%s", problems_first(&problems));
    dig.sim = sim_start(dig.level);
    dig.sim->inputs = replay_inputs(dig.replay);
    return dig;
}

void dig_free(struct dig *dig)
{
    sim_free(dig->sim);
    replay_free(dig->replay);
    level_free(dig->level);
}

/* The attribute of that name, or all that the trace would gather in an array of that name. */
static void describe_attribute(char *answer, const struct sim *sim, const struct attribute *table,
                               const char *name, const void *record)
{
    const char *gap = "";
    for (; table->name; table++) {
        if (strcmp(table->name, name) != 0 && !(table->array && strcmp(table->array, name) == 0))
            continue;
        struct value value = attribute_value(table, sim, record);
        if (value.kind == VALUE_NAME)
            text_append(answer, ANSWER_SIZE, "%s%s", gap, value.name);
        else
            text_append(answer, ANSWER_SIZE, "%s%d", gap, value.number);
        gap = " ";
    }
    ck_assert_msg(*gap, "there is no attribute %s", name);
}

static void describe_cell(char *answer, const struct sim *sim, const char *subject)
{
    char *rest;
    struct point place = {.x = (int32_t)strtol(subject, &rest, 10)};
    place.y = (int32_t)strtol(rest + 1, &rest, 10);
    if (*rest == '.')
        describe_attribute(answer, sim, sim->world->cell_attributes, rest + 1,
                           sim_cell(sim, place));
    else
        text_append(answer, ANSWER_SIZE, "%s", sim->world->terrain_at(sim, place));
}

static void describe_actor(char *answer, const struct sim *sim, const char *subject)
{
    char *rest;
    const struct entity *actor = sim_find(sim, FAMILY_ACTOR, (int32_t)strtol(subject, &rest, 10));
    if (!actor) {
        text_append(answer, ANSWER_SIZE, "gone");
        return;
    }
    const struct entity_type *type = sim_type(sim, actor);
    if (*rest == '.') {
        describe_attribute(answer, sim, type->attributes, rest + 1, actor);
        return;
    }
    struct point place = sim_place(sim, actor);
    text_append(answer, ANSWER_SIZE, "%d,%d ", place.x, place.y);
    describe_attribute(answer, sim, type->attributes, "dir", actor);
    text_append(answer, ANSWER_SIZE, " %s", type->machine->states[actor->state]);
}

static void describe(char *answer, const struct sim *sim, const char *subject)
{
    if (subject[0] == '@')
        describe_cell(answer, sim, subject + 1);
    else if (subject[0] == '#')
        describe_actor(answer, sim, subject + 1);
    else if (strcmp(subject, "outcome") == 0)
        text_append(answer, ANSWER_SIZE, "%s", outcome_names[sim->state->outcome]);
    else if (strcmp(subject, "verdict") == 0)
        text_append(answer, ANSWER_SIZE, "%s", sim->world->verdict(sim));
    else
        describe_attribute(answer, sim, sim->world->attributes, subject, sim->state);
}

void dig_check(struct dig dig, const struct scenario *scenario)
{
    ck_assert_ptr_nonnull(scenario->claims[0]);
    for (size_t i = 0; i < MOST_CLAIMS && scenario->claims[i]; i++) {
        char time[ANSWER_SIZE];
        char subject[ANSWER_SIZE];
        char claimed[ANSWER_SIZE];
        char answer[ANSWER_SIZE] = "";
        frame_count frame;
        ck_assert_int_eq(
            sscanf(scenario->claims[i], "%63s %63[^:]: %63[^;]", time, subject, claimed), 3);
        ck_assert(clock_parse(time, FRAME_THIRD, &frame));
        sim_run_until(dig.sim, frame);
        describe(answer, dig.sim, subject);
        ck_assert_msg(dig.sim->state->frame == frame && strcmp(answer, claimed) == 0,
                      "%s: claimed \"%s\", but at %s it is \"%s\"", scenario->rule,
                      scenario->claims[i], clock_format(dig.sim->state->frame).text, answer);
    }
    dig_free(&dig);
}

static void tell(void *context, const struct sim *sim, const struct event *event)
{
    char *text = context;
    if (event->kind == EVENT_PHASE_BEGUN && event->phase == sim->world->phases)
        text[0] = '\0';
    if (!event->entity || event->entity->id != 0)
        return;
    if (event->kind == EVENT_FACT)
        text_append(text, STORY_SIZE, "%s. ", event->text);
    if (event->kind == EVENT_PROBE) {
        const struct probe *probe = &event->probe;
        text_append(text, STORY_SIZE, "[%s %d,%d %s%s%s] ", sim->world->probe_names[probe->name],
                    probe->box.left, probe->box.top, probe->solid ? "fails" : "passes",
                    probe->met ? ": " : "", probe->met ? probe->met : "");
    }
    if (event->kind == EVENT_TRANSITION)
        text_append(
            text, STORY_SIZE, "<%s>",
            sim_type(sim, event->entity)->machine->causes[event->transition.edge->cause].name);
}

void dig_check_story(struct dig dig, const struct story *story)
{
    char text[STORY_SIZE] = "";
    frame_count frame;
    dig.sim->observer = &(struct observer){tell, .context = text};
    ck_assert(clock_parse(story->time, FRAME_THIRD, &frame));
    sim_run_until(dig.sim, frame);
    ck_assert_str_eq(text, story->text);
    dig_free(&dig);
}
