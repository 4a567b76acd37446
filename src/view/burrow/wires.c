/* Wires: dotted while dead, and solid, with sparks running to the target, while live. */
#include "view/burrow/burrow_view.h"

enum {
    COLOUR_DEAD = CUBE(4, 2, 1),
    COLOUR_LIVE = CUBE(5, 4, 0),
    COLOUR_SPARK = CUBE(5, 5, 5),
    SPARK_SPACING = 5,
    SPARK_PERIOD = 3,
};

/* `from` and `to` are canvas pixels in one row or column. Only the part in view is walked. */
static void draw_run(const struct grid_view *view, struct point from, struct point to, bool live)
{
    struct canvas *canvas = view->painter->canvas;
    struct box run = {min32(from.x, to.x), min32(from.y, to.y), abs32(to.x - from.x) + 1,
                      abs32(to.y - from.y) + 1};
    run = box_overlap(run, canvas_bounds(canvas));
    for (int32_t y = run.top; y < run.top + run.height; y++) {
        for (int32_t x = run.left; x < run.left + run.width; x++) {
            int32_t along = taxi_distance(from, (struct point){x, y});
            bool spark = (along - animation_step(view, SPARK_PERIOD)) % SPARK_SPACING == 0;
            if (live)
                canvas_put(canvas, x, y, spark ? COLOUR_SPARK : COLOUR_LIVE);
            else if (along % 2 == 0)
                canvas_put(canvas, x, y, COLOUR_DEAD);
        }
    }
}

void burrow_wires_draw(const struct grid_view *view)
{
    const struct burrow_level *level = burrow_of(view->sim)->level;
    for (size_t i = 0; i < level->wire_count; i++) {
        const struct wire *wire = &level->wires[i];
        bool live = burrow_cell(burrow_of(view->sim), wire->source)->live;
        struct point from = camera_to_canvas(view->painter->camera, grid_cell_middle(wire->source));
        struct point to = camera_to_canvas(view->painter->camera, grid_cell_middle(wire->target));
        draw_run(view, from, (struct point){to.x, from.y}, live);
        draw_run(view, (struct point){to.x, from.y}, to, live);
    }
}
