#include "edit/grid/shifting.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "edit/grid/drawing.h"
#include "edit/text/source.h"

static const struct plan_cell new_cell = {.symbol = NO_SYMBOL};

static struct point moved(struct point at, struct point offset)
{
    return (struct point){at.x + offset.x, at.y + offset.y};
}

static void set_cell(struct plan *plan, struct point at, const struct plan_cell *cell)
{
    *plan_at(plan, at) = *cell;
    plan->rows[at.y].is_touched = true;
}

static void carry_tie(struct plan *plan, size_t index, struct box box, struct point offset,
                      bool copies)
{
    struct plan_tie *tie = &plan->ties[index];
    struct plan_tie carried = *tie;
    struct box covered = {box.left + offset.x, box.top + offset.y, box.width, box.height};
    bool is_within = box_contains(box, tie->ends[0]) && box_contains(box, tie->ends[1]);
    if (!tie->was_sound || (tie->kind == TIE_AREA && (copies || !is_within)))
        return;
    for (int32_t end = 0; end < 2; end++) {
        carried.ends[end] = moved(tie->ends[end], offset);
        if (!copies && box_contains(box, tie->ends[end]))
            tie->ends[end] = carried.ends[end];
        else if (box_contains(covered, tie->ends[end]))
            tie->is_gone = true;
    }
    if (copies && is_within)
        plan_add_tie(plan, carried)->is_copy = true;
}

void plan_carry(struct plan *plan, struct box box, struct point offset, bool copies)
{
    if (!offset.x && !offset.y)
        return;
    struct cell_list cells = {0};
    cell_list_box(&cells, box, true);
    struct plan_cell *held = must_allocate(cells.count, sizeof *held);
    for (size_t i = 0; i < cells.count; i++) {
        held[i] = *plan_at(plan, cells.items[i]);
        if (copies)
            held[i].actor = 0;
        else
            set_cell(plan, cells.items[i], &new_cell);
    }
    for (size_t i = 0; i < cells.count; i++)
        set_cell(plan, moved(cells.items[i], offset), &held[i]);
    for (size_t i = 0, count = plan->tie_count; i < count; i++)
        carry_tie(plan, i, box, offset, copies);
    free(held);
    cell_list_free(&cells);
}

/* In a burrow the rows have nothing to do with it. */
static void put_actor(struct plan *plan, struct point at, const struct plan_cell *from)
{
    struct plan_cell *cell = plan_at(plan, at);
    square_copy_layer(&cell->square, &from->square, LAYER_ACTOR);
    cell->actor = from->actor;
    plan->rows[at.y].is_touched |= kit_has_legend(plan->kit);
}

void plan_carry_actor(struct plan *plan, struct point from, struct point to, bool copies)
{
    struct plan_cell held = *plan_at(plan, from);
    if (points_same(from, to))
        return;
    if (copies)
        held.actor = 0;
    else
        put_actor(plan, from, &new_cell);
    put_actor(plan, to, &held);
}

static void count_cut_off(struct plan *plan, struct box kept)
{
    for (int32_t i = 0; i < plan_area(plan); i++) {
        struct square square = {.tile = plan->cells[i].square.tile};
        if (box_contains(kept, plan_place(plan, i)))
            continue;
        if (square.tile.terrain == plan->kit->wall)
            square.tile.terrain = 0;
        plan->losses.actors += plan->cells[i].square.piece_count;
        plan->losses.tiles += !square_is_bare(&square);
    }
}

/* An area keeps whatever part of it is left. */
static void shift_tie(const struct plan *plan, struct plan_tie *tie, struct point offset)
{
    tie->ends[0] = moved(tie->ends[0], offset);
    tie->ends[1] = moved(tie->ends[1], offset);
    struct box left = box_overlap(box_between(tie->ends[0], tie->ends[1]), plan->bounds);
    if (tie->kind == TIE_AREA && tie->was_sound && !box_is_empty(left)) {
        tie->ends[0] = (struct point){left.left, left.top};
        tie->ends[1] = (struct point){left.left + left.width - 1, left.top + left.height - 1};
    }
}

void plan_resize(struct plan *plan, struct box box)
{
    count_cut_off(plan, box);
    const struct plan old = *plan;
    struct point corner = {box.left, box.top};
    plan->bounds = (struct box){0, 0, box.width, box.height};
    plan->cells = must_allocate((size_t)plan_area(plan), sizeof *plan->cells);
    plan->rows = must_allocate((size_t)box.height, sizeof *plan->rows);
    for (int32_t i = 0; i < plan_area(plan); i++) {
        struct point from = moved(plan_place(plan, i), corner);
        plan->cells[i] = box_contains(old.bounds, from) ? *plan_at(&old, from) : new_cell;
    }
    for (int32_t y = 0; y < box.height; y++) {
        if (y + box.top >= 0 && y + box.top < old.bounds.height)
            plan->rows[y] = old.rows[y + box.top];
        plan->rows[y].is_touched |=
            !plan->rows[y].line.number || box.left != 0 || box.width != old.bounds.width;
    }
    plan->read_bounds.left -= box.left;
    plan->read_bounds.top -= box.top;
    for (size_t i = 0; i < plan->tie_count; i++)
        shift_tie(plan, &plan->ties[i], (struct point){-box.left, -box.top});
    free(old.cells);
    free(old.rows);
}

static void make_player(struct plan *plan, struct point at)
{
    put_actor(plan, at, &(struct plan_cell){.square = {.piece_count = 1, {plan->kit->player}}});
}

void plan_start_at(struct plan *plan, struct point at)
{
    struct point from;
    if (!plan_find_player(plan, &from))
        make_player(plan, at);
    else if (!kit_is_player(plan->kit, &plan_at(plan, at)->square))
        plan_carry_actor(plan, from, at, false);
}

/* In a wall if there is one, where nothing meets it. */
static struct point place_for_stand_in(const struct plan *plan)
{
    int32_t best = 0;
    for (int32_t i = plan_area(plan) - 1; i >= 0; i--) {
        const struct square *square = &plan->cells[i].square;
        if (square_has_actor(square))
            continue;
        if (square->tile.terrain == plan->kit->wall)
            return plan_place(plan, i);
        best = max32(best, i);
    }
    return plan_place(plan, best);
}

/* Makes comments of the rows past the most that a map can have. */
static void drop_spare_rows(const struct grid_kit *kit, char *text)
{
    int32_t rows = 0;
    for (struct source_entry entry = source_entries(text); source_entry_next(&entry);)
        if (source_entry_is(&entry, "map", "row") && ++rows > kit->longest_side)
            text[entry.line.name.start - text] = ';';
}

void plan_patch(const struct grid_kit *kit, char **text)
{
    drop_spare_rows(kit, *text);
    struct plan *plan = plan_read(kit, *text);
    int32_t actors = 0;
    for (int32_t i = 0; i < plan_area(plan); i++) {
        struct point at = plan_place(plan, i);
        actors += plan->cells[i].square.piece_count;
        if (actors >= MOST_ACTORS)
            put_actor(plan, at, &new_cell);
        if (plan_is_flawed(plan, at))
            plan_put(plan, at, &plan->cells[i].square);
    }
    struct point player;
    if (!plan_find_player(plan, &player))
        make_player(plan, place_for_stand_in(plan));
    plan_write(plan, text);
    plan_free(plan);
}
