#include "edit/grid/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/grid/plan_parts.h"

struct plan *plan_read(const struct grid_kit *kit, const char *text)
{
    struct plan *plan = must_allocate(1, sizeof *plan);
    plan->kit = kit;
    plan->text = must(strdup(text));
    plan_read_symbols(plan);
    plan_read_rows(plan);
    if (!kit_has_legend(kit))
        plan_read_actors(plan);
    plan_read_ties(plan);
    return plan;
}

void plan_free(struct plan *plan)
{
    if (!plan)
        return;
    for (size_t i = 0; i < plan->symbol_count; i++)
        free(plan->symbols[i].name);
    free(plan->symbols);
    free(plan->actors);
    free(plan->ties);
    free(plan->cells);
    free(plan->rows);
    free(plan->read_rows);
    free(plan->text);
    free(plan);
}

void plan_write(struct plan *plan, char **text)
{
    struct rewrite *rewrite = rewrite_start(plan->text);
    plan_note_kept_symbols(plan);
    plan_write_rows(plan, rewrite);
    plan_write_symbols(plan, rewrite);
    if (!kit_has_legend(plan->kit))
        plan_write_actors(plan, rewrite);
    plan_write_ties(plan, rewrite);
    free(*text);
    *text = rewrite_finish(rewrite);
}

static bool lacks_sound_symbol(const struct plan *plan, const struct plan_cell *cell)
{
    return cell->symbol == NO_SYMBOL || !plan->symbols[cell->symbol].is_sound;
}

void plan_put(struct plan *plan, struct point at, const struct square *square)
{
    struct plan_cell *cell = plan_at(plan, at);
    cell->square = *square;
    if (lacks_sound_symbol(plan, cell))
        cell->symbol = NO_SYMBOL;
    if (!square_has_actor(square))
        cell->actor = 0;
    plan->rows[at.y].is_touched = true;
}

bool plan_is_flawed(const struct plan *plan, struct point at)
{
    return lacks_sound_symbol(plan, plan_at(plan, at)) ||
           (plan->rows[at.y].is_ragged && at.x == plan->bounds.width - 1);
}

int32_t plan_count_actors(const struct plan *plan)
{
    int32_t count = 0;
    for (int32_t i = 0; i < plan_area(plan); i++)
        count += plan->cells[i].square.piece_count;
    return count;
}

bool plan_find_player(const struct plan *plan, struct point *at)
{
    const struct plan_cell *first = NULL;
    for (int32_t i = 0; i < plan_area(plan); i++) {
        const struct plan_cell *cell = &plan->cells[i];
        if (kit_is_player(plan->kit, &cell->square) && (!first || cell->actor < first->actor)) {
            first = cell;
            *at = plan_place(plan, i);
        }
    }
    return first != NULL;
}
