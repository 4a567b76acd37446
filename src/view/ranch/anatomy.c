#include <stdio.h>

#include "view/anatomy.h"
#include "view/ranch/body_language.h"
#include "view/ranch/tree.h"
#include "worlds/field/field_world.h"

static void report_numbers(const struct anatomist *anatomist, const char *name,
                           const float *numbers, int32_t count, int32_t decimals)
{
    char value[64] = "";
    for (int32_t i = 0; i < count; i++)
        text_append(value, sizeof value, "%s%.*f", i > 0 ? " " : "", decimals, (double)numbers[i]);
    anatomist->parameter(anatomist->context, name, value);
}

static void report_turn(const struct anatomist *anatomist, const char *name, struct quaternion turn)
{
    report_numbers(anatomist, name, (float[]){turn.w, turn.x, turn.y, turn.z}, 4, 1);
}

static void report_pose(const struct anatomist *anatomist, const struct pose *pose)
{
    report_numbers(anatomist, "position", (float[]){pose->position.x, pose->position.y}, 2, 2);
    report_numbers(anatomist, "size", &pose->size, 1, 2);
    report_numbers(anatomist, "heading", &pose->heading, 1, 2);
    report_turn(anatomist, "body", pose->body);
    report_turn(anatomist, "head", pose->head);
    report_turn(anatomist, "tail", pose->tail);
    report_turn(anatomist, "right eye", pose->eyes[SIDE_RIGHT]);
    report_turn(anatomist, "left eye", pose->eyes[SIDE_LEFT]);
    report_numbers(anatomist, "jaw", &pose->jaw, 1, 2);
    report_numbers(anatomist, "legs", pose->legs, LEG_COUNT, 1);
    report_numbers(anatomist, "lifts", pose->lifts, LEG_COUNT, 1);
}

static void report_bones(const struct anatomist *anatomist, const struct skeleton *skeleton,
                         const struct stance *stance, struct point feet)
{
    struct point origin = {feet.x * ANATOMY_SCALE, (feet.y + 1) * ANATOMY_SCALE};
    for (int32_t i = 0; i < skeleton->count && anatomist->bone; i++) {
        const struct bone *bone = &skeleton->bones[i];
        anatomist->bone(anatomist->context,
                        raster_project(origin, transform_point(&stance->bones[i], bone->from)),
                        raster_project(origin, transform_point(&stance->bones[i], bone->to)));
    }
}

void picture_anatomy(const struct art *art, const struct sim *sim, const struct entity *entity,
                     const struct anatomist *anatomist)
{
    struct stance stance;
    if (sim->world != &field_world)
        return;
    if (entity->kind == KIND_TRICERATOPS) {
        const struct triceratops *triceratops = (const struct triceratops *)entity;
        struct pose pose = triceratops_pose(field_of(sim), triceratops);
        if (anatomist->parameter)
            report_pose(anatomist, &pose);
        triceratops_stance(&pose, ANATOMY_SCALE, &stance);
        report_bones(anatomist, art_skin(art, SKIN_TRICERATOPS)->skeleton, &stance,
                     actor_at(&triceratops->actor));
    } else if (entity->kind == KIND_TREE) {
        const struct object *tree = (const struct object *)entity;
        tree_stance(tree_sway(field_of(sim), tree, NULL), ANATOMY_SCALE, &stance);
        report_bones(anatomist, art_skin(art, SKIN_TREE)->skeleton, &stance, tree->at);
    }
}
