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

/* From where the zone's middle is to its edge, or to a wall or cliff before that. */
static struct point trace_half_zone(const struct painter *painter, const struct field *field,
                                    struct point at, int32_t dir, uint8_t dashes)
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
        if (dashes != INK_CLEAR && out / painter->camera->zoom / DASH % 2 == 0)
            canvas_put(painter->canvas, dash.x, dash.y, dashes);
    }
    return at;
}

static void draw_pennant(const struct painter *painter, const struct field *field, struct point at,
                         int32_t dir, uint8_t colour)
{
    struct sprite_style style = {.image = field_tic(field) / 10, .flip = dir == RIGHT};
    paint_standing(painter, "zone-post", at, style);
    style.tint = colour;
    paint_standing(painter, "zone-pennant", at, style);
}

static void draw_peg(const struct painter *painter, struct point at, uint8_t colour)
{
    struct point foot = camera_feet_to_canvas(painter->camera, at);
    int32_t height = painter->camera->zoom == 1 ? 3 : 2;
    canvas_fill(painter->canvas, (struct box){foot.x, foot.y - height + 1, 1, height}, colour);
}

/* A tended herd has many zones. Each shows in full only while the hand is on its animal; otherwise
 * it has pegs, or at home nothing. */
void triceratops_draw_zone(const struct painter *painter, const struct field *field,
                           const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    bool in_full = !field->level->tended || animal_is_under_hand(painter->options, triceratops);
    if (!triceratops->zoned || triceratops_is_stabled(triceratops) || (field->home && !in_full))
        return;
    const struct variant *variant = animal_variant(field, triceratops);
    struct variant coat = painter_is_plain(painter) ? coat_made_plain(variant) : *variant;
    uint8_t colour = coat.colours[COAT_FRILL];
    for (int32_t dir = LEFT; dir <= RIGHT; dir += RIGHT - LEFT) {
        struct point edge =
            trace_half_zone(painter, field, triceratops->zone, dir, in_full ? colour : INK_CLEAR);
        if (in_full)
            draw_pennant(painter, field, edge, dir, colour);
        else
            draw_peg(painter, edge, colour);
    }
}
