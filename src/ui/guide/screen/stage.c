#include "ui/guide/screen/stage.h"

#include "view/picture.h"

/* The usual level of a demo is this wide for its height. */
enum { USUAL_WIDTH = 7, USUAL_HEIGHT = 3 };

enum { TOP_MARGIN = 5 };

static int32_t fitting_zoom(const struct sim *sim, struct extent room)
{
    struct extent shown = picture_extent(sim);
    if (!sim->world->tiled)
        shown.height = min32(shown.height, shown.width * USUAL_HEIGHT / USUAL_WIDTH);
    return camera_default_zoom(shown, (struct extent){room.width, 2 * room.height});
}

/* With nobody left to watch, it stays where it was. */
static void follow_protagonist(struct guide_stage *stage, const struct sim *sim)
{
    const struct entity *actor = sim->world->protagonist(sim);
    if (actor) {
        struct box body = sim->world->body(sim, actor);
        int32_t unit = picture_extent(sim).width / sim->level->width;
        int32_t above = TOP_MARGIN + (stage->style.headroom ? stage->style.headroom(actor) : 0);
        stage->focus =
            (struct point){box_middle(body).x * unit + unit / 2,
                           body.top * unit - above + camera_seen(&stage->camera).height / 2};
    }
    camera_centre_on(&stage->camera, stage->focus);
}

struct extent guide_stage_fit(struct guide_stage *stage, const struct sim *sim, struct extent room)
{
    struct extent world = picture_extent(sim);
    int32_t zoom = fitting_zoom(sim, room);
    stage->in_glyphs =
        picture_glyph_zoom(sim) && (stage->style.prefers_glyphs || zoom > FURTHEST_CLEAR_ZOOM);
    if (stage->in_glyphs)
        zoom = picture_glyph_zoom(sim);
    struct extent size = {clamp32(world.width / zoom, 1, max32(1, room.width)),
                          clamp32(world.height / zoom / 2, 1, max32(1, room.height))};
    stage->camera = camera_make(world, (struct extent){size.width, 2 * size.height}, zoom);
    follow_protagonist(stage, sim);
    return size;
}

void guide_stage_paint(struct guide_stage *stage, const struct sim *sim, struct cells *cells,
                       struct point corner)
{
    struct camera *camera = &stage->camera;
    struct box area = {corner.x, corner.y, camera->view.width, camera->view.height / 2};
    if (stage->in_glyphs) {
        picture_paint_glyphs(cells, area, sim, camera, false);
        return;
    }
    struct picture_options options = {.display = cells->display};
    struct painter painter = {&stage->canvas, stage->art, camera, &options};
    (stage->style.draw ? stage->style.draw : picture_draw)(&painter, sim);
    cells_picture(cells, corner, &stage->canvas);
    if (stage->style.annotate)
        stage->style.annotate(cells, area, camera, sim);
}
