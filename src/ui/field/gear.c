#include "ui/field/gear.h"

#include <assert.h>

#include "base/table.h"

TABLE_BEGIN(gear_types);
const struct gear_type gear_types[] = {
    [ROW(GEAR_HAND)] = {.name = "hand", .next_hint = "target"},
    [ROW(GEAR_POINTER)] = {.name = "pointer", .act_hint = "shake", .next_hint = "follow"},
    [ROW(GEAR_SHOTGUN)] = {.act_hint = "fire", .next_hint = "lock on"},
    [ROW(GEAR_PLACED)] = {.act_hint = "place", .next_hint = "target"},
};
TABLE_END(gear_types, GEAR_KIND_COUNT);

struct gear gear_of_tool(enum tool tool)
{
    if (tool_is_placed(tool))
        return (struct gear){GEAR_PLACED, tool};
    assert(tool == TOOL_SHOTGUN && "a tool that is not placed needs a gear_kind of its own");
    return (struct gear){GEAR_SHOTGUN, tool};
}

bool gear_is_tool(struct gear gear)
{
    return !gear_types[gear.kind].name;
}

bool gear_same(struct gear a, struct gear b)
{
    return a.kind == b.kind && (!gear_is_tool(a) || a.tool == b.tool);
}

const char *gear_name(struct gear gear, const struct field *field)
{
    if (field->home && gear.kind == GEAR_POINTER)
        return "cat";
    return gear_is_tool(gear) ? tool_names[gear.tool] : gear_types[gear.kind].name;
}

int32_t gear_stock(struct gear gear, const struct field *field)
{
    return gear_is_tool(gear) ? field->state->stock[gear.tool] : STOCK_UNLIMITED;
}

static bool can_be_taken(const struct field_level *level, enum tool tool)
{
    if (!tool_is_placed(tool) || !object_rules(tool_kind(tool))->movable)
        return false;
    for (size_t i = 0; i < level->placement_count; i++)
        if (level->placements[i].kind == tool_kind(tool) && !level->placements[i].anchored)
            return true;
    for (int32_t i = 0; i < level->scene_count; i++)
        if (level->scenes[i].makes[tool_kind(tool)] > 0)
            return true;
    return false;
}

struct gear_list gear_list_of(const struct field *field)
{
    struct gear_list list = {0};
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (field_level_offers(field->level, tool))
            list.items[list.count++] = gear_of_tool(tool);
    if (field->has_cats)
        list.items[list.count++] = LASER_POINTER;
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (!field_level_offers(field->level, tool) && can_be_taken(field->level, tool))
            list.items[list.count++] = gear_of_tool(tool);
    return list;
}

enum control gear_control(int32_t index)
{
    return control_of_tool_number(min32(index + 1, TOOL_KEY_COUNT));
}

struct gear gear_list_choose(const struct gear_list *list, int32_t number, struct gear present)
{
    assert(number >= 1 && number <= list->count);
    int32_t first = number - 1;
    int32_t sharing = number == TOOL_KEY_COUNT ? list->count - first : 1;
    for (int32_t i = 0; i < sharing; i++)
        if (gear_same(list->items[first + i], present))
            return list->items[first + (i + 1) % sharing];
    return list->items[first];
}
