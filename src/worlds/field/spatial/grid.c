#include "worlds/field/spatial/grid.h"

#include <assert.h>
#include <stdlib.h>

struct grid *grid_new(int32_t most)
{
    assert(most >= 0 && most < UINT16_MAX);
    return calloc(1, sizeof(struct grid) + ((size_t)most + 1) * sizeof(struct grid_link));
}

void grid_clear(struct grid *grid)
{
    for (; grid->count > 0; grid->count--)
        grid->first[grid->links[grid->count].square] = 0;
}

static uint16_t square_at(uint32_t column, uint32_t row)
{
    return (uint16_t)(row % GRID_ROWS * GRID_COLUMNS + column % GRID_COLUMNS);
}

void grid_insert(struct grid *grid, int32_t item, struct point at)
{
    uint16_t square = square_at((uint32_t)at.x / GRID_SQUARE, (uint32_t)at.y / GRID_SQUARE);
    grid->links[++grid->count] = (struct grid_link){item, square, grid->first[square]};
    grid->first[square] = grid->count;
}

static uint32_t squares_across(int32_t start, int32_t length, uint32_t most)
{
    uint32_t squares = ((uint32_t)start % GRID_SQUARE + (uint32_t)length - 1) / GRID_SQUARE + 1;
    return squares < most ? squares : most;
}

struct grid_search grid_search(const struct grid *grid, struct box box)
{
    if (grid->count == 0 || box_is_empty(box))
        return (struct grid_search){.grid = grid};
    return (struct grid_search){.grid = grid,
                                .left = (uint32_t)box.left / GRID_SQUARE,
                                .top = (uint32_t)box.top / GRID_SQUARE,
                                .columns = squares_across(box.left, box.width, GRID_COLUMNS),
                                .rows = squares_across(box.top, box.height, GRID_ROWS)};
}

int32_t grid_next(struct grid_search *search)
{
    while (search->link == 0) {
        if (search->row == search->rows)
            return GRID_END;
        search->link =
            search->grid
                ->first[square_at(search->left + search->column, search->top + search->row)];
        if (++search->column == search->columns) {
            search->column = 0;
            search->row++;
        }
    }
    const struct grid_link *link = &search->grid->links[search->link];
    search->link = link->next;
    return link->item;
}
