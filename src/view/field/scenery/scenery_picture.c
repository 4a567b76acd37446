#include "view/field/scenery/scenery_picture.h"

#include "view/field/scenery/scenery_view.h"

void scenery_picture_draw(const struct painter *painter, const struct field *field)
{
    const struct field_level *level = field->level;
    const struct camera *camera = painter->camera;
    struct scenery_view view = {
        .painter = painter,
        .field = field,
        .theme = art_theme(painter->art, level->theme, painter->options->display),
        .origin = camera->origin,
        .zoom = camera->zoom,
        .tic = field_tic(field),
        .waterline = floor_div(level->water, camera->zoom),
        .horizon = clamp32(level->water, camera->zoom, level->level.height) / camera->zoom,
    };
    view.grid = patch_grid_make(field, camera, view.theme->enclosed);
    sky_draw(&view);
    for (int32_t i = 0; i < view.theme->ridge_count; i++)
        ridge_draw(&view, i);
    walls_draw(&view);
    props_draw(&view);
    if (field->home)
        homeland_draw(&view);
    ground_draw(&view);
    water_draw(&view);
    patch_grid_free(&view.grid);
}
