/* The triceratops in the field. */
#include "screen/palette.h"
#include "view/mesh/stamps.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "view/ranch/lanes.h"
#include "view/ranch/puppet.h"
#include "view/ranch/ranch_picture.h"
#include "view/ranch/ribbons.h"

/* NULL if that slot has none that may show. */
static const struct triceratops *animal_in_sight(const struct painter *painter,
                                                 const struct field *field, int32_t slot)
{
    const struct triceratops *triceratops = animal_in_slot(field, slot);
    return triceratops && !triceratops_is_stabled(triceratops) &&
                   mesh_is_in_sight(painter, actor_at(&triceratops->actor))
               ? triceratops
               : NULL;
}

/* On the ground beneath it, which shows how far forward it stands. */
static void draw_shadow(const struct painter *painter, const struct field *field,
                        const struct triceratops *triceratops)
{
    const struct camera *camera = painter->camera;
    struct canvas *canvas = painter->canvas;
    struct point at = triceratops_drawn_at(field, triceratops);
    int32_t reach = (int32_t)(13 * triceratops_bulk(field, triceratops)) / camera->zoom;
    struct point feet = camera_feet_to_canvas(camera, at);
    struct box shadow = box_overlap((struct box){feet.x - reach, feet.y + 1, 2 * reach + 1, 1},
                                    canvas_bounds(canvas));
    for (int32_t x = shadow.left; x < shadow.left + shadow.width && shadow.height > 0; x++) {
        uint8_t *pixel = &canvas->pixels[shadow.top * canvas->width + x];
        if (scenery_solid(&field->scenery, at.x + (x - feet.x) * camera->zoom, at.y + 1))
            *pixel = palette_mix(*pixel, GREY(0), 35);
    }
}

/* The fruit is in its beak until the first gulp. */
static void draw_mouthful(const struct painter *painter, const struct field *field,
                          const struct triceratops *triceratops, const struct puppet *puppet)
{
    if (triceratops_state(triceratops) != TRICERATOPS_EATING ||
        triceratops->actor.entity.timer >= field->tuning.eat_time / 3)
        return;
    struct point beak = puppet_locate(puppet, BONE_HEAD, (struct vector){17.5f, 2.5f, 0});
    beak.y = min32(beak.y, puppet->feet.y);
    paint_on_canvas(painter, fruit_names[triceratops->meal], beak, (struct sprite_style){0});
}

static void draw_ribbon(const struct painter *painter, const struct puppet *puppet, uint8_t colour)
{
    if (colour == NO_RIBBON)
        return;
    struct point tail = puppet_locate(puppet, BONE_TAIL, (struct vector){-12.5f, 8.5f, 0});
    paint_on_canvas(painter, "ribbon", tail, (struct sprite_style){.tint = colour});
    paint_on_canvas(painter, "ribbon-edge", tail, (struct sprite_style){0});
}

void triceratops_draw(const struct painter *painter, const struct field *field,
                      const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    const struct picture_options *options = painter->options;
    struct puppet puppet = {
        .pose = triceratops_pose_by_hand(field, triceratops,
                                         options->has_cursor ? &options->cursor : NULL),
        .variant = animal_variant(field, triceratops),
        .feet = camera_feet_to_canvas(painter->camera, triceratops_drawn_at(field, triceratops)),
        .scale = 1 / (float)painter->camera->zoom,
        .plain = painter_is_plain(painter),
        .traits = triceratops->lineage.kin[KIN_SELF].traits,
        .shadowing = true,
    };
    puppet_draw(painter->canvas, variant_skin(painter->art, puppet.variant), &puppet);
    draw_ribbon(painter, &puppet, ribbon_colour(field, triceratops));
    draw_mouthful(painter, field, triceratops, &puppet);
}

void herd_draw(const struct painter *painter, const struct field *field)
{
    if (!field->has_ranch)
        return;
    /* They have a layer of their own, so that they shade each other and not the sky. */
    struct stamp layer = {0};
    canvas_resize(&layer.picture, painter->canvas->width, painter->canvas->height);
    canvas_fill(&layer.picture, canvas_bounds(&layer.picture), STAMP_CLEAR);
    struct painter on_layer = *painter;
    on_layer.canvas = &layer.picture;

    for (int32_t lane = 0; lane < LANE_COUNT; lane++)
        for (int32_t slot = 0; slot < field_actor_count(field); slot++) {
            const struct triceratops *triceratops = animal_in_sight(painter, field, slot);
            if (!triceratops || triceratops_lane(field, triceratops) != lane)
                continue;
            if (!painter_is_plain(painter))
                draw_shadow(painter, field, triceratops);
            triceratops_draw(&on_layer, field, &field->actors[slot]);
        }
    stamp_draw(painter->canvas, (struct point){0, 0}, &layer, false);
    canvas_free(&layer.picture);
}
