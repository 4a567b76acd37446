#include "debug/diagram_layout.h"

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

struct spacing {
    bool framed;
    int32_t gap; /* rows between neighbours that an arrow joins */
};

bool diagram_has_underpass(const struct diagram_plan *plan)
{
    const struct wing *left = &plan->wings[WING_LEFT];
    const struct wing *right = &plan->wings[WING_RIGHT];
    return left->count > 0 &&
           diagram_plan_joins(plan, left->states[left->count - 1], right->states[right->count - 1]);
}

int32_t diagram_layout_detour(const struct diagram_layout *layout, const struct wing *wing,
                              int32_t upper, int32_t lower)
{
    const struct diagram_plan *plan = layout->plan;
    if (lower - upper < 2 || !diagram_plan_joins(plan, wing->states[upper], wing->states[lower]))
        return 0;
    int32_t inner = 0;
    for (int32_t i = upper; i <= lower; i++)
        if (plan->stubs[wing->states[i]])
            inner = layout->stub_width - (layout->stub_width == SHORT_STUB);
    for (int32_t i = 0; i <= upper; i++)
        for (int32_t j = upper; j < (i == upper ? lower : wing->count); j++)
            inner = max32(inner, diagram_layout_detour(layout, wing, i, j));
    return inner + 2;
}

static int32_t margin_of(const struct diagram_layout *layout, const struct wing *wing)
{
    int32_t margin = 0;
    for (int32_t i = 0; i < wing->count; i++) {
        margin = max32(margin, layout->plan->stubs[wing->states[i]] ? layout->stub_width : 0);
        for (int32_t j = i; j < wing->count; j++)
            margin = max32(margin, diagram_layout_detour(layout, wing, i, j));
    }
    return margin;
}

static int32_t longest_name(const struct diagram_plan *plan, const struct wing *wing)
{
    int32_t longest = 0;
    for (int32_t i = 0; i < wing->count; i++)
        longest = max32(longest, (int32_t)strlen(plan->machine->states[wing->states[i]]));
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

static void place_column(struct diagram_layout *layout, const struct wing *wing, int32_t left,
                         int32_t width)
{
    for (int32_t i = 0; i < wing->count; i++) {
        layout->boxes[wing->states[i]].left = left;
        layout->boxes[wing->states[i]].width = width;
    }
}

/* Each step of `comfort` widens something. Returns the length that this leaves for spokes. */
static int32_t place_across(struct diagram_layout *layout, int32_t columns, int32_t comfort)
{
    const struct diagram_plan *plan = layout->plan;
    const struct wing *left = &plan->wings[WING_LEFT];
    const struct wing *right = &plan->wings[WING_RIGHT];
    int32_t padding = comfort >= 2 ? 4 : 2;
    layout->stub_width = comfort >= 1 ? FULL_STUB : SHORT_STUB;
    int32_t left_width = left->count ? longest_name(plan, left) + padding : 0;
    int32_t right_width = right->count ? longest_name(plan, right) + padding : 0;
    int32_t hub_width = max32((int32_t)strlen(plan->machine->states[plan->hub]) + padding,
                              comfort >= 3 ? longest_loop(plan) + 2 : 0);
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
static int32_t place_down(struct diagram_layout *layout, const struct wing *wing,
                          struct spacing spacing, int32_t rows)
{
    int32_t height = spacing.framed ? 3 : 1;
    int32_t y = !spacing.framed;
    for (int32_t i = 0; i < wing->count; i++) {
        bool joined =
            i > 0 && diagram_plan_joins(layout->plan, wing->states[i - 1], wing->states[i]);
        if (i > 0)
            y += joined ? spacing.gap : spacing.framed ? spacing.gap > 1 : 1;
        layout->boxes[wing->states[i]].top = y;
        layout->boxes[wing->states[i]].height = height;
        y += height;
    }
    y += !spacing.framed;
    int32_t slack = max32(0, rows - y);
    for (int32_t i = 0; i < wing->count; i++)
        layout->boxes[wing->states[i]].top +=
            wing->count > 1 ? slack * i / (wing->count - 1) : slack / 2;
    return y;
}

static void place_foot(struct diagram_layout *layout, struct spacing spacing)
{
    const struct wing *foot = &layout->plan->wings[WING_FOOT];
    if (foot->count == 0)
        return;
    layout->foot_row = layout->rows + (spacing.gap > 1);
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
    for (int32_t pass = 0; pass < 2; pass++)
        for (enum wing_name wing = WING_LEFT; wing <= WING_RIGHT; wing++)
            rows = max32(rows, place_down(layout, &plan->wings[wing], spacing, rows));
    layout->framed = spacing.framed;
    layout->boxes[plan->hub].height = rows;
    layout->underpass_row = rows;
    layout->rows = rows + diagram_has_underpass(plan);
    place_foot(layout, spacing);
}

void diagram_layout_make(struct diagram_layout *layout, const struct diagram_plan *plan,
                         int32_t columns, int32_t rows)
{
    static const struct spacing spacings[] = {
        {true, 3}, {true, 2}, {true, 1}, {false, 2}, {false, 1}};
    static const int32_t spokes_needed[] = {0, SHORTEST_SPOKE + 1, LABELLED_SPOKE, LABELLED_SPOKE};
    *layout = (struct diagram_layout){.plan = plan};
    int32_t comfort = COUNT_OF(spokes_needed) - 1;
    while (place_across(layout, columns, comfort) < spokes_needed[comfort] && comfort > 0)
        comfort--;
    for (size_t i = 0; i < COUNT_OF(spacings) && (i == 0 || layout->rows > rows); i++)
        place_rows(layout, spacings[i]);
}
