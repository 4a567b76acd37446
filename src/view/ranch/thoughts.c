/* The sign over the head of a triceratops. */
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "view/ranch/puppet.h"
#include "view/ranch/ranch_picture.h"

/* Now and then by itself, and always under the cursor or when the player holds its fruit. */
static bool shows_its_wish(const struct painter *painter, const struct field *field,
                           const struct triceratops *triceratops)
{
    enum { PERIOD = 200, SHOWN = 50 };
    const struct field_state *state = field->state;
    const struct object *held =
        state->held_family == FAMILY_OBJECT ? field_object(field, state->held) : NULL;
    if (held && object_kind(held) == KIND_FRUIT)
        return held->fruit.kind == animal_variant(field, triceratops)->fruit;
    if (painter->options->has_cursor &&
        box_contains(actor_body(&triceratops->actor), painter->options->cursor))
        return true;
    return field_tic(field) < SHOWN ||
           (field_tic(field) + triceratops->actor.entity.id % PERIOD * 77) % PERIOD < SHOWN;
}

static void draw_wish(const struct painter *painter, enum fruit_kind fruit, struct point at,
                      bool urgent)
{
    enum { CALM, URGENT };
    static const int32_t fruit_rise[ZOOM_FURTHEST] = {4, 2, 2, 2};
    paint_on_canvas(painter, "thought", at, (struct sprite_style){.image = urgent ? URGENT : CALM});
    at.y -= fruit_rise[painter->camera->zoom - 1];
    paint_on_canvas(painter, fruit_names[fruit], at, (struct sprite_style){0});
}

/* From its feet to its thoughts, when it is full grown. */
static float headroom(const struct art *art, const struct variant *variant)
{
    float usual_height = art_skin(art, SKIN_TRICERATOPS)->mesh.height;
    return 22 + fmaxf(0, variant_skin(art, variant)->mesh.height - usual_height);
}

void triceratops_draw_thought(const struct painter *painter, const struct field *field,
                              const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    if (!mesh_is_in_sight(painter, actor_at(&triceratops->actor)))
        return;
    const struct actor *actor = &triceratops->actor;
    float size = triceratops_size(field, triceratops);
    struct point above = actor_at(actor);
    above.x += triceratops->heading;
    above.y -= (int32_t)(headroom(painter->art, animal_variant(field, triceratops)) * size + 1);
    struct point at = camera_feet_to_canvas(painter->camera, above);
    struct sprite_style beat = {.image = field_tic(field) / 6};
    enum triceratops_state state = triceratops_state(triceratops);
    enum feeling feeling = triceratops_feeling(field, triceratops);
    enum fruit_kind fruit = animal_variant(field, triceratops)->fruit;

    if (state == TRICERATOPS_DYING || state == TRICERATOPS_ACTING || state == TRICERATOPS_EATING)
        return;
    if (state == TRICERATOPS_FLEEING)
        paint_on_canvas(painter, "fright", (struct point){at.x, at.y - 5 / painter->camera->zoom},
                        beat);
    else if (state == TRICERATOPS_RUNNING || feeling == FEELING_PETTED)
        paint_on_canvas(painter, "hearts", (struct point){at.x, at.y + 8 / painter->camera->zoom},
                        beat);
    else if (feeling == FEELING_STARVING)
        draw_wish(painter, fruit, at, beat.image % 2 == 0);
    else if (feeling == FEELING_SAD)
        paint_on_canvas(painter, "gloom", at, beat);
    else if (feeling == FEELING_FULL)
        paint_on_canvas(painter, "longing", at, beat);
    else if (state == TRICERATOPS_SPITTING || shows_its_wish(painter, field, triceratops))
        draw_wish(painter, fruit, at, false);
}
