#include "ui/debugger/picture/zoom.h"

#include "view/picture.h"

/* A large picture shows more of the world, down to this many pixels across, before it enlarges. */
enum { USUAL_SPAN = 28 };

/* What lies on the ground is framed as if it were this tall, so that passers-by show too. */
enum { LOWEST_BODY = 12 };

static int32_t unit_of(const struct sim *sim)
{
    return picture_extent(sim).width / sim->level->width;
}

struct zoom zoom_make(const struct sim *sim, struct extent size, int32_t zoom_level,
                      struct point centre)
{
    int32_t times = max32(1, 1 + zoom_level);
    struct extent view = {ceiling_div(size.width, times), ceiling_div(size.height, times)};
    int32_t reduction =
        zoom_level == GLYPH_ZOOM_LEVEL ? picture_glyph_zoom(sim) : max32(1, 1 - zoom_level);
    struct zoom zoom = {camera_make(picture_extent(sim), view, reduction), times, unit_of(sim)};
    camera_centre_on(&zoom.camera, centre);
    return zoom;
}

struct box zoom_surroundings(const struct sim *sim, struct box body)
{
    if (sim->world->tiled)
        return box_grown(body, 1, 1);
    int32_t height = max32(body.height, LOWEST_BODY);
    return (struct box){body.left - 4, body.top + body.height - height - 1, body.width + 8,
                        height + 6};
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

int32_t zoom_fitting_level(const struct sim *sim, struct extent size, struct box units)
{
    if (picture_glyph_zoom(sim))
        return level_with_glyphs(sim, size);
    bool tiled = sim->world->tiled;
    struct extent needed = {unit_of(sim) * units.width, unit_of(sim) * units.height};
    int32_t times = min32(size.width / needed.width, size.height / needed.height);
    if (times == 0)
        return tiled ? 1 - camera_default_zoom(needed, size) : 0;
    return min32(times, max32(2, min32(size.width, size.height) / USUAL_SPAN)) - 1;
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
