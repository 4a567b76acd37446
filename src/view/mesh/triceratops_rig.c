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

void pose_set_build(struct pose *pose, struct traits traits)
{
    pose->stature = (enum stature)traits_get(traits, TRAIT_SIZE, NULL);
    pose->horns = (enum horns)traits_get(traits, TRAIT_HORNS, NULL);
}

float stature_scale(enum stature stature)
{
    static const float scales[STATURE_COUNT] = {
        [STATURE_MIDDLING] = 1, [STATURE_SMALL] = 0.78f, [STATURE_LARGE] = 1.22f};
    return scales[stature];
}

/* Drawn small, it is a caricature: long in the leg, with a larger head and longer horns. */
static float caricature_at(float scale)
{
    return limit(3 - 4 * scale, 0, 1.5f);
}

static float leg_length_added(float caricature)
{
    return 1.6f * fminf(caricature, 1);
}

static struct joint leg_joint(float swing, float lift, float caricature)
{
    /* Lengthened as it swings, so that a planted foot stays on the ground. */
    float angle = (0.62f + 0.25f * caricature) * swing;
    struct joint joint = turned(quaternion_aim(0, angle, 0), 1);
    joint.shift.y =
        (1.6f + caricature) * lift - 3.5f * (1 - cosf(angle)) - leg_length_added(caricature);
    return joint;
}

static void shape_horns(struct stance *stance, const struct pose *pose, float youth,
                        float caricature)
{
    /* The nearer, the farther and the one on the nose. */
    static const struct horn_shape shapes[HORNS_COUNT][HORN_PLACE_COUNT] = {
        [HORNS_SHORT] = {{-0.5f, 0.1f, 0}, {-0.5f, 0.1f, 0}, {-0.35f, 0, 0}},
        [HORNS_LONG] = {{0.6f, 0.1f, 0}, {0.6f, 0.1f, 0}, {0.6f, 0.1f, 0}},
        [HORNS_ODD] = {{0.15f, 0.1f, -0.7f}, {0.1f, 0.1f, 0.7f}, {-0.35f, 0, 0}},
    };
    bool faces_left = cosf(pose->heading) < 0;
    for (enum horn_place place = 0; place < HORN_PLACE_COUNT; place++) {
        bool is_middle = place == HORN_MIDDLE;
        struct horn_shape shape = shapes[pose->horns][faces_left && !is_middle ? 1 - place : place];
        shape.stretch = (1 + shape.stretch) * (1 + 0.3f * caricature) * (1 - youth) - 1;
        shape.swell += 0.12f * caricature - youth / 2;
        shape.droop += (is_middle ? -0.2f : 0.16f) * caricature;
        stance->horns[place] = shape;
    }
}

void triceratops_stance(const struct pose *pose, float scale, struct stance *stance)
{
    /* It keeps a baby's proportions until it is all but grown, unlike a small adult. */
    float youth = sqrtf(fmaxf(0, 1 - pose->size) / 2);
    float caricature = caricature_at(scale);
    /* A small head would only flicker if it bobbed. */
    struct quaternion head =
        caricature > 0 ? pose->head : quaternion_times(pose->head, quaternion_aim(0, pose->bob, 0));
    struct quaternion heading = quaternion_aim(pose->heading, 0, 0);
    float facing =
        limit(1.3f * quaternion_rotate(quaternion_times(heading, head), (struct vector){0, 0, 1}).z,
              -1, 1);
    struct joint joints[BONE_COUNT] = {
        [BONE_BODY] = turned(pose->body, 1),
        [BONE_TAIL] = turned(pose->tail, 1),
        [BONE_TAIL_TIP] = turned(pose->tail, 1 - youth / 2 + 0.4f * caricature),
        [BONE_HEAD] = turned(head, 1 + 0.6f * youth + 0.16f * caricature),
        [BONE_JAW] = turned(quaternion_aim(0, -0.6f * pose->jaw, 0), 1),
    };
    joints[BONE_BODY].shift.y = leg_length_added(caricature);
    /* The neck stretches as the head tips back, or the frill would sink into the shoulders. */
    joints[BONE_HEAD].shift = vector_scale((struct vector){5, 8, 0}, fmaxf(0, pose->head.z));
    /* It cranes round its shoulder to look behind. */
    float craning = limit(4 * (fabsf(pose->head.y) - 0.6f), 0, 1);
    joints[BONE_HEAD].shift = vector_along(
        joints[BONE_HEAD].shift, (struct vector){2, 1.5f, pose->head.y < 0 ? 5 : -5}, craning);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        /* Two small horns with a gap between would be a smudge, so the farther one closes up. */
        float outward = side == SIDE_RIGHT ? 1 : -1;
        float closing = fminf(caricature, 1) * fmaxf(0, -facing * outward);
        joints[BONE_HORNS + side] = turned(quaternion_aim(-0.2f * closing * outward, 0, 0), 1);
        joints[BONE_HORNS + side].shift =
            (struct vector){0.6f * caricature, 0.5f * caricature, -3.2f * closing * outward};
        joints[BONE_EYES + side] = turned(pose->eyes[side], 1 + 0.3f * youth);
    }
    for (int32_t leg = 0; leg < LEG_COUNT; leg++)
        joints[BONE_LEGS + leg] = leg_joint(pose->legs[leg], pose->lifts[leg], caricature);

    struct joint whole = {heading, vector_scale(pose->position, scale),
                          pose->size * stature_scale(pose->stature) * scale};
    struct transform placing = joint_transform(&whole, (struct vector){0, 0, 0});
    skeleton_pose(&triceratops_skeleton, joints, &placing, stance);
    shape_horns(stance, pose, youth, caricature);
}
