/* A triceratops in the field. */
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "view/ranch/puppet.h"
#include "view/ranch/ranch_picture.h"

void triceratops_draw(const struct painter *painter, const struct field *field,
                      const union actor_slot *slot)
{
    const struct triceratops *triceratops = &slot->triceratops;
    if (!mesh_is_in_sight(painter, actor_at(&triceratops->actor)))
        return;
    struct puppet puppet = {
        .pose = triceratops_pose(field, triceratops),
        .variant = animal_variant(field, triceratops),
        .feet = camera_feet_to_canvas(painter->camera, actor_at(&triceratops->actor)),
        .scale = 1 / (float)painter->camera->zoom,
        .plain = painter_is_plain(painter),
    };
    puppet_draw(painter->canvas, variant_skin(painter->art, puppet.variant), &puppet);

    /* The fruit is in its beak until the first gulp. */
    if (triceratops_state(triceratops) != TRICERATOPS_EATING ||
        triceratops->actor.entity.timer >= field->tuning.eat_time / 3)
        return;
    struct point beak = puppet_locate(&puppet, BONE_HEAD, (struct vector){17.5f, 2.5f, 0});
    beak.y = min32(beak.y, puppet.feet.y);
    paint_on_canvas(painter, fruit_names[triceratops->meal], beak, (struct sprite_style){0});
}
