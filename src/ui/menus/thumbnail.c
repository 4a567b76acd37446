#include "ui/menus/thumbnail.h"

#include "base/must.h"
#include "ui/widgets/panel.h"
#include "view/picture.h"

void thumbnail_load(struct thumbnail *thumbnail, const struct campaign *campaign, int32_t index)
{
    const char *name = campaign->levels[index].name;
    if (thumbnail->name == name)
        return;
    thumbnail_close(thumbnail);
    thumbnail->name = name;
    thumbnail->level = campaign_load(campaign, index, &thumbnail->problems);
}

void thumbnail_close(struct thumbnail *thumbnail)
{
    level_free(thumbnail->level);
    problems_clear(&thumbnail->problems);
    *thumbnail = (struct thumbnail){0};
}

static struct camera camera_on_part(struct extent world, struct box part, struct extent room)
{
    int32_t zoom = camera_fitting_zoom((struct extent){part.width, part.height}, room);
    struct extent view = {max32(1, part.width / zoom), max32(2, part.height / zoom / 2 * 2)};
    return (struct camera){zoom, world, view, .origin = {part.left / zoom, part.top / zoom}};
}

/* As much of the middle of the part as there is room for. */
static void paint_glyphs(const struct sim *sim, struct cells *cells, struct box box,
                         struct box part)
{
    int32_t zoom = picture_glyph_zoom(sim);
    struct box area = box_centred(box, part.width / zoom, part.height / zoom / 2);
    struct point middle = box_middle(part);
    struct camera camera = {
        zoom, .origin = {middle.x / zoom - area.width / 2, middle.y / zoom - area.height}};
    picture_paint_glyphs(cells, area, sim, &camera, false);
}

static void paint_pixels(const struct sim *sim, const struct art *art, struct cells *cells,
                         struct box box, const struct camera *camera)
{
    struct canvas canvas = {0};
    struct picture_options options = {.display = cells->display};
    picture_draw(&(struct painter){&canvas, art, camera, &options}, sim);
    struct box place = box_centred(box, canvas.width, canvas.height / 2);
    cells_picture(cells, (struct point){place.left, place.top}, &canvas);
    canvas_free(&canvas);
}

int32_t thumbnail_paint(const struct thumbnail *thumbnail, const struct app *app,
                        struct cells *cells, struct box box, bool is_won)
{
    if (box_is_empty(box))
        return 0;
    struct sim *sim = must(sim_start(thumbnail->level));
    struct extent world = picture_extent(sim);
    struct extent view = {box.width, 2 * box.height};
    struct box part = picture_in_view(sim);
    bool whole = is_won || (part.width == world.width && part.height == world.height);
    struct camera camera = whole ? camera_make(world, view, camera_fitting_zoom(world, view))
                                 : camera_on_part(world, part, view);
    bool is_clear = camera.zoom <= FURTHEST_CLEAR_ZOOM && !display_is_plain(cells->display);
    if (picture_glyph_zoom(sim) && !is_clear && !is_won)
        paint_glyphs(sim, cells, box, part);
    else
        paint_pixels(sim, app->art, cells, box, &camera);
    sim_free(sim);
    return box.height;
}
