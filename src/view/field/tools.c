#include "view/field/tools.h"

#include <math.h>

#include "view/field/dotted.h"
#include "view/field/objects.h"
#include "view/paint/noise.h"
#include "worlds/field/physics/object.h"

enum { NOZZLE_HEIGHT = 6, NOZZLE_LENGTH = 6, QUICK_TICS_AN_IMAGE = 2 };

/* A tongue of fire that swells along its length, is hottest within, and flickers outwards. */
static void draw_flame(const struct painter *painter, const struct field *field,
                       const struct object *object)
{
    static const uint8_t heats[] = {CUBE(4, 0, 0), CUBE(5, 1, 0), CUBE(5, 3, 0), CUBE(5, 5, 1),
                                    CUBE(5, 5, 4)};
    static const uint8_t plain_heats[] = {CUBE(5, 1, 1), CUBE(5, 1, 1), CUBE(5, 5, 0),
                                          CUBE(5, 5, 0), CUBE(5, 5, 5)};
    enum { THICKNESS = 5, HOTTEST = sizeof heats - 1 };
    const uint8_t *colours = painter_is_plain(painter) ? plain_heats : heats;
    int32_t zoom = painter->camera->zoom;
    int32_t beat = field_tic(field) / 2;
    int32_t length = NOZZLE_REACH + field->tuning.flame_reach - NOZZLE_LENGTH;
    struct point nozzle = camera_feet_to_canvas(painter->camera, object->at);
    nozzle.y -= NOZZLE_HEIGHT / zoom;
    for (int32_t out = NOZZLE_LENGTH / zoom + 1; out * zoom < NOZZLE_LENGTH + length; out++) {
        int32_t x = nozzle.x + out * object->dir;
        if (x < 0 || x >= painter->canvas->width)
            continue;
        int32_t gone = out * zoom - NOZZLE_LENGTH;
        float along = (float)gone / (float)length;
        float girth = 0.9F + THICKNESS * sinf(along * along * 1.2F + along * 1.8F);
        for (int32_t up = -THICKNESS / zoom; up <= (THICKNESS + 2) / zoom; up++) {
            float lick = noise_wave(gone - 5 * beat, 4, floor_div(up * zoom, 2));
            float off = fabsf((float)(up * zoom) - 2 * along * along) / girth;
            float heat =
                (1.15F - off * off) * (1.15F - 0.4F * along) - 0.9F * lick * (0.15F + along);
            if (heat > 0.12F)
                canvas_put(painter->canvas, x, nozzle.y - up,
                           colours[min32(HOTTEST, (int32_t)(heat * 4.4F))]);
        }
    }
}

static void draw_wind(const struct painter *painter, const struct field *field,
                      const struct object *object)
{
    enum { GUSTS = 4, GUST_GAP = 4, SPEED = 2 };
    int32_t length = NOZZLE_REACH + field->tuning.fan_reach - NOZZLE_LENGTH;
    for (int32_t gust = 0; gust < GUSTS; gust++) {
        int32_t gone = (field_tic(field) * SPEED + gust * 3 % GUSTS * length / GUSTS) % length;
        struct point at = {object->at.x + (NOZZLE_LENGTH + gone) * object->dir,
                           object->at.y - 2 - gust * GUST_GAP};
        paint_sprite(
            painter, "gust", at,
            (struct sprite_style){.image = 3 * gone / length, .flip = object->dir == LEFT});
    }
}

void fan_draw(const struct painter *painter, const struct field *field, const struct object *object)
{
    if (object_is_at_work(object))
        draw_wind(painter, field, object);
    paint_standing(painter, "fan", object->at, object_style(field, object, QUICK_TICS_AN_IMAGE));
}

void flamethrower_draw(const struct painter *painter, const struct field *field,
                       const struct object *object)
{
    if (object_is_at_work(object))
        draw_flame(painter, field, object);
    paint_standing(painter, "flamethrower", object->at,
                   object_style(field, object, QUICK_TICS_AN_IMAGE));
}

static void draw_lit_dynamite(const struct painter *painter, const struct field *field,
                              const struct object *object)
{
    enum { FUSE_LENGTHS = 3, WARNING_TICS = 14 };
    int32_t left = max32(0, object->explodes_at - field_tic(field));
    int32_t fuse = field->tuning.dynamite_fuse;
    struct sprite_style style = object_style(field, object, OBJECT_TICS_AN_IMAGE);
    style.image = 2 * (FUSE_LENGTHS * clamp32(fuse - left, 0, fuse) / (fuse + 1)) + left / 2 % 2;
    if (left < WARNING_TICS && left / 2 % 2 == 0)
        style.tint = CUBE(5, 5, 5);
    paint_standing(painter, "dynamite-lit", object->at, style);
}

void dynamite_draw(const struct painter *painter, const struct field *field,
                   const struct object *object)
{
    if (object->explodes_at > 0)
        draw_lit_dynamite(painter, field, object);
    else
        object_draw_simply(painter, field, object);
}

void cannon_draw(const struct painter *painter, const struct field *field,
                 const struct object *object)
{
    enum { READY, RECOILING };
    enum { RECOIL_REACH = 12 };
    const struct pellet *pellet = &object->pellet;
    struct point at = {fixed_floor(pellet->x), fixed_floor(pellet->y)};
    bool just_fired =
        pellet->flying && box_contains(box_around(object->at, RECOIL_REACH, RECOIL_REACH), at);
    struct sprite_style style = object_style(field, object, OBJECT_TICS_AN_IMAGE);
    style.image = just_fired ? RECOILING : READY;
    if (pellet->flying && pellet->dx != 0)
        style.flip = pellet->dx < 0;
    paint_standing(painter, "cannon", object->at, style);
    if (pellet->flying)
        paint_sprite(painter, "pellet", at, style);
}

/* The first bite shows, since a gnawed fence cannot be taken back. */
void fence_draw(const struct painter *painter, const struct field *field,
                const struct object *object)
{
    enum { MOST_WORN = 3 };
    struct sprite_style style = object_style(field, object, OBJECT_TICS_AN_IMAGE);
    style.image = min32(
        MOST_WORN, ceiling_div(MOST_WORN * object->gnawed, max32(1, field->tuning.fence_strength)));
    paint_standing(painter, object_sprite_name(object), object->at, style);
}

void mine_draw_reach(const struct painter *painter, const struct field *field,
                     const struct object *tool)
{
    dotted_ring(painter, tool->at, field->tuning.mine.radius);
}

void dynamite_draw_reach(const struct painter *painter, const struct field *field,
                         const struct object *tool)
{
    dotted_ring(painter, tool->at, field->tuning.dynamite.radius);
}

void cannon_draw_reach(const struct painter *painter, const struct field *field,
                       const struct object *tool)
{
    dotted_ring(painter, (struct point){tool->at.x, tool->at.y - WEASEL_CENTRE},
                field->tuning.cannon_range);
}

void tool_draw_reach_box(const struct painter *painter, const struct field *field,
                         const struct object *tool)
{
    struct box reach = object_reach(field, tool);
    reach.top -= WEASEL_CENTRE;
    dotted_box(painter, reach);
}
