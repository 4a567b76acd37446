#include "worlds/field/commands.h"

#include "worlds/field/tools/traps.h"

static const char *const placed_tool_names[] = {PLACED_TOOL_NAMES, NULL};
static const char *const off[] = {"off", NULL};

#define AT_POINT                                                                                   \
    {.name = "X"},                                                                                 \
    {                                                                                              \
        .name = "Y"                                                                                \
    }

const struct verb field_verbs[] = {
    [VERB_PLACE] = {"place",
                    {{"TOOL", placed_tool_names, false}, AT_POINT, {"DIR", facing_names, true}}},
    [VERB_GRAB] = {"grab", {AT_POINT}},
    [VERB_DROP] = {"drop", {AT_POINT}},
    [VERB_TURN] = {"turn", {AT_POINT}},
    [VERB_TAKE] = {"take", {AT_POINT}},
    [VERB_SHOOT] = {"shoot", {AT_POINT}},
    [VERB_PET] = {"pet", {AT_POINT}},
    [VERB_POINT] = {"point", {AT_POINT}},
    [VERB_POINT_OFF] = {"point", {{"off", off, false}}},
    {0},
};

struct command field_command_place(enum tool tool, struct point at, int32_t dir)
{
    return (struct command){
        &field_verbs[VERB_PLACE], dir == LEFT ? 4 : 3, {(int32_t)tool, at.x, at.y}};
}

struct command field_command_at(enum field_verb verb, struct point at)
{
    if (verb == VERB_POINT_OFF)
        return (struct command){&field_verbs[verb], 1, {0}};
    return (struct command){&field_verbs[verb], 2, {at.x, at.y}};
}

static const char *place(struct field *field, const struct command *command, struct point at)
{
    enum tool tool = (enum tool)command->arguments[0];
    int32_t dir = command->argument_count == 4 && command->arguments[3] == 0 ? LEFT : RIGHT;
    if (field->state->stock[tool] == 0)
        return "there is none of that in stock";
    if (scenery_solid(&field->scenery, at.x, at.y))
        return "that is inside the scenery";
    if (!field_has_room(field, FAMILY_OBJECT))
        return "the level holds as many objects as it can";
    field->state->stock[tool]--;
    field->state->tools_used++;
    struct object object = object_make(tool_kind(tool), at, dir);
    object.bought = true;
    object_add(field, &object);
    return NULL;
}

static const char *shoot(struct field *field, struct point aim, int32_t tic)
{
    struct field_state *state = field->state;
    if (state->stock[TOOL_SHOTGUN] == 0)
        return "the shotgun has no shells in stock";
    if (tic < state->reloaded_at)
        return "the shotgun is reloading";
    if (state->stock[TOOL_SHOTGUN] != STOCK_UNLIMITED)
        state->stock[TOOL_SHOTGUN]--;
    state->tools_used++;
    state->reloaded_at = tic + field->tuning.shotgun_reload;
    shotgun_fire(field, aim, tic);
    return NULL;
}

static const char *point(struct field *field, struct point at, bool on, int32_t tic)
{
    struct dot *dot = &field->state->dot;
    if (!field->has_cats)
        return "there is no cat here to follow a dot";
    if (on && (!dot->on || taxi_distance(at, dot->at) > 0))
        *dot = (struct dot){at, clock_frame(tic, FRAME_THIRD), true};
    dot->on = on;
    return NULL;
}

static const char *dispatch(struct field *field, enum field_verb verb,
                            const struct command *command, int32_t tic)
{
    const int32_t *xy = command->arguments + (verb == VERB_PLACE);
    struct point at = {xy[0], xy[1]};
    if (sim_has_ended(&field->sim))
        return "the level has ended";
    if (field_controls_are_locked(field))
        return "a scene has locked the controls";
    if (!box_contains(level_bounds(field->sim.level), at))
        return "that is outside the level";
    switch (verb) {
    case VERB_PLACE:
        return place(field, command, at);
    case VERB_SHOOT:
        return shoot(field, at, tic);
    case VERB_POINT:
    case VERB_POINT_OFF:
        return point(field, at, verb == VERB_POINT, tic);
    default:
        return field_use_hand(field, verb, at, tic);
    }
}

const char *field_carry_out(struct field *field, const struct command *command, int32_t tic)
{
    enum field_verb verb = (enum field_verb)(command->verb - field_verbs);
    const char *refusal = dispatch(field, verb, command, tic);
    if (!refusal)
        field->state->verbs_done |= UINT32_C(1) << verb;
    field_sweep(field);
    return refusal;
}

static void carry_out_tic(struct field *field, struct input_span inputs, int32_t tic)
{
    struct input_span due =
        inputs_between(inputs, clock_frame(tic, FRAME_FIRST), clock_frame(tic, FRAME_THIRD));
    for (const struct input *input = due.items; due.count-- > 0; input++) {
        const char *refusal = field_carry_out(field, &input->command, tic);
        if (refusal)
            sim_emit(&field->sim, &(struct event){EVENT_REFUSAL, .text = refusal, .input = input});
    }
}

void field_run_commands(struct field *field)
{
    if (field->sim.inputs.count > 0)
        carry_out_tic(field, field->sim.inputs, field_tic(field));
}

int32_t field_preview(struct field *preview, const struct sim *sim)
{
    int32_t tic = clock_tic(sim->state->frame + 1);
    sim_copy(&preview->sim, sim);
    carry_out_tic(preview, sim->inputs, tic);
    return tic;
}
