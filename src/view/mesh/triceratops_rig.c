#include "view/mesh/triceratops_rig.h"

#include "base/array.h"

enum {
    TORSO = SURFACE_BIT(HIDE) | SURFACE_BIT(PLATE) | SURFACE_BIT(SPIKE),
    LIMB = SURFACE_BIT(LEG) | SURFACE_BIT(TOE),
    SKULL = SURFACE_BIT(FACE) | SURFACE_BIT(MOUTH) | SURFACE_BIT(BEAK) | SURFACE_BIT(FRILL) |
            SURFACE_BIT(RIM) | SURFACE_BIT(NOSE_HORN),
    EYEBALL = SURFACE_BIT(EYELID) | SURFACE_BIT(EYE) | SURFACE_BIT(PUPIL),
    HORN = SURFACE_BIT(BROW_HORN),
};

static const struct bone bones[] = {
    {"body", NO_PARENT, {-5.5f, 7.4f, 0}, {1.5f, 7.2f, 0}, 4.2f, TORSO | SURFACE_BIT(LEG)},
    {"tail", BONE_BODY, {-8.4f, 7, 0}, {-12, 6.1f, 0}, 2.6f, TORSO},
    {"tail tip", BONE_TAIL, {-12, 6.1f, 0}, {-16.8f, 7.2f, 0}, 1.4f, TORSO},
    {"head", BONE_BODY, {5.4f, 7.6f, 0}, {15, 7, 0}, 3, TORSO | SKULL},
    {"jaw", BONE_HEAD, {7.6f, 6, 0}, {14.8f, 5, 0}, 1.5f, SURFACE_BIT(JAW)},
    {"right horn", BONE_HEAD, {9.3f, 11.2f, 1.9f}, {14.8f, 17.6f, 3.2f}, 0.5f, HORN},
    {"left horn", BONE_HEAD, {9.3f, 11.2f, -1.9f}, {14.8f, 17.6f, -3.2f}, 0.5f, HORN},
    {"right eye", BONE_HEAD, {9.9f, 8.8f, 2.1f}, {10.5f, 8.8f, 3.5f}, 1.4f, EYEBALL},
    {"left eye", BONE_HEAD, {9.9f, 8.8f, -2.1f}, {10.5f, 8.8f, -3.5f}, 1.4f, EYEBALL},
    {"right foreleg", BONE_BODY, {1.6f, 5.6f, 2.7f}, {1.6f, 0, 2.7f}, 2.2f, LIMB},
    {"left foreleg", BONE_BODY, {1.6f, 5.6f, -2.7f}, {1.6f, 0, -2.7f}, 2.2f, LIMB},
    {"right hind leg", BONE_BODY, {-6.2f, 6, 2.9f}, {-6.2f, 0, 2.9f}, 2.6f, LIMB},
    {"left hind leg", BONE_BODY, {-6.2f, 6, -2.9f}, {-6.2f, 0, -2.9f}, 2.6f, LIMB},
};

_Static_assert(COUNT_OF(bones) == BONE_COUNT, "a row for each bone, in order");

const struct skeleton triceratops_skeleton = {bones, BONE_COUNT};

static struct joint turned(struct quaternion turn, float scale)
{
    return (struct joint){turn, {0, 0, 0}, scale};
}

static struct joint leg_joint(float swing, float lift)
{
    /* Lengthened as it swings, so that a planted foot stays on the ground. */
    float angle = 0.62f * swing;
    struct joint joint = turned(quaternion_aim(0, angle, 0), 1);
    joint.shift.y = 1.6f * lift - 3.5f * (1 - cosf(angle));
    return joint;
}

void triceratops_stance(const struct pose *pose, float scale, struct stance *stance)
{
    float youth = 1 - pose->size;
    /* Drawn small, it is a caricature: a larger head, and longer horns fanned apart. */
    float caricature = limit(2 - 2 * scale, 0, 1.5f);
    bool tiny = scale < 0.4f;
    float facing = cosf(pose->heading);
    struct joint joints[BONE_COUNT] = {
        [BONE_BODY] = turned(pose->body, 1),
        [BONE_TAIL] = turned(pose->tail, 1),
        [BONE_TAIL_TIP] = turned(pose->tail, 1 - youth / 2),
        [BONE_HEAD] = turned(pose->head, 1 + 0.6f * youth + 0.12f * caricature),
        [BONE_JAW] = turned(quaternion_aim(0, -0.6f * pose->jaw, 0), 1),
    };
    /* The neck stretches as the head tips back, or the frill would sink into the shoulders. */
    joints[BONE_HEAD].shift = vector_scale((struct vector){5, 8, 0}, fmaxf(0, pose->head.z));
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        float far = side == SIDE_LEFT ? facing : -facing;
        joints[BONE_HORNS + side] =
            turned(quaternion_aim(
                       0, 0.1f * (1 - far) * caricature - (tiny ? 0.45f : 0.05f * caricature), 0),
                   1 - 0.9f * youth + 0.1f * caricature);
        /* There is room for only the nearer. */
        if (tiny && far > 0)
            joints[BONE_HORNS + side].scale = 0;
        joints[BONE_EYES + side] = turned(pose->eyes[side], 1 + 0.3f * youth);
    }
    for (int32_t leg = 0; leg < LEG_COUNT; leg++)
        joints[BONE_LEGS + leg] = leg_joint(pose->legs[leg], pose->lifts[leg]);

    struct joint whole = {quaternion_aim(pose->heading, 0, 0), vector_scale(pose->position, scale),
                          pose->size * scale};
    struct transform placing = joint_transform(&whole, (struct vector){0, 0, 0});
    skeleton_pose(&triceratops_skeleton, joints, &placing, stance);
}
