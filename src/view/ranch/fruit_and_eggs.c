/* What lies on the ground of a ranch, or hangs in its trees. */
#include "view/ranch/ranch_picture.h"
#include "worlds/field/goal.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/egg.h"

/* Small, unless the camera is at its closest. */
static void draw_small(const struct painter *painter, const char *name, struct point feet,
                       struct sprite_style style)
{
    style.zoom = painter->camera->zoom == ZOOM_CLOSEST ? ZOOM_CLOSEST : ZOOM_FURTHEST;
    style.plain = painter_is_plain(painter);
    sprite_draw(painter->canvas, art_sprite(painter->art, name),
                camera_feet_to_canvas(painter->camera, feet), style);
}

/* Flies come at once. It turns brown for the second half of its time, and falls in at the last. */
void fruit_draw(const struct painter *painter, const struct field *field,
                const struct object *fruit)
{
    enum { MUSH_SHARE = 6, TICS_A_FLIT = 5 };
    if (fruit->entity.state == OBJECT_HANGING) {
        /* So that six on one crown stay apart. */
        draw_small(painter, fruit_names[fruit->fruit.kind], fruit->at, (struct sprite_style){0});
        return;
    }
    int32_t left = fruit->fruit.rots_in;
    const char *name = fruit_names[fruit->fruit.kind];
    struct sprite_style style = {0};
    if (left > 0 && left <= field->tuning.rot_time / MUSH_SHARE)
        name = "mush";
    else if (left > 0 && left <= field->tuning.rot_time / 2 && !painter_is_plain(painter))
        style.veil = VEIL_ROT;
    paint_standing(painter, name, fruit->at, style);
    if (left > 0)
        paint_standing(painter, "flies", fruit->at,
                       (struct sprite_style){.image = left / TICS_A_FLIT});
}

enum { LAST_TICS = 40 };

/* From one rocking to the next, in beats of three tics. */
static int32_t rocking_period(int32_t tics_left)
{
    int32_t seconds = tics_left / FIELD_TICS_PER_SECOND;
    if (seconds >= HOUR)
        return 80;
    if (seconds >= 5 * MINUTE)
        return 36;
    return tics_left < 3 * LAST_TICS ? 6 : 14;
}

/* It rocks more often as its time comes, and then cracks. */
static int32_t egg_image(const struct field *field, const struct object *egg)
{
    enum { UPRIGHT, LEANING, CRACKED = 3 };
    int32_t left = egg_tics_left(field, egg);
    if (left < LAST_TICS)
        return CRACKED + wrapped(left / 2, 2);
    int32_t beat = left / 3 % rocking_period(left);
    return beat < 2 ? LEANING + beat : UPRIGHT;
}

static bool is_at_stake(const struct field *field)
{
    return field->home ? raid_is_on(&field->home->raid)
                       : field->level->tended || field_weasel_total(field) > 0;
}

/* Where there are weasels it is an exit too, and has a caption as those do. So it has in a puzzle,
 * where it would be lost among the herd. One under a weight is drawn small, to let that show. */
void egg_draw(const struct painter *painter, const struct field *field, const struct object *egg)
{
    enum { TICS_A_GLINT = 12 };
    bool is_new = field->home && !field_has_hatched(field, egg->egg.kin[KIN_SELF].variant);
    struct sprite_style style = {.image = egg_image(field, egg)};
    if (scenery_added(&field->scenery, ADDITION_WEIGHT, egg->at.x, egg->at.y))
        draw_small(painter, "egg", egg->at, style);
    else
        paint_standing(painter, is_new ? "golden-egg" : "egg", egg->at, style);
    if (field->home)
        paint_standing(painter, "nest", egg->at, (struct sprite_style){0});
    if (is_new)
        paint_standing(painter, "glint", egg->at,
                       (struct sprite_style){.image = egg->age / TICS_A_GLINT});
    if (painter->options->captions && is_at_stake(field))
        captions_add(painter->options->captions,
                     (struct caption){.kind = CAPTION_EGG, .subject = object_body(egg)});
}
