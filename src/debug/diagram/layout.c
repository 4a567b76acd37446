#include "debug/diagram/layout.h"

#include <string.h>

#include "base/array.h"

enum {
    SHORTEST_SPOKE = 3,
    LONGEST_SPOKE = 16,
    WIDEST_PITCH = 22,
    LABELLED_SPOKE = 12,
    FULL_STUB = 6,
    SHORT_STUB = 2
};

/* The choices of width and of height, each from the most generous. The first that fits is taken. */
static const struct widths {
    int32_t padding; /* round a state's name */
    int32_t stub;
    bool hub_lists_loops;
    int32_t spoke_needed;
} width_choices[] = {
    {.padding = 4, .stub = FULL_STUB, .hub_lists_loops = true, .spoke_needed = LABELLED_SPOKE},
    {.padding = 4, .stub = FULL_STUB, .spoke_needed = LABELLED_SPOKE},
    {.padding = 2, .stub = FULL_STUB, .spoke_needed = SHORTEST_SPOKE + 1},
    {.padding = 2, .stub = SHORT_STUB},
};

static const struct spacing {
    bool framed;
    int32_t joined_gap, other_gap; /* rows between neighbours that an arrow joins, and the rest */
    int32_t foot_gap;
} spacing_choices[] = {
    {.framed = true, .joined_gap = 3, .other_gap = 1, .foot_gap = 1},
    {.framed = true, .joined_gap = 2, .other_gap = 1, .foot_gap = 1},
    {.framed = true, .joined_gap = 1, .other_gap = 0, .foot_gap = 0},
    {.framed = false, .joined_gap = 2, .other_gap = 1, .foot_gap = 1},
    {.framed = false, .joined_gap = 1, .other_gap = 1, .foot_gap = 0},
};

bool diagram_has_underpass(const struct diagram_plan *plan)
{
    const struct state_group *left = &plan->groups[GROUP_LEFT];
    const struct state_group *right = &plan->groups[GROUP_RIGHT];
    return left->count > 0 &&
           diagram_plan_joins(plan, left->states[left->count - 1], right->states[right->count - 1]);
}

int32_t diagram_layout_detour(const struct diagram_layout *layout, const struct state_group *group,
                              int32_t upper, int32_t lower)
{
    const struct diagram_plan *plan = layout->plan;
    if (lower - upper < 2 || !diagram_plan_joins(plan, group->states[upper], group->states[lower]))
        return 0;
    int32_t inner = 0;
    for (int32_t i = upper; i <= lower; i++)
        if (plan->stubs[group->states[i]])
            inner = layout->stub_width == SHORT_STUB ? SHORT_STUB - 1 : layout->stub_width;
    for (int32_t i = 0; i <= upper; i++)
        for (int32_t j = upper; j < (i == upper ? lower : group->count); j++)
            inner = max32(inner, diagram_layout_detour(layout, group, i, j));
    return inner + 2;
}

static int32_t margin_of(const struct diagram_layout *layout, const struct state_group *group)
{
    int32_t margin = 0;
    for (int32_t i = 0; i < group->count; i++) {
        margin = max32(margin, layout->plan->stubs[group->states[i]] ? layout->stub_width : 0);
        for (int32_t j = i; j < group->count; j++)
            margin = max32(margin, diagram_layout_detour(layout, group, i, j));
    }
    return margin;
}

static int32_t longest_name(const struct diagram_plan *plan, const struct state_group *group)
{
    int32_t longest = 0;
    for (int32_t i = 0; i < group->count; i++)
        longest = max32(longest, (int32_t)strlen(plan->machine->states[group->states[i]]));
    return longest;
}

/* The hub lists its edges back to itself, each after a sign and a space. */
static int32_t longest_loop(const struct diagram_plan *plan)
{
    int32_t longest = 0;
    for (size_t i = 0; i < plan->machine->edge_count; i++) {
        const struct edge *edge = &plan->machine->edges[i];
        if (edge->to == plan->hub && edge->from & STATE_BIT(plan->hub))
            longest = max32(longest, 2 + (int32_t)strlen(plan->machine->causes[edge->cause].name));
    }
    return longest;
}

static void place_column(struct diagram_layout *layout, const struct state_group *group,
                         int32_t left, int32_t width)
{
    for (int32_t i = 0; i < group->count; i++) {
        layout->boxes[group->states[i]].left = left;
        layout->boxes[group->states[i]].width = width;
    }
}

/* Returns the length that is left for spokes. */
static int32_t place_across(struct diagram_layout *layout, int32_t columns, struct widths widths)
{
    const struct diagram_plan *plan = layout->plan;
    const struct state_group *left = &plan->groups[GROUP_LEFT];
    const struct state_group *right = &plan->groups[GROUP_RIGHT];
    int32_t padding = widths.padding;
    layout->stub_width = widths.stub;
    int32_t left_width = left->count ? longest_name(plan, left) + padding : 0;
    int32_t right_width = right->count ? longest_name(plan, right) + padding : 0;
    int32_t hub_width = max32((int32_t)strlen(plan->machine->states[plan->hub]) + padding,
                              widths.hub_lists_loops ? longest_loop(plan) + 2 : 0);
    int32_t margin = margin_of(layout, left);
    int32_t fixed_width = margin + left_width + hub_width + right_width + margin_of(layout, right);
    int32_t sides = left->count ? 2 : 1;
    int32_t spare = (columns - fixed_width) / sides;
    int32_t spoke = clamp32(spare, SHORTEST_SPOKE, LONGEST_SPOKE);
    layout->columns = max32(columns, fixed_width + sides * spoke);

    int32_t x = (layout->columns - fixed_width - sides * spoke) / 2 + margin;
    place_column(layout, left, x, left_width);
    x += left->count ? left_width + spoke : 0;
    layout->boxes[plan->hub] = (struct box){x, 0, hub_width, 0};
    place_column(layout, right, x + hub_width + spoke, right_width);
    return spare;
}

/* Stretches the column to `rows` if it is shorter, and returns its own height. */
static int32_t place_down(struct diagram_layout *layout, const struct state_group *group,
                          struct spacing spacing, int32_t rows)
{
    int32_t height = spacing.framed ? 3 : 1;
    int32_t margin = spacing.framed ? 0 : 1;
    int32_t y = margin;
    for (int32_t i = 0; i < group->count; i++) {
        bool joined =
            i > 0 && diagram_plan_joins(layout->plan, group->states[i - 1], group->states[i]);
        if (i > 0)
            y += joined ? spacing.joined_gap : spacing.other_gap;
        layout->boxes[group->states[i]].top = y;
        layout->boxes[group->states[i]].height = height;
        y += height;
    }
    y += margin;
    int32_t slack = max32(0, rows - y);
    for (int32_t i = 0; i < group->count; i++)
        layout->boxes[group->states[i]].top +=
            group->count > 1 ? slack * i / (group->count - 1) : slack / 2;
    return y;
}

static void place_foot(struct diagram_layout *layout, struct spacing spacing)
{
    const struct state_group *foot = &layout->plan->groups[GROUP_FOOT];
    if (foot->count == 0)
        return;
    layout->foot_row = layout->rows + spacing.foot_gap;
    layout->rows = layout->foot_row + (spacing.framed ? 4 : 3);
    int32_t width = longest_name(layout->plan, foot) + (spacing.framed ? 4 : 2);
    int32_t pitch = clamp32((layout->columns - FULL_STUB) / foot->count, width + 1, WIDEST_PITCH);
    int32_t x = max32(0, (layout->columns - pitch * (foot->count - 1) - width) / 2);
    for (int32_t i = 0; i < foot->count; i++)
        layout->boxes[foot->states[i]] =
            (struct box){x + i * pitch, layout->foot_row + (spacing.framed ? 1 : 2), width,
                         spacing.framed ? 3 : 1};
}

static void place_rows(struct diagram_layout *layout, struct spacing spacing)
{
    const struct diagram_plan *plan = layout->plan;
    int32_t rows = 3;
    /* The second pass stretches the shorter column to the taller. */
    for (int32_t pass = 0; pass < 2; pass++) {
        rows = max32(rows, place_down(layout, &plan->groups[GROUP_LEFT], spacing, rows));
        rows = max32(rows, place_down(layout, &plan->groups[GROUP_RIGHT], spacing, rows));
    }
    layout->framed = spacing.framed;
    layout->boxes[plan->hub].height = rows;
    layout->underpass_row = rows;
    layout->rows = diagram_has_underpass(plan) ? rows + 1 : rows;
    place_foot(layout, spacing);
}

void diagram_layout_make(struct diagram_layout *layout, const struct diagram_plan *plan,
                         int32_t columns, int32_t rows)
{
    *layout = (struct diagram_layout){.plan = plan};
    for (size_t i = 0; i < COUNT_OF(width_choices); i++)
        if (place_across(layout, columns, width_choices[i]) >= width_choices[i].spoke_needed)
            break;
    for (size_t i = 0; i < COUNT_OF(spacing_choices); i++) {
        place_rows(layout, spacing_choices[i]);
        if (layout->rows <= rows)
            break;
    }
}
