#include "worlds/field/level/kinds.h"

#include <assert.h>
#include <stddef.h>

#include "base/table.h"

#define AS_NAME(tool, kind, name, type) [tool] = (name),
#define AS_TOOL_KIND(tool, kind, name, type) [tool] = (kind),

const char *const placed_tool_names[] = {PLACED_TOOLS(AS_NAME) NULL};

const char *const tool_names[] = {PLACED_TOOLS(AS_NAME) "shotgun", NULL};
NAMES_END(tool_names, TOOL_COUNT);

static const enum field_kind placed_kinds[] = {PLACED_TOOLS(AS_TOOL_KIND)};

bool tool_is_placed(enum tool tool)
{
    return tool < COUNT_OF(placed_kinds);
}

enum field_kind tool_kind(enum tool tool)
{
    assert(tool_is_placed(tool));
    return placed_kinds[tool];
}

/* TOOL_COUNT if no tool places that kind. */
static enum tool find_tool(enum field_kind kind)
{
    for (enum tool tool = 0; tool_is_placed(tool); tool++)
        if (placed_kinds[tool] == kind)
            return tool;
    return TOOL_COUNT;
}

bool kind_is_tool(enum field_kind kind)
{
    return find_tool(kind) != TOOL_COUNT;
}

enum tool kind_tool(enum field_kind kind)
{
    assert(kind_is_tool(kind));
    return find_tool(kind);
}
