/* A level's decorations. The built-in ones are veiled, so as not to look solid. The plain picture
 * has no colours for that, and leaves them out. */
#include "screen/palette.h"
#include "view/field/scenery/scenery_view.h"
#include "view/paint/artwork_picture.h"
#include "worlds/field/ranch/paddock.h"

/* A prop goes with the ground that it stood on, or hung from. */
static bool has_lost_support(const struct field *field, struct point at)
{
    const struct field_level *level = field->level;
    struct box bounds = level_bounds(&level->level);
    for (int32_t side = 1; side >= -1; side -= 2) {
        struct point hold = {at.x, at.y + side};
        if (box_contains(bounds, hold) &&
            level->landscape.materials[hold.y * bounds.width + hold.x] != MATERIAL_NONE)
            return !scenery_solid(&field->scenery, hold.x, hold.y);
    }
    return false;
}

static enum veil veil_before(uint8_t behind)
{
    enum { DAYLIGHT = 128 };
    return palette_brightness(behind) >= DAYLIGHT ? VEIL_HAZE : VEIL_DARK;
}

enum veil scenery_view_veil(const struct scenery_view *view)
{
    return veil_before(view->theme->bands[view->theme->band_count - 1]);
}

/* A prop takes on the light of what it stands before: a wall, or else the sky. */
static enum veil veil_over(const struct scenery_view *view, struct point at)
{
    const struct field_level *level = view->field->level;
    if (level->landscape.backdrop && box_contains(level_bounds(&level->level), at)) {
        uint8_t wall = level->landscape.backdrop[at.y * level->level.width + at.x];
        if (wall != MATERIAL_NONE)
            return veil_before(theme_look(view->theme, wall)->shades[SHADE_BEHIND_LIGHT]);
    }
    return scenery_view_veil(view);
}

/* At home, what stands on land that is owned has its colours back. */
static enum veil veil_of(const struct scenery_view *view, const struct prop *prop)
{
    enum veil veil = veil_over(view, prop->at);
    bool is_owned = view->field->home && prop->at.x <= paddock_plot(view->field)->right;
    return is_owned && veil == VEIL_HAZE ? VEIL_SUNLIGHT : veil;
}

void props_draw(const struct scenery_view *view)
{
    enum { TICS_AN_IMAGE = 16 };
    const struct field_level *level = view->field->level;
    bool shows_built_in = !painter_is_plain(view->painter) && view->zoom <= ZOOM_FURTHEST;
    for (size_t i = 0; i < level->prop_count; i++) {
        const struct prop *prop = &level->props[i];
        struct sprite_style style = {.image = (view->tic + prop->at.x) / TICS_AN_IMAGE,
                                     .flip = prop->dir == LEFT,
                                     .veil = veil_of(view, prop)};
        if (has_lost_support(view->field, prop->at))
            continue;
        if (prop->artwork)
            paint_artwork(view->painter, prop->artwork, prop->at,
                          (struct artwork_style){.flip = style.flip, .is_prop = true});
        else if (shows_built_in)
            paint_standing(view->painter, prop_names[prop->name], prop->at, style);
    }
}
