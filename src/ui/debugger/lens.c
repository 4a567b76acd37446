#include "ui/debugger/lens.h"

#include "view/picture.h"

/* World pixels, or cells, that should show round a body; and that any picture should span. */
enum { PIXELS_BESIDE = 9, PIXELS_ABOVE = 6, CELLS_AROUND = 3, USUAL_SPAN = 28 };

static int32_t unit_of(const struct sim *sim)
{
    return picture_extent(sim).width / sim->level->width;
}

struct lens lens_make(const struct sim *sim, struct extent size, int32_t power, struct point centre)
{
    int32_t times = max32(1, 1 + power);
    struct extent view = {(size.width + times - 1) / times, (size.height + times - 1) / times};
    struct lens lens = {camera_make(picture_extent(sim), view, max32(1, 1 - power)), times,
                        unit_of(sim)};
    camera_centre_on(&lens.camera, centre);
    return lens;
}

int32_t lens_fitting_power(const struct sim *sim, struct extent size, struct box body)
{
    bool tiled = sim->world->tiled;
    struct extent needed = {unit_of(sim) * (body.width + (tiled ? CELLS_AROUND : PIXELS_BESIDE)),
                            unit_of(sim) * (body.height + (tiled ? CELLS_AROUND : PIXELS_ABOVE))};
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
