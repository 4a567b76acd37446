#include "view/field/objects.h"

struct sprite_style object_style(const struct field *field, const struct object *object,
                                 int32_t tics_an_image)
{
    enum { FAN_YELLOW = CUBE(5, 5, 0) };
    bool working = object_is_at_work(object);
    return (struct sprite_style){
        .image = working ? (field_tic(field) + object->entity.id * 5) / tics_an_image : 0,
        .flip = object->dir == LEFT,
        .coat = working && object_kind(object) == KIND_FAN ? FAN_YELLOW : INK_CLEAR,
        .ghost = !working,
    };
}

const char *object_sprite_name(const struct object *object)
{
    if (object_kind(object) == KIND_FRUIT)
        return fruit_names[object->fruit.kind];
    /* "fence" is a prop. */
    return object_kind(object) == KIND_FENCE ? "paling" : field_types[object_kind(object)]->name;
}

void object_draw_simply(const struct painter *painter, const struct field *field,
                        const struct object *object)
{
    paint_standing(painter, object_sprite_name(object), object->at,
                   object_style(field, object, OBJECT_TICS_AN_IMAGE));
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
void entrance_draw(const struct painter *painter, const struct field *field,
                   const struct object *object)
{
    struct sprite_style style = object_style(field, object, OBJECT_TICS_AN_IMAGE);
    struct box beneath =
        box_standing((struct point){object->at.x, object->at.y + 3}, WEASEL_WIDTH, 3);
    style.image = field_tic(field) / 4;
    if (!scenery_any(&field->scenery, beneath))
        paint_standing(painter, "propeller", object->at, style);
    style.image = entrance_image(field);
    paint_standing(painter, "entrance", object->at, style);
}

/* Its caption goes over the arch, where the flag is. */
void exit_draw(const struct painter *painter, const struct field *field,
               const struct object *object)
{
    enum { TICS_AN_IMAGE = 16, ARCH_SIZE = 15 };
    paint_standing(painter, "exit", object->at, object_style(field, object, TICS_AN_IMAGE));
    if (painter->options->captions)
        captions_add(painter->options->captions,
                     (struct caption){.kind = CAPTION_EXIT,
                                      .subject = box_standing(object->at, ARCH_SIZE, ARCH_SIZE)});
}
