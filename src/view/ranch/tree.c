#include "view/ranch/tree.h"

#include "base/table.h"
#include "screen/palette.h"
#include "view/mesh/raster.h"
#include "view/paint/noise.h"
#include "view/ranch/ranch_picture.h"

struct sway tree_sway(const struct field *field, const struct object *tree,
                      const struct point *cursor)
{
    enum { CROWN_HEIGHT = 28, CROWN_RADIUS = 19, TICS_A_STEP = 4, WIND_PERIOD = 200 };
    /* A gust crosses the field from the left. All trees go through the same few poses. */
    int32_t tic = wrapped(field_tic(field) - tree->at.x / 4, WIND_PERIOD);
    tic -= tic % TICS_A_STEP;
    struct sway sway = {.seconds = (float)tic / FIELD_TICS_PER_SECOND};
    if (cursor) {
        struct vector offset = {(float)(cursor->x - tree->at.x),
                                (float)(cursor->y - tree->at.y + CROWN_HEIGHT), 0};
        float touch = ease(2 - 2 * vector_length(offset) / CROWN_RADIUS);
        float rustle = 0.3f * wave((float)(field_tic(field) % 10) / 10);
        sway.brush = touch * (limit(-offset.x / 8, -0.7f, 0.7f) + rustle);
    }
    return sway;
}

TABLE_BEGIN(leaves);
static const uint8_t leaves[] = {
    [ROW(FRUIT_APPLE)] = CUBE(1, 3, 0), [ROW(FRUIT_BERRY)] = CUBE(2, 4, 2),
    [ROW(FRUIT_PLUM)] = CUBE(5, 3, 4),  [ROW(FRUIT_PEAR)] = CUBE(0, 2, 1),
    [ROW(FRUIT_MELON)] = CUBE(3, 4, 0),
};
TABLE_END(leaves, FRUIT_KIND_COUNT);

/* Steps for palette_shade: a few leaves are lighter, and as many darker. */
static int32_t leaf_shade(int32_t x, int32_t y)
{
    enum { LIGHTER, DARKER, CHANCES = 14 };
    int32_t fleck = noise_below(x, y, CHANCES);
    if (fleck == LIGHTER)
        return 1;
    return fleck == DARKER ? -1 : 0;
}

static uint8_t tree_colour(const void *context, enum mesh_surface surface, struct vector rest)
{
    const struct object *tree = context;
    int32_t row = (int32_t)floorf(rest.y);
    if (surface == SURFACE_BARK)
        return noise_below((int32_t)floorf(rest.x), row / 4, 4) ? CUBE(2, 1, 0) : CUBE(3, 2, 1);
    int32_t shade = leaf_shade((int32_t)floorf((rest.x + (float)row) / 2), row);
    return palette_shade(leaves[tree->tree.kind], shade);
}

/* At home a tree is a backdrop, for the herd that passes it and for the fruit that is counted on
 * it: soft, even, and far from that fruit's own colour. */
static uint8_t home_tree_colour(const void *context, enum mesh_surface surface, struct vector rest)
{
    TABLE_BEGIN(crowns);
    static const uint8_t crowns[] = {
        [ROW(FRUIT_APPLE)] = CUBE(2, 4, 1), [ROW(FRUIT_BERRY)] = CUBE(3, 4, 2),
        [ROW(FRUIT_PLUM)] = CUBE(5, 4, 5),  [ROW(FRUIT_PEAR)] = CUBE(1, 3, 2),
        [ROW(FRUIT_MELON)] = CUBE(4, 4, 1),
    };
    TABLE_END(crowns, FRUIT_KIND_COUNT);
    (void)rest;
    const struct object *tree = context;
    return surface == SURFACE_BARK ? CUBE(4, 3, 2) : crowns[tree->tree.kind];
}

/* Dark, so that the fruit and the herd stand out against it. */
static uint8_t plain_tree_colour(const void *context, enum mesh_surface surface, struct vector rest)
{
    (void)context;
    if (surface == SURFACE_BARK)
        return CUBE(3, 2, 0);
    return noise_below((int32_t)floorf(rest.x), (int32_t)floorf(rest.y), 6) ? CUBE(0, 2, 0)
                                                                            : CUBE(0, 5, 0);
}

void tree_draw(const struct painter *painter, const struct field *field, const struct object *tree)
{
    static const struct {
        enum tree_bone bone;
        struct vector at;
    } fruit[] = {
        {TREE_LEFT_BOUGH, {-9, 23, 0}}, {TREE_RIGHT_BOUGH, {8, 22, 0}}, {TREE_TOP, {0, 31, 0}}};
    if (!mesh_is_in_sight(painter, tree->at))
        return;
    const struct picture_options *options = painter->options;
    int32_t zoom = painter->camera->zoom;
    struct stance stance;
    tree_stance(tree_sway(field, tree, options->has_cursor ? &options->cursor : NULL),
                1 / (float)zoom, &stance);
    struct raster_style style = {
        .colour = painter_is_plain(painter) ? plain_tree_colour : tree_colour,
        .context = tree,
        .look = 1 + (uint64_t)tree->tree.kind,
        .crease = zoom <= 2 ? 3 / (float)zoom : 0,
        .outline = zoom == 1,
        .unlit = painter_is_plain(painter),
    };
    if (field->home && !style.unlit)
        style = (struct raster_style){
            .colour = home_tree_colour, .context = tree, .look = style.look + FRUIT_KIND_COUNT};
    struct point origin = camera_feet_to_canvas(painter->camera, tree->at);
    origin.y++;
    raster_draw(painter->canvas, origin, art_skin(painter->art, SKIN_TREE), &stance, &style);
    if (field->home)
        return;
    /* Smaller than fallen fruit, which is the only kind that can be picked up. */
    struct sprite_style unripe = {.zoom = zoom + 1, .plain = style.unlit};
    for (size_t i = 0; i < COUNT_OF(fruit); i++) {
        struct vector at = transform_point(&stance.bones[fruit[i].bone], fruit[i].at);
        sprite_draw(painter->canvas, art_sprite(painter->art, fruit_names[tree->tree.kind]),
                    raster_project(origin, at), unripe);
    }
}
