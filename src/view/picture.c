#include "view/picture.h"

#include <assert.h>

#include "view/burrow/burrow_picture.h"
#include "view/cc2/pixels/cc2_picture.h"
#include "view/field/field_picture.h"

static const struct world_picture *const pictures[] = {&field_picture, &burrow_picture,
                                                       &cc2_picture, NULL};

static const struct world_picture *picture_of(const struct sim *sim)
{
    const struct world_picture *const *picture = pictures;
    while (*picture && (*picture)->world != sim->world)
        picture++;
    assert(*picture);
    return *picture;
}

struct extent picture_extent(const struct sim *sim)
{
    int32_t unit = picture_of(sim)->unit_pixels;
    return (struct extent){sim->level->width * unit, sim->level->height * unit};
}

struct box picture_in_view(const struct sim *sim)
{
    const struct world_picture *picture = picture_of(sim);
    struct extent whole = picture_extent(sim);
    return picture->in_view ? picture->in_view(sim) : (struct box){0, 0, whole.width, whole.height};
}

void picture_draw(const struct painter *painter, const struct sim *sim)
{
    canvas_resize(painter->canvas, painter->camera->view.width, painter->camera->view.height);
    picture_of(sim)->draw(painter, sim);
}

int32_t picture_glyph_zoom(const struct sim *sim)
{
    return picture_of(sim)->glyph_zoom;
}

void picture_paint_glyphs(struct cells *cells, struct box area, const struct sim *sim,
                          const struct camera *camera, bool shows_secrets)
{
    picture_of(sim)->paint_glyphs(cells, area, sim,
                                  (struct point){camera->origin.x, floor_div(camera->origin.y, 2)},
                                  shows_secrets);
}

void picture_report_skeleton(const struct art *art, const struct sim *sim,
                             const struct entity *entity, const struct skeleton_sink *sink)
{
    const struct world_picture *picture = picture_of(sim);
    if (picture->report_skeleton)
        picture->report_skeleton(art, sim, entity, sink);
}
