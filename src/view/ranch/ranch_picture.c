#include "view/ranch/ranch_picture.h"

#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "view/ranch/coat.h"
#include "view/ranch/puppet.h"
#include "view/ranch/tree.h"

/* Nothing of a tree or an animal is further than this from its feet. */
enum { DRAWN_REACH = 44 };

static bool is_in_sight(const struct painter *painter, struct point feet)
{
    return boxes_touch(box_around(feet, DRAWN_REACH, DRAWN_REACH), camera_seen(painter->camera));
}

/* Moves a point to the ground just above or below it, and says whether there is any. */
static bool find_footing(const struct field *field, struct point *at)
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

/* A dashed line along the ground, to a pennant at the zone's edge or at a wall or cliff before. */
static void draw_half_zone(const struct painter *painter, const struct field *field,
                           struct point at, int32_t dir, uint8_t colour)
{
    enum { DASH = 3 };
    /* While its animal is still falling, the zone hangs in the air. */
    bool grounded = find_footing(field, &at);
    for (int32_t out = 0; out < field->tuning.zone_radius; out++) {
        struct point next = {at.x + dir, at.y};
        if (grounded && !find_footing(field, &next))
            break;
        at = next;
        struct point dash = camera_footing(painter->camera, at);
        if (out / painter->camera->zoom / DASH % 2 == 0)
            canvas_put(painter->canvas, dash.x, dash.y, colour);
    }
    struct sprite_style style = {.image = field_tic(field) / 10, .flip = dir == RIGHT};
    paint_standing(painter, "zone-post", at, style);
    style.tint = colour;
    paint_standing(painter, "zone-pennant", at, style);
}

static void draw_zone(const struct painter *painter, const struct field *field,
                      const struct triceratops *triceratops)
{
    const struct variant *variant = animal_variant(field, triceratops);
    struct variant coat = painter_is_plain(painter) ? coat_made_plain(variant) : *variant;
    draw_half_zone(painter, field, triceratops->zone, LEFT, coat.colours[COAT_FRILL]);
    draw_half_zone(painter, field, triceratops->zone, RIGHT, coat.colours[COAT_FRILL]);
}

void ranch_draw_trees(const struct painter *painter, const struct field *field)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_kind(object) == KIND_TREE && is_in_sight(painter, object->at))
            tree_draw(painter, field, object);
    }
}

static void draw_triceratops(const struct painter *painter, const struct field *field,
                             const struct triceratops *triceratops)
{
    struct puppet puppet = {
        .pose = triceratops_pose(field, triceratops),
        .variant = animal_variant(field, triceratops),
        .feet = camera_footing(painter->camera, actor_at(&triceratops->actor)),
        .scale = 1 / (float)painter->camera->zoom,
        .plain = painter_is_plain(painter),
    };
    puppet_draw(painter->canvas, art_skin(painter->art, SKIN_TRICERATOPS), &puppet);

    /* The fruit is in its beak until the first gulp. */
    if (triceratops_state(triceratops) != TRICERATOPS_EATING ||
        triceratops->actor.entity.timer >= field->tuning.eat_time / 3)
        return;
    struct point beak = puppet_locate(&puppet, BONE_HEAD, (struct vector){17.5f, 2.5f, 0});
    beak.y = min32(beak.y, puppet.feet.y);
    paint_on_canvas(painter, fruit_names[triceratops->meal], beak, (struct sprite_style){0});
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

void ranch_draw_herd(const struct painter *painter, const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (triceratops && is_in_sight(painter, actor_at(&triceratops->actor)))
            draw_triceratops(painter, field, triceratops);
    }
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (triceratops && triceratops->zoned)
            draw_zone(painter, field, triceratops);
    }
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object->entity.removed)
            continue;
        if (object_kind(object) == KIND_EGG)
            paint_standing(painter, "egg", object->at,
                           (struct sprite_style){.image = egg_image(field, object)});
        if (object_kind(object) == KIND_FRUIT)
            paint_standing(painter, fruit_names[object->fruit.kind], object->at,
                           (struct sprite_style){0});
    }
}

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
    static const int32_t fruit_rise[ZOOM_FURTHEST] = {4, 2, 2, 2};
    paint_on_canvas(painter, "thought", at, (struct sprite_style){.image = urgent});
    at.y -= fruit_rise[painter->camera->zoom - 1];
    paint_on_canvas(painter, fruit_names[fruit], at, (struct sprite_style){0});
}

static void draw_thought(const struct painter *painter, const struct field *field,
                         const struct triceratops *triceratops)
{
    const struct actor *actor = &triceratops->actor;
    float size = triceratops_size(field, triceratops);
    struct point above = actor_at(actor);
    above.x += triceratops->heading;
    above.y -= (int32_t)(22 * size + 1);
    struct point at = camera_footing(painter->camera, above);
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

void ranch_draw_thoughts(const struct painter *painter, const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *triceratops = animal_in_slot(field, i);
        if (triceratops && is_in_sight(painter, actor_at(&triceratops->actor)))
            draw_thought(painter, field, triceratops);
    }
}
