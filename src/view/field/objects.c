/* Doors and tools, with their flames, wind and pellets. The ranch draws its own objects. */
#include <math.h>

#include "view/field/layers.h"
#include "view/paint/noise.h"

enum { NOZZLE_HEIGHT = 6, NOZZLE_LENGTH = 6 };

/* A tongue of fire that swells along its length, is hottest within, and flickers outwards. */
static void draw_flame(const struct painter *painter, const struct field *field,
                       const struct object *object)
{
    static const uint8_t heats[] = {CUBE(4, 0, 0), CUBE(5, 1, 0), CUBE(5, 3, 0), CUBE(5, 5, 1),
                                    CUBE(5, 5, 4)};
    static const uint8_t plain_heats[] = {CUBE(5, 1, 1), CUBE(5, 1, 1), CUBE(5, 5, 0),
                                          CUBE(5, 5, 0), CUBE(5, 5, 5)};
    enum { THICKNESS = 5, HOTTEST = sizeof heats - 1 };
    int32_t zoom = painter->camera->zoom;
    int32_t beat = field_tic(field) / 2;
    int32_t length = NOZZLE_REACH + field->tuning.flame_reach - NOZZLE_LENGTH;
    struct point nozzle = camera_footing(painter->camera, object->at);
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
                           (painter_is_plain(painter)
                                ? plain_heats
                                : heats)[min32(HOTTEST, (int32_t)(heat * 4.4F))]);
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

static void draw_dynamite(const struct painter *painter, const struct field *field,
                          const struct object *object, struct sprite_style style)
{
    enum { FUSE_LENGTHS = 3, WARNING_TICS = 14 };
    int32_t left = max32(0, object->explodes_at - field_tic(field));
    int32_t fuse = field->tuning.dynamite_fuse;
    style.image = 2 * (FUSE_LENGTHS * clamp32(fuse - left, 0, fuse) / (fuse + 1)) + left / 2 % 2;
    if (left < WARNING_TICS && left / 2 % 2 == 0)
        style.tint = CUBE(5, 5, 5);
    paint_standing(painter, "dynamite-lit", object->at, style);
}

static void draw_cannon(const struct painter *painter, const struct object *object,
                        struct sprite_style style)
{
    enum { RECOIL_REACH = 12 };
    const struct pellet *pellet = &object->pellet;
    struct point at = {fixed_floor(pellet->x), fixed_floor(pellet->y)};
    style.image =
        pellet->flying && box_contains(box_around(object->at, RECOIL_REACH, RECOIL_REACH), at);
    if (pellet->flying && pellet->dx != 0)
        style.flip = pellet->dx < 0;
    paint_standing(painter, "cannon", object->at, style);
    if (pellet->flying)
        paint_sprite(painter, "pellet", at, style);
}

/* The hutch opens for each weasel, and stays open once it is empty. */
static int32_t entrance_image(const struct field *field)
{
    enum { SHUT, AJAR, OPEN };
    enum { AJAR_TICS = 6, OPEN_TICS = 8 };
    int32_t interval = field->level->interval;
    int32_t since = field_tic(field) % interval;
    if (field->state->waiting == 0 || (field_tic(field) >= interval && since < OPEN_TICS))
        return OPEN;
    return interval - since <= AJAR_TICS ? AJAR : SHUT;
}

/* With nothing to stand on, it hangs from a propeller. */
static void draw_entrance(const struct painter *painter, const struct field *field,
                          const struct object *object, struct sprite_style style)
{
    struct box beneath =
        box_standing((struct point){object->at.x, object->at.y + 3}, WEASEL_WIDTH, 3);
    style.image = field_tic(field) / 2;
    if (!scenery_any(&field->scenery, beneath))
        paint_standing(painter, "propeller", object->at, style);
    style.image = entrance_image(field);
    paint_standing(painter, "entrance", object->at, style);
}

void object_draw(const struct painter *painter, const struct field *field,
                 const struct object *object)
{
    enum field_kind kind = object_kind(object);
    bool working = object_is_at_work(object);
    int32_t tics_an_image = kind == KIND_FAN || kind == KIND_FLAMETHROWER ? 2 : 6;
    struct sprite_style style = {
        .image = working ? (field_tic(field) + object->entity.id * 5) / tics_an_image : 0,
        .flip = object->dir == LEFT,
        .ghost = !working};
    if (kind == KIND_FLAMETHROWER && working)
        draw_flame(painter, field, object);
    if (kind == KIND_FAN && working)
        draw_wind(painter, field, object);

    if (kind == KIND_DYNAMITE && object->explodes_at > 0)
        draw_dynamite(painter, field, object, style);
    else if (kind == KIND_CANNON)
        draw_cannon(painter, object, style);
    else if (kind == KIND_ENTRANCE)
        draw_entrance(painter, field, object, style);
    else if (kind <= KIND_EXIT)
        paint_standing(painter, field_types[kind]->name, object->at, style);
}
