#include "view/mesh/tree_rig.h"

#include "base/array.h"

enum { WOOD_AND_LEAF = SURFACE_BIT(BARK) | SURFACE_BIT(LEAF) };

static const struct bone bones[] = {
    {"trunk", NO_PARENT, {0, 0, 0}, {0, 14, 0}, 4, SURFACE_BIT(BARK)},
    {"top", TREE_TRUNK, {0, 14, 0}, {0, 36, 0}, 5, WOOD_AND_LEAF},
    {"left bough", TREE_TRUNK, {0, 12, 0}, {-11, 26, 0}, 4, WOOD_AND_LEAF},
    {"right bough", TREE_TRUNK, {0, 14, 0}, {11, 26, 0}, 4, WOOD_AND_LEAF},
};

_Static_assert(COUNT_OF(bones) == TREE_BONE_COUNT, "a row for each bone, in order");

const struct skeleton tree_skeleton = {bones, TREE_BONE_COUNT};

void tree_stance(struct sway sway, float scale, struct stance *stance)
{
    static const float suppleness[TREE_BONE_COUNT] = {0.015f, 0.04f, 0.055f, 0.055f};
    struct joint joints[TREE_BONE_COUNT];
    for (int32_t i = 0; i < TREE_BONE_COUNT; i++) {
        /* Each limb feels a gust a little after the one before. */
        float seconds = sway.seconds - 0.3f * (float)i;
        float wind = 0.7f * wave(seconds / 4) + 0.3f * wave(seconds / 1.6f);
        float bend = suppleness[i] * (wind + 3 * sway.brush);
        joints[i] = (struct joint){quaternion_aim(0, -bend, 0), {0, 0, 0}, 1};
    }
    struct transform placing = {{scale, 0, 0}, {0, scale, 0}, {0, 0, scale}, {0, 0, 0}};
    skeleton_pose(&tree_skeleton, joints, &placing, stance);
}
