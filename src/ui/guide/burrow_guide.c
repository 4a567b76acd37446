#include "ui/guide/burrow_guide.h"

#include "view/burrow/legend.h"
#include "view/grid/grid_geometry.h"

/* As in play, a terminal that cannot draw the cells gets their letters. */
static void paint_letters(struct cells *cells, struct box area, const struct camera *camera,
                          const struct sim *sim)
{
    if (!cells->display.ascii && cells->display.colours != COLOURS_NONE)
        return;
    for (struct point cell = {0, 0}; cell.y < sim->level->height; cell.y++)
        for (cell.x = 0; cell.x < sim->level->width; cell.x++) {
            char letter = legend_at(burrow_of(sim), cell).letter;
            struct point pixel = camera_to_canvas(camera, grid_cell_middle(cell));
            struct point at = {area.left + pixel.x - 2, area.top + floor_div(pixel.y, 2)};
            if (letter && box_contains(area, at))
                cells_format(cells, at, area.left + area.width - at.x, PEN_CHOSEN, " %c ", letter);
        }
}

struct guide_book burrow_guide_book(struct problems *problems)
{
    struct guide_book book = {0};
    guide_book_read(&book, "guide/burrow-", problems);
    return book;
}

void burrow_guide_open(struct app *app, const char *topic)
{
    struct problems problems = {0};
    guide_open(app, burrow_guide_book(&problems), (struct guide_style){.annotate = paint_letters},
               topic);
    problems_clear(&problems);
}
