/* The poses and bones of triceratops and trees, for the debugger. */
#include "view/mesh/raster.h"
#include "view/ranch/body_language.h"
#include "view/ranch/lanes.h"
#include "view/ranch/ranch_picture.h"
#include "view/ranch/tree.h"

static void report_numbers(const struct skeleton_sink *sink, const char *name, const float *numbers,
                           int32_t count, int32_t decimals)
{
    char value[64] = "";
    for (int32_t i = 0; i < count; i++)
        text_append(value, sizeof value, "%s%.*f", i > 0 ? " " : "", decimals, (double)numbers[i]);
    sink->parameter(sink->context, name, value);
}

static void report_turn(const struct skeleton_sink *sink, const char *name, struct quaternion turn)
{
    report_numbers(sink, name, (float[]){turn.w, turn.x, turn.y, turn.z}, 4, 1);
}

static void report_pose(const struct skeleton_sink *sink, const struct pose *pose)
{
    report_numbers(sink, "position", (float[]){pose->position.x, pose->position.y}, 2, 2);
    report_numbers(sink, "size", &pose->size, 1, 2);
    report_numbers(sink, "heading", &pose->heading, 1, 2);
    report_turn(sink, "body", pose->body);
    report_turn(sink, "head", pose->head);
    report_turn(sink, "tail", pose->tail);
    report_turn(sink, "right eye", pose->eyes[SIDE_RIGHT]);
    report_turn(sink, "left eye", pose->eyes[SIDE_LEFT]);
    report_numbers(sink, "jaw", &pose->jaw, 1, 2);
    report_numbers(sink, "legs", pose->legs, LEG_COUNT, 1);
    report_numbers(sink, "lifts", pose->lifts, LEG_COUNT, 1);
}

static void report_bones(const struct skeleton_sink *sink, const struct skeleton *skeleton,
                         const struct stance *stance, struct point feet)
{
    struct point origin = {feet.x * SKELETON_SCALE, (feet.y + 1) * SKELETON_SCALE};
    for (int32_t i = 0; i < skeleton->count && sink->bone; i++) {
        const struct bone *bone = &skeleton->bones[i];
        sink->bone(sink->context,
                   raster_project(origin, transform_point(&stance->bones[i], bone->from)),
                   raster_project(origin, transform_point(&stance->bones[i], bone->to)));
    }
}

void triceratops_report_skeleton(const struct art *art, const struct field *field,
                                 const struct entity *entity, const struct skeleton_sink *sink)
{
    const struct triceratops *triceratops = (const struct triceratops *)entity;
    struct pose pose = triceratops_pose(field, triceratops);
    if (sink->parameter)
        report_pose(sink, &pose);
    struct stance stance;
    triceratops_stance(&pose, SKELETON_SCALE, &stance);
    report_bones(sink, art_skin(art, SKIN_TRICERATOPS)->skeleton, &stance,
                 triceratops_drawn_at(field, triceratops));
}

void tree_report_skeleton(const struct art *art, const struct field *field,
                          const struct entity *entity, const struct skeleton_sink *sink)
{
    const struct object *tree = (const struct object *)entity;
    struct stance stance;
    tree_stance(tree_sway(field, tree, NULL), SKELETON_SCALE, &stance);
    report_bones(sink, art_skin(art, SKIN_TREE)->skeleton, &stance, tree->at);
}
