#include "ui/burrow/letters.h"

#include "view/burrow/burrow_picture.h"
#include "view/burrow/legend.h"

static void paint_letter(const struct camera *camera, struct cells *cells, struct box area,
                         struct point middle, char letter)
{
    struct point pixel = camera_to_canvas(camera, middle);
    struct point at = {area.left + pixel.x, area.top + floor_div(pixel.y, 2)};
    if (letter && box_contains(area, at) && box_contains(area, (struct point){at.x - 2, at.y}))
        cells_format(cells, (struct point){at.x - 2, at.y}, area.width - at.x + 2, PEN_CHOSEN,
                     " %c ", letter);
}

void letters_paint(const struct grid_controls *controls, struct cells *cells, struct box area)
{
    const struct burrow *burrow = controlled_burrow(controls);
    const struct camera *camera = &controls->play->camera;
    if (!cells->display.ascii && cells->display.colours != COLOURS_NONE)
        return;
    for (struct point cell = {0, 0}; cell.y < burrow->sim.level->height; cell.y++)
        for (cell.x = 0; cell.x < burrow->sim.level->width; cell.x++)
            paint_letter(camera, cells, area, grid_cell_middle(cell),
                         legend_of_tile(burrow_tile(burrow, cell)).letter);
    for (int32_t i = 0; i < burrow->state->mover_count; i++)
        paint_letter(camera, cells, area, burrow_mover_middle(burrow, &burrow->movers[i]),
                     legend_of_mover(&burrow->movers[i]).letter);
}
