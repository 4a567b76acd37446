#include "ui/debugger/state/layout.h"

#include "base/text.h"

enum {
    ROOMY_COLUMNS = 132,
    ROOMY_ROWS = 42,
    NARROWEST_PANE = 47,
    NARROWEST_WORLD = 16,
    WIDEST_PANE = 106,
    TIMELINE_ROWS = 2,
    PHASES_ROWS = 4,
    MACHINE_ROWS = 23,
    LEAST_LOWER_ROWS = 10,
};

static struct box cut_top(struct box *box, int32_t rows)
{
    box->top += rows;
    box->height -= rows;
    return (struct box){box->left, box->top - rows, box->width, rows};
}

static struct box cut_bottom(struct box *box, int32_t rows)
{
    box->height -= rows;
    return (struct box){box->left, box->top + box->height, box->width, rows};
}

/* Leaves a column between the two parts. */
static struct box cut_right(struct box *box, int32_t columns)
{
    struct box right = {box->left + box->width - columns, box->top, columns, box->height};
    box->width -= columns + 1;
    return right;
}

/* Rows that a world's largest machine does not need go to the list of actors under the phases. */
static int32_t machine_rows(const struct world *world)
{
    int32_t states = 0;
    for (int32_t kind = 0; kind < world->type_count; kind++)
        states = max32(states, names_count(world->types[kind]->machine->states));
    return min32(MACHINE_ROWS, 2 * states + 4);
}

static void spread_out(struct box *panes, struct box left, struct box right, enum pane largest,
                       const struct world *world)
{
    if (largest != PANE_LOG)
        panes[PANE_LOG] = cut_bottom(&left, left.height * 33 / 100);
    panes[PANE_WORLD] = left;
    int32_t spare = right.height - PHASES_ROWS - LEAST_LOWER_ROWS - MACHINE_ROWS;
    struct box upper = cut_top(&right, MACHINE_ROWS + PHASES_ROWS + max32(0, spare - 3) * 2 / 3);
    if (largest != PANE_PHASES)
        panes[largest] = cut_top(&upper, largest == PANE_MACHINE ? machine_rows(world)
                                                                 : upper.height - PHASES_ROWS);
    panes[PANE_PHASES] = upper;
    if (largest != PANE_PROBES && largest != PANE_INSPECTOR)
        panes[PANE_INSPECTOR] = cut_right(&right, right.width * 53 / 100);
    if (largest == PANE_PROBES)
        panes[PANE_INSPECTOR] = right;
    else
        panes[PANE_PROBES] = right;
}

/* Gives what is left between the title and the two rows at the foot. */
static struct box cut_frame(struct layout *layout, struct point size)
{
    struct box body = {0, 0, size.x, size.y};
    layout->title = cut_top(&body, 1);
    layout->keys = cut_bottom(&body, 1);
    layout->status = cut_bottom(&body, 1);
    return body;
}

struct layout layout_for_route(struct point size, int32_t rows)
{
    struct layout layout = {.tabbed = true};
    struct box body = cut_frame(&layout, size);
    if (size.y >= ROOMY_ROWS)
        layout.panes[PANE_TIMELINE] = cut_bottom(&body, TIMELINE_ROWS);
    layout.panes[PANE_ROUTE] = cut_bottom(&body, min32(rows, body.height * 3 / 7));
    layout.panes[PANE_WORLD] = body;
    return layout;
}

struct layout layout_make(struct point size, enum pane chosen, const struct world *world)
{
    struct layout layout = {.tabbed = size.x < ROOMY_COLUMNS || size.y < ROOMY_ROWS ||
                                      chosen == PANE_WORLD};
    struct box body = cut_frame(&layout, size);
    layout.panes[PANE_TIMELINE] = cut_bottom(&body, TIMELINE_ROWS);
    if (chosen == PANE_WORLD || size.x < NARROWEST_PANE + NARROWEST_WORLD) {
        layout.panes[chosen] = body;
        return layout;
    }
    struct box right = cut_right(&body, clamp32(size.x * 59 / 100, NARROWEST_PANE, WIDEST_PANE));
    layout.panes[PANE_WORLD] = body;
    if (layout.tabbed)
        layout.panes[chosen] = right;
    else
        spread_out(layout.panes, body, right, chosen, world);
    return layout;
}
