#include "debug/diagram/plan.h"

#include <assert.h>

#include "base/geometry.h"
#include "base/text.h"

enum { MANY_SOURCES = 3, COMFORTABLE_ROWS = 16 };

/* What makes an arrangement worse. */
enum {
    COST_OF_DISORDER = 1, /* a pair of states out of the table's order */
    COST_OF_ROW = 2,
    COST_OF_CLIMB = 4,   /* a one-way arrow that points up */
    COST_OF_DETOUR = 16, /* for each state that an arrow has to go round */
    COST_OF_UNDERPASS = 40,
    COST_OF_EXTRA_ROW = 30,
    COST_OF_TANGLE = 100000, /* an arrow that cannot be drawn */
};

bool diagram_plan_is_any(const struct diagram_plan *plan, uint32_t sources)
{
    return 2 * __builtin_popcount(sources) > plan->state_count;
}

bool diagram_plan_uses_stub(const struct diagram_plan *plan, const struct edge *edge, int32_t from)
{
    uint32_t others = edge->from & ~STATE_BIT(plan->hub) & ~STATE_BIT(edge->to);
    if (edge->to == plan->hub || edge->to == from || __builtin_popcount(edge->from) < MANY_SOURCES)
        return false;
    return diagram_plan_is_any(plan, edge->from) ||
           (from != plan->hub && __builtin_popcount(others) >= MANY_SOURCES);
}

static int32_t busiest_state(const struct machine *machine, int32_t count)
{
    uint32_t neighbours[MOST_STATES] = {0};
    for (const struct edge *edge = machine->edges; edge < machine->edges + machine->edge_count;
         edge++)
        for (int32_t from = 0; from < count && __builtin_popcount(edge->from) <= MANY_SOURCES;
             from++)
            if (edge->from & STATE_BIT(from) && from != edge->to) {
                neighbours[from] |= STATE_BIT(edge->to);
                neighbours[edge->to] |= STATE_BIT(from);
            }
    int32_t busiest = 0;
    for (int32_t state = 1; state < count; state++)
        if (__builtin_popcount(neighbours[state]) > __builtin_popcount(neighbours[busiest]))
            busiest = state;
    return busiest;
}

static void sort_edges(struct diagram_plan *plan)
{
    for (size_t i = 0; i < plan->machine->edge_count; i++) {
        const struct edge *edge = &plan->machine->edges[i];
        for (int32_t from = 0; from < plan->state_count; from++) {
            if (!(edge->from & STATE_BIT(from)) || from == edge->to)
                continue;
            if (diagram_plan_uses_stub(plan, edge, from))
                plan->stubs[edge->to] |= STATE_BIT(from);
            else
                plan->arrows[from] |= STATE_BIT(edge->to);
        }
    }
}

/* Adds the state and all that is joined to it other than through the hub. */
static void add_cluster(const struct diagram_plan *plan, int32_t state, uint32_t *placed,
                        struct state_group *ring)
{
    *placed |= STATE_BIT(state);
    ring->states[ring->count++] = state;
    for (int32_t other = 0; other < plan->state_count; other++)
        if (!(*placed & STATE_BIT(other)) && diagram_plan_joins(plan, state, other))
            add_cluster(plan, other, placed, ring);
}

/* The ring runs down the right column and up the left. */
static void cut_ring(struct diagram_plan *plan, const struct state_group *ring, int32_t cut)
{
    plan->groups[GROUP_RIGHT].count = cut;
    plan->groups[GROUP_LEFT].count = ring->count - cut;
    for (int32_t i = 0; i < ring->count; i++)
        if (i < cut)
            plan->groups[GROUP_RIGHT].states[i] = ring->states[i];
        else
            plan->groups[GROUP_LEFT].states[ring->count - 1 - i] = ring->states[i];
}

static int32_t column_cost(const struct diagram_plan *plan, const struct state_group *group,
                           int32_t *rows)
{
    int32_t cost = 0;
    *rows = 3 * group->count;
    for (int32_t i = 0; i < group->count; i++)
        for (int32_t j = i + 1; j < group->count; j++) {
            int32_t upper = group->states[i];
            int32_t lower = group->states[j];
            if (upper > lower)
                cost += COST_OF_DISORDER;
            if (!diagram_plan_joins(plan, upper, lower))
                continue;
            if (j == i + 1)
                *rows += 1;
            cost += COST_OF_DETOUR * (j - i - 1);
            if (!diagram_plan_has_arrow(plan, upper, lower))
                cost += COST_OF_CLIMB;
        }
    return cost;
}

static int32_t arrangement_cost(const struct diagram_plan *plan)
{
    const struct state_group *left = &plan->groups[GROUP_LEFT];
    const struct state_group *right = &plan->groups[GROUP_RIGHT];
    int32_t left_rows;
    int32_t right_rows;
    int32_t cost = column_cost(plan, left, &left_rows) + column_cost(plan, right, &right_rows);
    for (int32_t i = 0; i < left->count; i++)
        for (int32_t j = 0; j < right->count; j++)
            if (diagram_plan_joins(plan, left->states[i], right->states[j]))
                cost += i == left->count - 1 && j == right->count - 1 ? COST_OF_UNDERPASS
                                                                      : COST_OF_TANGLE;
    int32_t rows = max32(left_rows, right_rows);
    return cost + COST_OF_ROW * rows + COST_OF_EXTRA_ROW * max32(0, rows - COMFORTABLE_ROWS);
}

static struct state_group with_one_moved(struct state_group ring, int32_t from, int32_t to)
{
    int32_t state = ring.states[from];
    for (int32_t step = sign32(to - from); from != to; from += step)
        ring.states[from] = ring.states[from + step];
    ring.states[to] = state;
    return ring;
}

/* Starts from one column, which can always be drawn, and makes the best move while any helps. */
static void arrange(struct diagram_plan *plan, struct state_group best)
{
    int32_t best_cut = best.count;
    int32_t least = INT32_MAX;
    for (bool improved = true; improved;) {
        improved = false;
        const struct state_group start = best;
        for (int32_t move = 0; move < start.count * start.count; move++) {
            struct state_group ring = with_one_moved(start, move / start.count, move % start.count);
            for (int32_t cut = ring.count; cut > 0; cut--) {
                cut_ring(plan, &ring, cut);
                int32_t cost = arrangement_cost(plan);
                if (cost >= least)
                    continue;
                least = cost;
                best = ring;
                best_cut = cut;
                improved = true;
            }
        }
    }
    cut_ring(plan, &best, best_cut);
}

void diagram_plan_make(struct diagram_plan *plan, const struct machine *machine)
{
    int32_t count = names_count(machine->states);
    assert(count <= MOST_STATES);
    *plan = (struct diagram_plan){
        .machine = machine, .state_count = count, .hub = busiest_state(machine, count)};
    sort_edges(plan);

    uint32_t joined = 0;
    for (int32_t state = 0; state < count; state++)
        if (plan->arrows[state])
            joined |= plan->arrows[state] | STATE_BIT(state);
    uint32_t placed = STATE_BIT(plan->hub);
    struct state_group ring = {0};
    for (int32_t state = 0; state < count; state++)
        if (!(placed & STATE_BIT(state)))
            add_cluster(plan, state, &placed,
                        joined & STATE_BIT(state) ? &ring : &plan->groups[GROUP_FOOT]);
    arrange(plan, ring);
}
