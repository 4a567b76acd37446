#include "view/ranch/thoughts.h"

#include "view/ranch/animals.h"
#include "view/ranch/attention.h"
#include "view/ranch/body_language.h"
#include "view/ranch/lanes.h"
#include "view/ranch/puppet.h"
#include "view/ranch/ranch_picture.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"

/* For one that is not full. While the player holds a fruit, only those that eat it ask. */
static bool asks_for_fruit(const struct field *field, const struct triceratops *triceratops)
{
    enum { PERIOD = 200, SHOWN = 50 };
    const struct object *held = fruit_in_hand(field);
    if (held)
        return held->fruit.kind == triceratops_food(field, triceratops);
    if (field->level->tended)
        return triceratops_is_hungry(field, triceratops) || triceratops->betrothed != NOBODY;
    return field_tic(field) < SHOWN ||
           (field_tic(field) + triceratops->actor.entity.id % PERIOD * 77) % PERIOD < SHOWN;
}

static enum thought thought_of_needs(const struct field *field,
                                     const struct triceratops *triceratops, bool under_hand)
{
    enum { TURN = 2 * FIELD_TICS_PER_SECOND };
    bool has_room = !triceratops_is_full(field, triceratops);
    bool asks = has_room && asks_for_fruit(field, triceratops);
    /* Where a lunch is no cure for sadness, the two needs take turns. */
    if (triceratops_is_sad(field, triceratops))
        return field->level->tended && asks && field_tic(field) / TURN % 2 ? THOUGHT_FRUIT
                                                                           : THOUGHT_GLOOM;
    if (is_ready_to_breed(field, triceratops))
        return THOUGHT_MATE;
    return asks || (under_hand && has_room) ||
                   triceratops_state(triceratops) == TRICERATOPS_SPITTING
               ? THOUGHT_FRUIT
               : THOUGHT_NONE;
}

enum thought triceratops_thought(const struct field *field, const struct triceratops *triceratops,
                                 const struct picture_options *options)
{
    enum triceratops_state state = triceratops_state(triceratops);
    enum feeling feeling = triceratops_feeling(field, triceratops);
    if (state == TRICERATOPS_DYING || state == TRICERATOPS_ACTING || state == TRICERATOPS_EATING ||
        state == TRICERATOPS_STABLED)
        return THOUGHT_NONE;
    if (state == TRICERATOPS_FLEEING)
        return THOUGHT_FRIGHT;
    if (state == TRICERATOPS_RUNNING || feeling == FEELING_PETTED)
        return THOUGHT_DELIGHT;
    if (feeling == FEELING_STARVING)
        return THOUGHT_FAMINE;
    return thought_of_needs(field, triceratops, animal_is_under_hand(options, triceratops));
}

/* From its feet to the top of its frill, in world pixels. */
static float height_of(const struct painter *painter, const struct field *field,
                       const struct triceratops *triceratops)
{
    float usual = painter->camera->zoom == 1 ? 20.0f : 23.0f; /* a caricature is taller */
    const struct art *art = painter->art;
    float taller = variant_skin(art, animal_variant(field, triceratops))->mesh.height -
                   art_skin(art, SKIN_TRICERATOPS)->mesh.height;
    return (usual + fmaxf(0, taller)) * triceratops_bulk(field, triceratops);
}

/* Its sign rises as a taller one comes by, so as not to hide it. */
static float headroom(const struct painter *painter, const struct field *field,
                      const struct triceratops *triceratops)
{
    enum { NEAR = 30, RISING = 8 };
    struct point feet = actor_at(&triceratops->actor);
    float own = height_of(painter, field, triceratops);
    float most = own;
    for (int32_t slot = 0; slot < field_actor_count(field) && field->level->tended; slot++) {
        const struct triceratops *other = animal_in_slot(field, slot);
        if (!other || !box_contains(box_around(feet, NEAR, RISING), actor_at(&other->actor)))
            continue;
        float nearness = (float)(NEAR - abs32(actor_at(&other->actor).x - feet.x)) / RISING;
        most = fmaxf(most, mix(own, height_of(painter, field, other), fminf(1, nearness)));
    }
    return most;
}

/* A canvas pixel. A sign there stays in view while the animal does. */
static struct point place_of_sign(const struct painter *painter, const struct field *field,
                                  const struct triceratops *triceratops)
{
    const struct camera *camera = painter->camera;
    struct point above = triceratops_drawn_at(field, triceratops);
    above.x += triceratops->heading / 2;
    above.y -= 1 + (int32_t)headroom(painter, field, triceratops);
    struct point at = camera_feet_to_canvas(camera, above);
    int32_t room = sprite_drawing(art_sprite(painter->art, "thought"), camera->zoom)->height - 1;
    at.y = max32(at.y, min32(room, at.y + room));
    return at;
}

static void draw_bubble(const struct painter *painter, struct point at, struct sprite_style bubble,
                        const char *content, struct sprite_style style)
{
    static const int32_t rise[ZOOM_FURTHEST] = {4, 2, 2, 2};
    paint_on_canvas(painter, "thought", at, bubble);
    at.y -= rise[painter->camera->zoom - 1];
    paint_on_canvas(painter, content, at, style);
}

void triceratops_draw_thought(const struct painter *painter, const struct field *field,
                              const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    if (!mesh_is_in_sight(painter, actor_at(&triceratops->actor)))
        return;
    int32_t zoom = painter->camera->zoom;
    struct point at = place_of_sign(painter, field, triceratops);
    struct sprite_style beat = {.image = field_tic(field) / 6};
    struct sprite_style bubble = {.flip = triceratops->heading < 0};
    const char *fruit = fruit_names[triceratops_food(field, triceratops)];
    switch (triceratops_thought(field, triceratops, painter->options)) {
    case THOUGHT_FRIGHT:
        paint_on_canvas(painter, "fright", (struct point){at.x, at.y - 5 / zoom}, beat);
        break;
    case THOUGHT_DELIGHT:
        paint_on_canvas(painter, "hearts", (struct point){at.x, at.y + 6 / zoom}, beat);
        break;
    case THOUGHT_FAMINE:
        bubble.image = beat.image + 1;
        draw_bubble(painter, at, bubble, fruit, (struct sprite_style){0});
        break;
    case THOUGHT_FRUIT:
        draw_bubble(painter, at, bubble, fruit, (struct sprite_style){0});
        break;
    case THOUGHT_GLOOM:
        paint_on_canvas(painter, "gloom", (struct point){at.x, at.y - 1}, beat);
        break;
    case THOUGHT_MATE:
        draw_bubble(painter, at, bubble, "longing", beat);
        break;
    case THOUGHT_NONE:
        break;
    }
}
