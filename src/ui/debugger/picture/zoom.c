#include "ui/debugger/picture/zoom.h"

#include "view/picture.h"

/* How far round a body is worth seeing, in pixels and in cells. */
enum { SURROUNDING_PIXELS = 16, SURROUNDING_CELLS = 2 };

static int32_t unit_of(const struct sim *sim)
{
    return picture_extent(sim).width / sim->level->width;
}

bool zoom_is_in_glyphs(const struct sim *sim, int32_t zoom_level)
{
    return zoom_level == GLYPH_ZOOM_LEVEL && picture_glyph_zoom(sim);
}

struct zoom zoom_make(const struct sim *sim, struct extent size, int32_t zoom_level,
                      struct point centre)
{
    int32_t times = max32(1, 1 + zoom_level);
    struct extent view = {ceiling_div(size.width, times), ceiling_div(size.height, times)};
    int32_t reduction =
        zoom_is_in_glyphs(sim, zoom_level) ? picture_glyph_zoom(sim) : max32(1, 1 - zoom_level);
    struct zoom zoom = {camera_make(picture_extent(sim), view, reduction), times, unit_of(sim)};
    camera_centre_on(&zoom.camera, centre);
    return zoom;
}

struct box zoom_surroundings(const struct sim *sim, struct box body)
{
    int32_t margin = sim->world->tiled ? SURROUNDING_CELLS : SURROUNDING_PIXELS;
    return box_grown(body, margin, margin);
}

/* Pixels only where there is room for a fair number of cells to be clear. */
static int32_t level_with_glyphs(const struct sim *sim, struct extent size)
{
    enum { FAIR_CELLS = 8 };
    int32_t span = FAIR_CELLS * unit_of(sim);
    int32_t zoom = camera_fitting_zoom((struct extent){span, span}, size);
    return zoom <= FURTHEST_CLEAR_ZOOM ? 1 - zoom : GLYPH_ZOOM_LEVEL;
}

int32_t zoom_whole_level(const struct sim *sim, struct extent size)
{
    if (picture_glyph_zoom(sim))
        return GLYPH_ZOOM_LEVEL;
    return 1 - camera_default_zoom(picture_extent(sim), size);
}

int32_t zoom_holding_level(const struct sim *sim, struct extent size, struct box units)
{
    struct extent needed = {unit_of(sim) * units.width, unit_of(sim) * units.height};
    int32_t times = min32(size.width / needed.width, size.height / needed.height);
    if (times > 0)
        return min32(times, 2) - 1;
    int32_t reduction = camera_fitting_zoom(needed, size);
    if (picture_glyph_zoom(sim) && reduction > FURTHEST_CLEAR_ZOOM)
        return GLYPH_ZOOM_LEVEL;
    return 1 - (sim->world->tiled ? min32(reduction, ZOOM_FURTHEST) : reduction);
}

int32_t zoom_fitting_level(const struct sim *sim, struct extent size, struct box units)
{
    if (picture_glyph_zoom(sim))
        return level_with_glyphs(sim, size);
    /* Probes in pixels are lost if the picture is reduced, which is only worth it for a body that
     * would leave no room for anything else. */
    bool is_bulky = 3 * (units.width - 2 * SURROUNDING_PIXELS) > 2 * size.width;
    int32_t least = is_bulky ? -1 : 0;
    return max32(zoom_holding_level(sim, size, units),
                 sim->world->tiled ? LEAST_ZOOM_LEVEL : least);
}

struct point zoom_middle_of(const struct sim *sim, struct box units)
{
    int32_t unit = unit_of(sim);
    return (struct point){unit * units.left + unit * units.width / 2,
                          unit * units.top + unit * units.height / 2};
}

struct box zoom_box(const struct zoom *zoom, struct box units)
{
    int32_t unit = zoom->unit;
    int32_t times = zoom->magnification;
    struct box box =
        camera_box_to_canvas(&zoom->camera, (struct box){unit * units.left, unit * units.top,
                                                         unit * units.width, unit * units.height});
    return (struct box){times * box.left, times * box.top, times * box.width, times * box.height};
}

struct point zoom_place(const struct zoom *zoom, struct point unit)
{
    return box_middle(zoom_box(zoom, box_around(unit, 0, 0)));
}

struct point zoom_point(const struct zoom *zoom, struct point point, int32_t parts)
{
    int32_t times = zoom->magnification;
    int32_t divisor = parts * zoom->camera.zoom;
    return (struct point){floor_div(times * point.x, divisor) - times * zoom->camera.origin.x,
                          floor_div(times * point.y, divisor) - times * zoom->camera.origin.y};
}

struct point zoom_unit_at(const struct zoom *zoom, struct point pixel)
{
    struct point world =
        camera_to_world(&zoom->camera, (struct point){pixel.x / zoom->magnification,
                                                      pixel.y / zoom->magnification});
    return (struct point){floor_div(world.x, zoom->unit), floor_div(world.y, zoom->unit)};
}
