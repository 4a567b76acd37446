#include "view/cc2/pixels/surfaces.h"

#include "base/array.h"

/* In frames an image. */
enum { SWELL_PERIOD = 60, PULSE_PERIOD = 10 };

/* Neighbours differ in their image. */
static void paint_scattered(const struct spot *spot, const char *name)
{
    paint_spot(spot, (struct cell_sprite){name, .image = cell_scatter(spot->cell)});
}

void surface_floor(const struct spot *spot)
{
    paint_spot(spot, (struct cell_sprite){"cc2-floor", .image = spot->cell.x + spot->cell.y});
}

/* Every button is mounted on one, and so is not mistaken for an item. */
void surface_plate(const struct spot *spot)
{
    surface_floor(spot);
    paint_spot(spot, (struct cell_sprite){.name = "cc2-button-plate"});
}

void surface_letter(const struct spot *spot)
{
    static const char *const sheets[] = {"cc2-letters-1", "cc2-letters-2", "cc2-letters-3",
                                         "cc2-letters-4"};
    enum { SHEET_LETTERS = (CC2_LAST_LETTER - CC2_FIRST_ARROW_LETTER + 1) / COUNT_OF(sheets) };
    int32_t mark = spot->seen.tile.mark;
    paint_spot(spot, (struct cell_sprite){.name = "cc2-letter-plate"});
    if (mark < CC2_FIRST_ARROW_LETTER || mark > CC2_LAST_LETTER)
        return;
    int32_t letter = mark - CC2_FIRST_ARROW_LETTER;
    paint_spot(spot, (struct cell_sprite){sheets[letter / SHEET_LETTERS],
                                          .image = letter % SHEET_LETTERS});
}

void surface_wall(const struct spot *spot)
{
    direction_set open = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (spot_neighbour(spot, side) != CC2_WALL)
            open |= DIRECTION_BIT(side);
    paint_scattered(spot, "cc2-wall");
    paint_spot_sides(spot, open, (struct cell_sprite){.name = "cc2-wall-rim"});
    if (directions_have(open, DIRECTION_DOWN))
        paint_spot(spot, (struct cell_sprite){.name = "cc2-wall-face"});
}

void surface_water(const struct spot *spot)
{
    enum cc2_terrain above = spot_neighbour(spot, DIRECTION_UP);
    paint_spot(spot,
               (struct cell_sprite){"cc2-water", .image = animation_step(spot->view, SWELL_PERIOD) +
                                                          cell_scatter(spot->cell)});
    if (above != CC2_WATER && above != CC2_TURTLE)
        paint_spot(spot, (struct cell_sprite){.name = "cc2-bank"});
}

void surface_ice(const struct spot *spot)
{
    paint_scattered(spot, "cc2-ice");
}

void surface_dirt(const struct spot *spot)
{
    paint_scattered(spot, "cc2-dirt");
}

void surface_gravel(const struct spot *spot)
{
    paint_scattered(spot, "cc2-gravel");
}

/* A pulse runs the way that the arrows point. Moving them all would cost far more to send. */
void surface_force(const struct spot *spot)
{
    enum { PULSE_SPACING = 20 };
    enum direction arrow = cc2_tile_type(&spot->seen.tile)->arrow;
    struct point step = point_moved((struct point){0, 0}, arrow, 1);
    int32_t along = spot->cell.x * step.x + spot->cell.y * step.y;
    bool lit = (along - animation_step(spot->view, PULSE_PERIOD)) % PULSE_SPACING == 0;
    paint_spot(spot, (struct cell_sprite){"cc2-force", lit, .turn = turn_to_face(arrow)});
}
