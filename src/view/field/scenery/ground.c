/* Solid scenery, and the walls behind it. Light comes from the upper left. */
#include "screen/palette.h"
#include "view/field/scenery/scenery_view.h"
#include "view/paint/noise.h"

/* Sizes in canvas pixels, for each zoom. */
struct proportions {
    int32_t lip;     /* rows of grass or snow, before the fringe */
    int32_t fringe;  /* the most that hangs below those */
    int32_t topsoil; /* from the air to the bedrock, at the least */
    int32_t swell;   /* and how much more it may be */
    int32_t tuft_gap;
};

static const struct proportions *proportions_at(int32_t zoom)
{
    static const struct proportions table[] = {
        {3, 2, 11, 6, 9}, {2, 1, 7, 4, 7}, {1, 1, 5, 3, 6}, {1, 1, 4, 3, 6}, {1, 0, 2, 1, 6}};
    return &table[min32(zoom, ZOOM_FURTHEST + 1) - 1];
}

static int32_t lip_rows(const struct scenery_view *view, int32_t x)
{
    const struct proportions *sizes = proportions_at(view->zoom);
    if (painter_is_plain(view->painter))
        return 1;
    return sizes->lip + noise_below(floor_div(x, 2), 1, sizes->fringe + 1);
}

/* How far into the bedrock a patch of earth is, in half pixels; negative in the topsoil. */
static int32_t into_bedrock(const struct scenery_view *view, const struct scenery_patch *patch,
                            struct point at)
{
    const struct proportions *sizes = proportions_at(view->zoom);
    int32_t least = 2 * sizes->topsoil;
    if (patch->depth < least - 2 || patch->depth > least + 2 * sizes->swell + 2)
        return patch->depth - least;
    float swell = noise_wave(at.x + at.y / 2, sizes->topsoil, 2) * (float)(2 * sizes->swell - 3);
    return patch->depth - least - (int32_t)swell;
}

static enum shade texture_shade(const struct material_look *look, int32_t zoom, struct point at)
{
    const struct drawing *tile = sprite_drawing(look->texture, zoom);
    int32_t width = tile->width * tile->images;
    uint8_t grey = tile->inks[wrapped(at.y, tile->height) * width + wrapped(at.x, width)].full;
    return (enum shade)clamp32(grey - GREY(0), SHADE_DARKEST, SHADE_LIGHTEST);
}

/* A crater shows the far side of its hole, but a plank or a wall that is gone leaves nothing. */
static uint8_t wall_look(const struct scenery_view *view, const struct scenery_patch *patch,
                         int32_t x)
{
    bool ground = patch->original == MATERIAL_EARTH || patch->original == MATERIAL_SAND;
    if (patch->backdrop == MATERIAL_NONE && ground && patch->depth > 2 * lip_rows(view, x))
        return patch->original;
    return patch->backdrop;
}

static uint8_t wall_colour(const struct scenery_view *view, const struct scenery_patch *patch,
                           uint8_t wall, struct point at)
{
    const struct material_look *look = theme_look(view->theme, wall);
    bool shadowed = patch_is_solid(patch - view->grid.places.width) || patch_is_solid(patch - 1);
    bool dark = shadowed || texture_shade(look, view->zoom, at) < SHADE_MIDDLE;
    return look->shades[dark ? SHADE_BEHIND_DARK : SHADE_BEHIND_LIGHT];
}

void walls_draw(const struct scenery_view *view)
{
    struct box seen = scenery_view_seen(view);
    uint8_t *pixel = view->painter->canvas->pixels;
    for (int32_t y = seen.top; y < seen.top + seen.height; y++) {
        const struct scenery_patch *patch = patch_grid_at(&view->grid, seen.left, y);
        for (int32_t x = seen.left; x < seen.left + seen.width; x++, patch++, pixel++) {
            uint8_t wall = patch_is_solid(patch) ? MATERIAL_NONE : wall_look(view, patch, x);
            if (wall != MATERIAL_NONE)
                *pixel = wall_colour(view, patch, wall, (struct point){x, y});
        }
    }
}

/* Grass, snow or moss lies on the earth where it was open to the sky. */
static bool find_lip(const struct scenery_view *view, const struct scenery_patch *patch, int32_t x,
                     enum lip_part *part)
{
    if (patch->look != MATERIAL_EARTH || patch->cover > PATCH_GRID_MARGIN / 2)
        return false;
    int32_t rows = lip_rows(view, x);
    if (patch->cover == 0)
        *part = LIP_TOP;
    else if (patch->cover == rows)
        *part = LIP_SHADOW;
    else
        *part = patch->cover == rows - 1 ? LIP_FRINGE : LIP_MIDDLE;
    return patch->cover <= rows;
}

static bool patch_is_enclosure(const struct scenery_patch *patch)
{
    return patch->backdrop == LOOK_BEDROCK;
}

/* A fresh cut is pale all round. Other edges are lit or shaded; SHADE_MIDDLE means no edge. */
static enum shade edge_shade(const struct scenery_patch *patch, int32_t row)
{
    const struct scenery_patch *above = patch - row;
    const struct scenery_patch *below = patch + row;
    /* A cavern has no outer face: it sinks into the rock round it. */
    if (patch_is_enclosure(above) || patch_is_enclosure(patch - 1) || patch_is_enclosure(patch + 1))
        return SHADE_DARKEST;
    if (!patch_is_solid(above) || patch_is_dug(patch - 1) || patch_is_dug(patch + 1))
        return SHADE_LIGHTEST;
    if (patch_is_dug(below))
        return SHADE_LIGHT;
    /* What is set in the earth stands out from it, and the earth round it is in shadow. */
    bool earth = patch->look == MATERIAL_EARTH;
    if (above->look != patch->look)
        return earth ? SHADE_DARKEST : SHADE_LIGHTEST;
    if (below->look != patch->look)
        return SHADE_DARKEST;
    if (patch[-1].look != patch->look)
        return earth && patch_is_solid(patch - 1) ? SHADE_DARKEST : SHADE_LIGHT;
    if (patch[1].look != patch->look)
        return earth ? SHADE_DARKEST : SHADE_DARK;
    return SHADE_MIDDLE;
}

static bool is_steel(const struct scenery_patch *patch)
{
    return patch->look == MATERIAL_STEEL;
}

/* Steel too thin for a whole plate is a girder, with one line of rivets: just inside its first
 * edge, or on that edge if there is no inside. `across` is the step from one patch to the next. */
static bool is_rivet_line(const struct scenery_patch *patch, int32_t across)
{
    enum { THICKEST_GIRDER = 6 };
    if (!is_steel(patch - across))
        return !is_steel(patch + 2 * across);
    return !is_steel(patch - 2 * across) && !is_steel(patch + (THICKEST_GIRDER - 1) * across);
}

static enum shade steel_shade(const struct scenery_view *view, const struct scenery_patch *patch,
                              struct point at)
{
    enum { RIVET_GAP = 4 };
    int32_t row = view->grid.places.width;
    bool top = !is_steel(patch - row);
    bool left = !is_steel(patch - 1);
    if ((!top && !is_steel(patch + row)) || (!left && !is_steel(patch + 1)))
        return SHADE_DARKEST;
    bool in_beam = is_rivet_line(patch, row);
    if (in_beam || is_rivet_line(patch, 1))
        return wrapped(in_beam ? at.x : at.y, RIVET_GAP) == 1 ? SHADE_LIGHTEST : SHADE_MIDDLE;
    if (top || left)
        return SHADE_DARK;
    return texture_shade(theme_look(view->theme, MATERIAL_STEEL), view->zoom, at);
}

static uint8_t solid_colour(const struct scenery_view *view, const struct scenery_patch *patch,
                            struct point at)
{
    enum lip_part part;
    if (patch->look == MATERIAL_IMAGE && !painter_is_plain(view->painter))
        return colour_unreserved(patch->colour);
    if (find_lip(view, patch, at.x, &part))
        return view->theme->lip[part];
    const struct material_look *look = theme_look(view->theme, patch->look);
    if (is_steel(patch))
        return look->shades[steel_shade(view, patch, at)];
    enum shade shade = edge_shade(patch, view->grid.places.width);
    if (shade != SHADE_MIDDLE)
        return look->shades[shade];
    int32_t into = patch->look == MATERIAL_EARTH ? into_bedrock(view, patch, at) : -1;
    if (into >= 0)
        look = theme_look(view->theme, LOOK_BEDROCK);
    bool seam = into >= 0 && into < 2 && !painter_is_plain(view->painter);
    return look->shades[seam ? SHADE_DARKEST : texture_shade(look, view->zoom, at)];
}

/* It is pale, like all else that is not solid. The plain picture has only a dotted skyline. */
static void draw_distant(const struct scenery_view *view, const struct scenery_patch *patch,
                         struct point at, uint8_t *pixel)
{
    uint8_t colour = solid_colour(view, patch, at);
    if (!painter_is_plain(view->painter))
        *pixel = colour_veiled(colour, scenery_view_veil(view));
    else if (!patch_is_solid(patch - view->grid.places.width) && wrapped(at.x, 2) == 0)
        *pixel = colour;
}

static bool is_turf(const struct scenery_patch *patch)
{
    return patch->look == MATERIAL_EARTH && patch->cover == 0;
}

static void draw_tufts(const struct scenery_view *view)
{
    enum { OVERHANG = 5 };
    struct box seen = scenery_view_seen(view);
    int32_t gap = proportions_at(view->zoom)->tuft_gap;
    int32_t bottom = min32(seen.top + seen.height + OVERHANG, view->waterline);
    for (int32_t x = seen.left - OVERHANG; x < seen.left + seen.width + OVERHANG; x++) {
        if (wrapped(x, gap) != noise_below(floor_div(x, gap), 3, gap))
            continue;
        for (int32_t y = seen.top; y < bottom; y++)
            if (is_turf(patch_grid_at(&view->grid, x, y)))
                scenery_view_sprite(view, view->theme->scatter[SCATTER_TUFTS],
                                    (struct point){x, y - 1},
                                    (struct sprite_style){.image = noise_below(x, y, 1000)});
    }
}

/* Stairs are pale with a shadow beneath, so that they show against both sky and rock. */
void ground_draw(const struct scenery_view *view)
{
    draw_tufts(view);
    struct box seen = scenery_view_seen(view);
    uint8_t *pixel = view->painter->canvas->pixels;
    for (int32_t y = seen.top; y < seen.top + seen.height; y++) {
        const struct scenery_patch *patch = patch_grid_at(&view->grid, seen.left, y);
        for (int32_t x = seen.left; x < seen.left + seen.width; x++, patch++, pixel++)
            if (patch_is_solid(patch) && patch->is_distant)
                draw_distant(view, patch, (struct point){x, y}, pixel);
            else if (patch_is_solid(patch))
                *pixel = solid_colour(view, patch, (struct point){x, y});
            else if (patch[-view->grid.places.width].look == LOOK_STAIRS)
                *pixel = view->theme->looks[LOOK_STAIRS].shades[SHADE_BEHIND_DARK];
    }
}
