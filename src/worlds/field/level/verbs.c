#include "worlds/field/level/verbs.h"

#include <assert.h>

#include "base/table.h"
#include "sim/entity.h"
#include "worlds/field/level/facing.h"

static const char *const off[] = {"off", NULL};
static const char *const harshly[] = {"harsh", NULL};

/* clang-format off */
#define AT_POINT {.name = "X"}, {.name = "Y"}
#define ANIMAL {.name = "ANIMAL"}
/* clang-format on */

enum point_argument { POINT_X, POINT_Y, POINT_ARGUMENTS };
enum place_argument { PLACE_TOOL, PLACE_X, PLACE_Y, PLACE_DIR, PLACE_ARGUMENTS };

TABLE_BEGIN(field_verbs);
const struct verb field_verbs[] = {
    [ROW(VERB_PLACE)] = {"place",
                         {{"TOOL", .choices = placed_tool_names},
                          AT_POINT,
                          {"DIR", .choices = facing_names, .optional = true}}},
    [ROW(VERB_GRAB)] = {"grab", {AT_POINT}},
    [ROW(VERB_DROP)] = {"drop", {AT_POINT}},
    [ROW(VERB_TURN)] = {"turn", {AT_POINT}},
    [ROW(VERB_TAKE)] = {"take", {AT_POINT}},
    [ROW(VERB_SHOOT)] = {"shoot", {AT_POINT}},
    [ROW(VERB_PET)] = {"pet", {AT_POINT}},
    [ROW(VERB_POINT)] = {"point", {AT_POINT}},
    [ROW(VERB_POINT_OFF)] = {"point", {{"off", .choices = off}}},
    [ROW(VERB_PAIR)] = {"pair", {ANIMAL, {.name = "OTHER"}}},
    [ROW(VERB_PET_ANIMAL)] = {"pet", {ANIMAL}},
    [ROW(VERB_FEED)] = {"feed", {ANIMAL}},
    [ROW(VERB_STABLE)] = {"stable", {ANIMAL}},
    [ROW(VERB_FETCH)] = {"fetch", {ANIMAL, {"KEPT", .optional = true}}},
    [ROW(VERB_RELEASE)] = {"release", {ANIMAL}},
    [ROW(VERB_NAME)] = {"name", {ANIMAL, {.name = "NUMBER"}}},
    [ROW(VERB_DELIVER)] = {"deliver", {ANIMAL, {.name = "REQUEST"}}},
    [ROW(VERB_BUY)] = {"buy", {{"WARE", .choices = ware_names}}},
    [ROW(VERB_AWAY)] = {"away",
                        {{"SECONDS", .is_count = true},
                         {"harsh", .choices = harshly, .optional = true}}},
    [ROW(VERB_DARE)] = {.name = "dare"},
    [FIELD_VERB_COUNT] = {0},
};
TABLE_END(field_verbs, FIELD_VERB_COUNT);

struct command field_command_place(enum tool tool, struct point at, int32_t dir)
{
    assert(tool_is_placed(tool));
    struct command command = {
        &field_verbs[VERB_PLACE], PLACE_ARGUMENTS, {(int32_t)tool, at.x, at.y, CHOICE_LEFT}};
    if (dir != LEFT)
        command.argument_count--; /* right goes without saying */
    return command;
}

struct command field_command_at(enum field_verb verb, struct point at)
{
    assert(verb != VERB_PLACE && verb < VERB_PAIR);
    if (verb == VERB_POINT_OFF)
        return (struct command){&field_verbs[verb], .argument_count = 1};
    return (struct command){&field_verbs[verb], POINT_ARGUMENTS, {at.x, at.y}};
}

struct command field_command_for(enum field_verb verb, int32_t animal, int32_t number)
{
    assert(verb >= VERB_PAIR && verb <= VERB_DELIVER);
    if (field_verbs[verb].parameters[1].name)
        return (struct command){&field_verbs[verb], 2, {animal, number}};
    return (struct command){&field_verbs[verb], 1, {animal}};
}

struct command field_command_buy(enum ware ware)
{
    return (struct command){&field_verbs[VERB_BUY], 1, {(int32_t)ware}};
}

struct command field_command_dare(void)
{
    return (struct command){.verb = &field_verbs[VERB_DARE]};
}

struct command field_command_away(int32_t seconds, bool harsh)
{
    return (struct command){&field_verbs[VERB_AWAY], harsh ? 2 : 1, {seconds}};
}

struct field_order field_order_of(const struct command *command)
{
    const int32_t *arguments = command->arguments;
    struct field_order order = {(enum field_verb)(command->verb - field_verbs), .dir = RIGHT};
    assert(order.verb < FIELD_VERB_COUNT);
    if (order.verb == VERB_PLACE) {
        order.tool = (enum tool)arguments[PLACE_TOOL];
        order.at = (struct point){arguments[PLACE_X], arguments[PLACE_Y]};
        if (command->argument_count == PLACE_ARGUMENTS)
            order.dir = facing_of_choice(arguments[PLACE_DIR]);
    } else if (order.verb == VERB_BUY || order.verb == VERB_AWAY) {
        order.number = arguments[0];
        order.harsh = command->argument_count > 1;
    } else if (order.verb >= VERB_PAIR) {
        order.animal = arguments[0];
        order.number = command->argument_count > 1 ? arguments[1] : NOBODY;
    } else if (command->argument_count == POINT_ARGUMENTS) {
        order.at = (struct point){arguments[POINT_X], arguments[POINT_Y]};
    }
    return order;
}
