/* How each sort of line is read into a plan, and written back. */
#ifndef WEASELS_EDIT_GRID_PLAN_PARTS_H
#define WEASELS_EDIT_GRID_PLAN_PARTS_H

#include "edit/grid/plan.h"
#include "edit/grid/rewrite.h"

/* In this order. */
void plan_read_symbols(struct plan *plan);
void plan_read_rows(struct plan *plan);
void plan_read_actors(struct plan *plan);
void plan_read_ties(struct plan *plan);

/* Likewise. */
void plan_note_kept_symbols(struct plan *plan);
void plan_write_rows(struct plan *plan, struct rewrite *rewrite);
void plan_write_symbols(const struct plan *plan, struct rewrite *rewrite);
void plan_write_actors(const struct plan *plan, struct rewrite *rewrite);
void plan_write_ties(struct plan *plan, struct rewrite *rewrite);

/* The symbol of that name, or NO_SYMBOL. */
int32_t plan_find_symbol(const struct plan *plan, const char *name);

/* The same, but a stranger is added as one that is not sound. */
int32_t plan_symbol_written(struct plan *plan, struct text_span written);

/* Gives the cell a symbol that says what it holds. One that must be made is added to [legend]. */
void plan_give_symbol(struct plan *plan, struct plan_cell *cell, struct rewrite *rewrite);

#endif
