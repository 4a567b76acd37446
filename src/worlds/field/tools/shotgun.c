#include "worlds/field/tools/shotgun.h"

#include <inttypes.h>

#include "worlds/field/physics/object.h"
#include "worlds/field/weasel/weasel.h"

static void shoot_down(struct field *field, struct weasel *weasel, struct box spread)
{
    struct point top = actor_at(&weasel->actor);
    top.y -= BALLOON_HEIGHT;
    if (!weasel_heeds(weasel, WEASEL_WAS_SHOT))
        return;
    if (!box_contains(spread, top)) {
        HINDER_AS(HINDRANCE_NEAR_MISS, &field->sim, &weasel->actor.entity,
                  CAUSE_BIT(WEASEL_WAS_SHOT),
                  "the shot at %" PRId32 ",%" PRId32 " missed %" PRId32 ",%" PRId32
                  ", and spreads only %" PRId32 " px across and %" PRId32 " up or down",
                  box_middle(spread).x, box_middle(spread).y, top.x, top.y, spread.width / 2,
                  spread.height / 2);
        return;
    }
    bool umbrella = weasel_state(weasel) == WEASEL_FLOATING;
    if (umbrella)
        weasel->vy = FIXED_ONE;
    field_add_effect(field, umbrella ? EFFECT_TEAR : EFFECT_POP, top, WEASEL_WIDTH);
    weasel_cause(field, weasel, WEASEL_WAS_SHOT);
}

void shotgun_fire(struct field *field, struct point aim, int32_t tic)
{
    struct box spread =
        box_around(aim, field->tuning.shotgun_reach_x, field->tuning.shotgun_reach_y);
    field_add_effect(field, EFFECT_SHOT, aim, field->tuning.shotgun_reach_x);
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_WEASEL)
            shoot_down(field, &field->actors[i].weasel, spread);
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *object = &field->objects[i];
        if (object_takes_sparks(object) && boxes_touch(spread, object_body(object)))
            object_rules(object_kind(object))->on_spark(field, object, tic);
    }
}
