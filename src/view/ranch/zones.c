/* The pennants at the edges of the ground that a triceratops keeps to. */
#include "view/ranch/animals.h"
#include "view/ranch/coat.h"
#include "view/ranch/ranch_picture.h"

/* Moves a point to the ground just above or below it, and says whether there is any. */
static bool find_ground(const struct field *field, struct point *at)
{
    enum { REACH = 6 };
    for (int32_t away = 0; away <= 2 * REACH; away++) {
        int32_t y = at->y + (away % 2 ? -away / 2 : away / 2);
        if (!scenery_solid(&field->scenery, at->x, y) &&
            scenery_solid(&field->scenery, at->x, y + 1)) {
            at->y = y;
            return true;
        }
    }
    return false;
}

/* A dashed line along the ground, to a pennant at the zone's edge or at a wall or cliff before. */
static void draw_half_zone(const struct painter *painter, const struct field *field,
                           struct point at, int32_t dir, uint8_t colour)
{
    enum { DASH = 3 };
    /* While its animal is still falling, the zone hangs in the air. */
    bool grounded = find_ground(field, &at);
    for (int32_t out = 0; out < field->tuning.zone_radius; out++) {
        struct point next = {at.x + dir, at.y};
        if (grounded && !find_ground(field, &next))
            break;
        at = next;
        struct point dash = camera_feet_to_canvas(painter->camera, at);
        if (out / painter->camera->zoom / DASH % 2 == 0)
            canvas_put(painter->canvas, dash.x, dash.y, colour);
    }
    struct sprite_style style = {.image = field_tic(field) / 10, .flip = dir == RIGHT};
    paint_standing(painter, "zone-post", at, style);
    style.tint = colour;
    paint_standing(painter, "zone-pennant", at, style);
}

void triceratops_draw_zone(const struct painter *painter, const struct field *field,
                           const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    if (!triceratops->zoned)
        return;
    const struct variant *variant = animal_variant(field, triceratops);
    struct variant coat = painter_is_plain(painter) ? coat_made_plain(variant) : *variant;
    draw_half_zone(painter, field, triceratops->zone, LEFT, coat.colours[COAT_FRILL]);
    draw_half_zone(painter, field, triceratops->zone, RIGHT, coat.colours[COAT_FRILL]);
}
