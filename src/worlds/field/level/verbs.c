#include "worlds/field/level/verbs.h"

#include <assert.h>

#include "base/table.h"
#include "worlds/field/level/facing.h"

static const char *const off[] = {"off", NULL};

/* clang-format off */
#define AT_POINT {.name = "X"}, {.name = "Y"}
/* clang-format on */

enum point_argument { POINT_X, POINT_Y, POINT_ARGUMENTS };
enum place_argument { PLACE_TOOL, PLACE_X, PLACE_Y, PLACE_DIR, PLACE_ARGUMENTS };

TABLE_BEGIN(field_verbs);
const struct verb field_verbs[] = {
    [ROW(VERB_PLACE)] =
        {"place", {{"TOOL", placed_tool_names, false}, AT_POINT, {"DIR", facing_names, true}}},
    [ROW(VERB_GRAB)] = {"grab", {AT_POINT}},
    [ROW(VERB_DROP)] = {"drop", {AT_POINT}},
    [ROW(VERB_TURN)] = {"turn", {AT_POINT}},
    [ROW(VERB_TAKE)] = {"take", {AT_POINT}},
    [ROW(VERB_SHOOT)] = {"shoot", {AT_POINT}},
    [ROW(VERB_PET)] = {"pet", {AT_POINT}},
    [ROW(VERB_POINT)] = {"point", {AT_POINT}},
    [ROW(VERB_POINT_OFF)] = {"point", {{"off", off, false}}},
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
    assert(verb != VERB_PLACE);
    if (verb == VERB_POINT_OFF)
        return (struct command){&field_verbs[verb], .argument_count = 1};
    return (struct command){&field_verbs[verb], POINT_ARGUMENTS, {at.x, at.y}};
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
    } else if (command->argument_count == POINT_ARGUMENTS) {
        order.at = (struct point){arguments[POINT_X], arguments[POINT_Y]};
    }
    return order;
}
