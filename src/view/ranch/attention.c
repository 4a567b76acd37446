#include "view/ranch/attention.h"

#include "worlds/field/hand.h"
#include "worlds/field/ranch/roaming.h"
#include "worlds/field/ranch/triceratops.h"

/* In pixels from its head. Interest fades over the last few, so that the head does not snap. */
enum { HAND_SIGHT = 48, FALLEN_FRUIT_SIGHT = 44, HELD_FRUIT_SIGHT = 90, FADING = 6 };

/* A pose is then one of a few, whose pictures can be used again. */
static float stepped(float value)
{
    return roundf(3 * value) / 3;
}

static struct gaze gaze_at(const struct triceratops *triceratops, struct point target, float sight)
{
    enum { HEAD_AHEAD = 8, HEAD_HEIGHT = 9, TAIL_TIP = 22 };
    struct point feet = actor_at(&triceratops->actor);
    struct vector offset = {(float)((target.x - feet.x) * triceratops->actor.dir - HEAD_AHEAD),
                            (float)(feet.y - HEAD_HEIGHT - target.y), 0};
    float distance = vector_length(offset);
    /* What is right on its head has no direction to speak of. */
    struct vector way = vector_scale(offset, 1 / fmaxf(distance, HEAD_AHEAD));
    return (struct gaze){.ahead = stepped(way.x),
                         .up = stepped(way.y),
                         .interest = stepped(limit((sight - distance) / FADING, 0, 1)),
                         .craning = stepped(limit((-offset.x - TAIL_TIP) / 4, 0, 1))};
}

/* The nearest on the ground that it would try; or NULL. */
static const struct object *fallen_fruit(const struct field *field,
                                         const struct triceratops *triceratops)
{
    struct point feet = actor_at(&triceratops->actor);
    const struct object *nearest = NULL;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *fruit = &field->objects[i];
        if (object_kind(fruit) == KIND_FRUIT && fruit_is_tempting(field, triceratops, fruit) &&
            (!nearest || squared_distance(fruit->at, feet) < squared_distance(nearest->at, feet)))
            nearest = fruit;
    }
    return nearest;
}

const struct object *fruit_in_hand(const struct field *field)
{
    const struct entity *held = field_held(field);
    return held && held->kind == KIND_FRUIT ? (const struct object *)held : NULL;
}

struct gaze triceratops_gaze(const struct field *field, const struct triceratops *triceratops,
                             const struct point *hand)
{
    bool has_room = !triceratops_is_full(field, triceratops);
    const struct object *held = fruit_in_hand(field);
    if (hand && has_room && held && held->fruit.kind == triceratops_food(field, triceratops)) {
        struct gaze gaze = gaze_at(triceratops, *hand, HELD_FRUIT_SIGHT);
        gaze.is_eager = true;
        if (gaze.interest > 0)
            return gaze;
    }
    const struct object *fruit = has_room ? fallen_fruit(field, triceratops) : NULL;
    struct gaze gaze =
        fruit ? gaze_at(triceratops, fruit->at, FALLEN_FRUIT_SIGHT) : (struct gaze){0};
    if (gaze.interest > 0 || !hand)
        return gaze;
    gaze = gaze_at(triceratops, *hand, HAND_SIGHT);
    gaze.is_touching = box_contains(actor_body(&triceratops->actor), *hand);
    return gaze;
}

void posture_look(struct posture *posture, struct gaze gaze, enum temper temper)
{
    if (gaze.interest == 0)
        return;
    posture->look_back = gaze.ahead < 0 ? 1 : 0;
    posture->look_up = gaze.up;
    if (gaze.is_touching)
        return;
    bool reserved = temper == TEMPER_SHY && !gaze.is_eager;
    float turn = gaze.interest * (reserved ? 0.4f : 1);
    posture->nod =
        mix(posture->nod, (gaze.ahead < 0 ? 0.3f : 0.5f) * gaze.up - posture->rear, turn);
    posture->glance = mix(posture->glance, 1.9f * gaze.craning, reserved ? 0 : turn);
    if (gaze.is_eager) {
        posture->jaw = fmaxf(posture->jaw, 0.8f * turn);
        posture->tail_lift = mix(posture->tail_lift, 0.45f, turn);
    }
}
