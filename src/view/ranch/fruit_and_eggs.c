/* What lies on the ground of a ranch. */
#include "view/ranch/ranch_picture.h"
#include "worlds/field/goal.h"
#include "worlds/field/physics/object.h"

void fruit_draw(const struct painter *painter, const struct field *field,
                const struct object *fruit)
{
    (void)field;
    paint_standing(painter, fruit_names[fruit->fruit.kind], fruit->at, (struct sprite_style){0});
}

/* It rocks more often as its time comes, and then cracks. */
static int32_t egg_image(const struct field *field, const struct object *egg)
{
    enum { UPRIGHT, LEANING, CRACKED = 3, LAST_TICS = 40 };
    int32_t left = field->tuning.hatch_time - egg->age;
    if (left < LAST_TICS)
        return CRACKED + left / 2 % 2;
    int32_t beat = left / 3 % (left < 3 * LAST_TICS ? 6 : 14);
    return beat < 2 ? LEANING + beat : UPRIGHT;
}

/* Where there are weasels it is an exit too, and has a caption as those do. */
void egg_draw(const struct painter *painter, const struct field *field, const struct object *egg)
{
    paint_standing(painter, "egg", egg->at, (struct sprite_style){.image = egg_image(field, egg)});
    if (painter->options->captions && field_weasel_total(field) > 0)
        captions_add(painter->options->captions,
                     (struct caption){.kind = CAPTION_EGG, .subject = object_body(egg)});
}
