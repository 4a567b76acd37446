#include "ui/debugger/lens.h"

#include "view/picture.h"

/* A large picture shows more of the world, down to this many pixels across, before it enlarges. */
enum { USUAL_SPAN = 28 };

/* What lies on the ground is framed as if it were this tall, so that passers-by show too. */
enum { LOWEST_BODY = 12 };

static int32_t unit_of(const struct sim *sim)
{
    return picture_extent(sim).width / sim->level->width;
}

struct lens lens_make(const struct sim *sim, struct extent size, int32_t power, struct point centre)
{
    int32_t times = max32(1, 1 + power);
    struct extent view = {ceiling_div(size.width, times), ceiling_div(size.height, times)};
    struct lens lens = {camera_make(picture_extent(sim), view, max32(1, 1 - power)), times,
                        unit_of(sim)};
    camera_centre_on(&lens.camera, centre);
    return lens;
}

struct box lens_surroundings(const struct sim *sim, struct box body)
{
    if (sim->world->tiled)
        return box_grown(body, 1, 1);
    int32_t height = max32(body.height, LOWEST_BODY);
    return (struct box){body.left - 4, body.top + body.height - height - 1, body.width + 8,
                        height + 6};
}

int32_t lens_fitting_power(const struct sim *sim, struct extent size, struct box units)
{
    bool tiled = sim->world->tiled;
    struct extent needed = {unit_of(sim) * units.width, unit_of(sim) * units.height};
    int32_t times = min32(size.width / needed.width, size.height / needed.height);
    if (times == 0)
        return tiled ? 1 - camera_default_zoom(needed, size) : 0;
    return min32(times, max32(2, min32(size.width, size.height) / USUAL_SPAN)) - 1;
}

struct point lens_middle_of(const struct sim *sim, struct box units)
{
    int32_t unit = unit_of(sim);
    return (struct point){unit * units.left + unit * units.width / 2,
                          unit * units.top + unit * units.height / 2};
}

struct box lens_box(const struct lens *lens, struct box units)
{
    int32_t unit = lens->unit;
    int32_t times = lens->magnification;
    struct box box =
        camera_box_to_canvas(&lens->camera, (struct box){unit * units.left, unit * units.top,
                                                         unit * units.width, unit * units.height});
    return (struct box){times * box.left, times * box.top, times * box.width, times * box.height};
}

struct point lens_point(const struct lens *lens, struct point point, int32_t parts)
{
    int32_t times = lens->magnification;
    int32_t divisor = parts * lens->camera.zoom;
    return (struct point){floor_div(times * point.x, divisor) - times * lens->camera.origin.x,
                          floor_div(times * point.y, divisor) - times * lens->camera.origin.y};
}

struct point lens_unit_at(const struct lens *lens, struct point pixel)
{
    struct point world =
        camera_to_world(&lens->camera, (struct point){pixel.x / lens->magnification,
                                                      pixel.y / lens->magnification});
    return (struct point){floor_div(world.x, lens->unit), floor_div(world.y, lens->unit)};
}
