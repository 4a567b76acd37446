#include "view/field/outline.h"

#include "base/array.h"
#include "view/field/kind_art.h"
#include "view/field/objects.h"

static bool is_actor(const struct entity *entity)
{
    return field_type_of(entity)->entity.family == FAMILY_ACTOR;
}

struct point outline_feet(const struct camera *camera, const struct entity *entity)
{
    return camera_feet_to_canvas(camera, is_actor(entity) ? actor_at((const struct actor *)entity)
                                                          : ((const struct object *)entity)->at);
}

static void draw_alone(const struct painter *painter, const struct field *field,
                       const struct entity *entity)
{
    static const enum actor_layer bodies[] = {ACTOR_LAYER_HERD, ACTOR_LAYER_CATS,
                                              ACTOR_LAYER_WALKERS, ACTOR_LAYER_BUSY_WEASELS};
    if (!is_actor(entity)) {
        const struct object *object = (const struct object *)entity;
        paint_standing(painter, object_sprite_name(object), object->at,
                       (struct sprite_style){.flip = object->dir == LEFT});
        return;
    }
    const struct actor_art *art = &kind_arts[entity->kind].actor;
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        if (art->draw[bodies[i]])
            art->draw[bodies[i]](painter, field, (const union actor_slot *)entity);
}

struct box outline_measure(const struct painter *painter, const struct field *field,
                           const struct entity *entity)
{
    enum { REACH = 40, BELOW = 8 };
    struct point feet = outline_feet(painter->camera, entity);
    struct camera camera = *painter->camera;
    camera.view = (struct extent){2 * REACH, REACH + BELOW};
    camera.origin.x += feet.x - REACH;
    camera.origin.y += feet.y - REACH;
    struct picture_options options = *painter->options;
    options.captions = NULL;
    struct canvas canvas = {0};
    canvas_resize(&canvas, camera.view.width, camera.view.height);
    canvas_fill(&canvas, canvas_bounds(&canvas), INK_CLEAR);
    draw_alone(&(struct painter){&canvas, painter->art, &camera, &options}, field, entity);

    struct box drawn = {0, 0, 1, 1};
    for (int32_t y = 0; y < canvas.height; y++)
        for (int32_t x = 0; x < canvas.width; x++)
            if (canvas.pixels[y * canvas.width + x] != INK_CLEAR)
                drawn = box_around_both(drawn, (struct box){x - REACH, y - REACH, 1, 1});
    canvas_free(&canvas);
    return drawn;
}
