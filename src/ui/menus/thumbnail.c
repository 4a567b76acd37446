#include "ui/menus/thumbnail.h"

#include "base/must.h"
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

int32_t thumbnail_paint(const struct thumbnail *thumbnail, const struct app *app,
                        struct cells *cells, struct box box)
{
    if (box_is_empty(box))
        return 0;
    struct sim *sim = must(sim_start(thumbnail->level));
    struct extent world = picture_extent(sim);
    struct extent view = {box.width, 2 * box.height};
    struct camera camera = camera_make(world, view, camera_fitting_zoom(world, view));
    struct canvas canvas = {0};
    struct picture_options options = {.display = cells->display};
    picture_draw(&(struct painter){&canvas, app->art, &camera, &options}, sim);
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
    sim_free(sim);
    return box.height;
}
