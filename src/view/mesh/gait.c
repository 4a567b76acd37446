#include "view/mesh/gait.h"

/* Dead side-on, one horn would hide the other and the frill would be an edge. */
static const float body_toward_viewer = 0.14f;
static const float head_toward_viewer = 0.46f;

/* When each foot leaves the ground, in cycles. The walk is a trot, and the run a bound. */
static const float walk_footfalls[LEG_COUNT] = {0, 0.5f, 0.56f, 0.06f};
static const float run_footfalls[LEG_COUNT] = {0, 0.12f, 0.5f, 0.62f};

/* How much of each gait there is, and how far through its cycle. */
struct blend {
    float walk, run;
    float walk_cycle, run_cycle;
};

static struct blend blend_gaits(const struct gait_motion *motion)
{
    /* A turn on the spot shuffles the feet too. */
    float moving = limit(motion->speed / 0.25f + fabsf(motion->turning), 0, 1);
    float run = ease((motion->speed - 0.6f) / 0.4f);
    /* Short legs take twice as many steps. */
    float stride = motion->stride * (motion->size < 0.7f ? 2.0f : 1.0f);
    /* Each cycle repeats exactly, so that its pictures can be used again. */
    struct blend blend = {.walk = moving * (1 - run), .run = run};
    if (blend.walk > 0)
        blend.walk_cycle = fmodf(stride, WALK_STRIDE) / WALK_STRIDE + motion->facing / 2;
    if (blend.run > 0)
        blend.run_cycle = fmodf(stride, RUN_STRIDE) / RUN_STRIDE;
    return blend;
}

static void pose_legs(struct pose *pose, struct blend blend, const struct posture *posture,
                      enum leg nearer_fore)
{
    for (enum leg leg = 0; leg < LEG_COUNT; leg++) {
        float walk = blend.walk_cycle - walk_footfalls[leg];
        float run = blend.run_cycle - run_footfalls[leg];
        float swing =
            0.65f * blend.walk * wave(walk - 0.25f) + 0.7f * blend.run * wave(run - 0.25f);
        float lift = blend.walk * fmaxf(0, wave(walk)) + blend.run * fmaxf(0, wave(run));
        bool fore = leg == LEG_FORE_RIGHT || leg == LEG_FORE_LEFT;
        float splay = (posture->paddle + 0.3f * blend.run) * (fore ? 1.0f : -1.0f);
        if (leg == nearer_fore) {
            swing += posture->paw;
            lift += posture->paw;
        }
        pose->legs[leg] = limit(mix(swing + splay, 1, posture->crouch), -1, 1);
        pose->lifts[leg] = limit(lift + posture->crouch, 0, 1);
    }
}

struct pose gait_pose(const struct gait_motion *motion, const struct posture *posture)
{
    struct blend blend = blend_gaits(motion);
    float facing = limit(motion->facing, -1, 1); /* also which of its sides the viewer is on */
    float step = blend.walk * wave(blend.walk_cycle);
    float bob = blend.walk * wave(2 * blend.walk_cycle);
    float rock = blend.run * wave(blend.run_cycle);
    float bound = blend.run * (1 + wave(blend.run_cycle - 0.2f));

    /* The head leads into a turn, and the tail swings out after it. */
    float head_yaw = facing * (head_toward_viewer + posture->glance) - 0.5f * motion->turning;
    float tail_yaw = 0.2f * step - facing * posture->tail_swing + 0.35f * motion->turning;
    float lids = 1.9f * limit(posture->eyelids, 0, 1);
    float swivel = 0.9f * posture->look_back;
    float roll = lids > 0 ? lids : -0.45f * posture->look_up;
    struct pose pose = {
        .position = {posture->shiver,
                     posture->hop + motion->size * (bound - 2.6f * posture->crouch), 0},
        .size = motion->size,
        .heading = HALF_TURN / 2 - facing * (HALF_TURN / 2 - body_toward_viewer),
        .body = quaternion_aim(0, posture->rear + 0.1f * rock, 0),
        .head = quaternion_aim(head_yaw, posture->nod - 0.12f * (blend.run + rock),
                               facing * posture->tilt),
        .tail = quaternion_aim(tail_yaw, -posture->tail_lift - 0.07f * step + 0.2f * rock, 0),
        .eyes = {quaternion_aim(swivel, 0, roll), quaternion_aim(-swivel, 0, -roll)},
        .bob = 0.04f * bob,
        .jaw = limit(posture->jaw, 0, 1),
        .eyelids = limit(posture->eyelids, 0, 1),
        .gaze = {(facing < 0 ? -1.0f : 1.0f) * (1 - 2 * posture->look_back), posture->look_up, 0},
    };
    pose_legs(&pose, blend, posture, facing < 0 ? LEG_FORE_LEFT : LEG_FORE_RIGHT);
    return pose;
}
