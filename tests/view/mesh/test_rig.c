#include "sim/random.h"
#include "support/suite.h"
#include "view/mesh/gait.h"
#include "view/mesh/tree_rig.h"
#include "view/paint/art.h"

static struct art *art;

static void load_art(void)
{
    art = art_load();
}

static void free_art(void)
{
    art_free(art);
}

static float between(uint32_t *generator, float low, float high)
{
    return mix(low, high, (float)random_between(generator, 0, 1000) / 1000);
}

START_TEST(weights_sum_to_one_over_bones_that_may_move_the_vertex)
{
    const struct skin *skin = art_skin(art, (enum skin_name)_i);
    int32_t blended = 0;
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++) {
        const struct influence *influence = &skin->influences[i];
        ck_assert_float_eq_tol(influence->weights[0] + influence->weights[1], 1, 1e-6f);
        ck_assert(influence->weights[0] >= influence->weights[1] && influence->weights[1] >= 0);
        for (int32_t j = 0; j < BONES_PER_VERTEX && influence->weights[j] > 0; j++)
            ck_assert(skin->skeleton->bones[influence->bones[j]].moves >>
                          skin->mesh.vertices[i].surface &
                      1);
        blended += influence->weights[1] > 0.2f;
    }
    ck_assert_int_gt(blended, 20);
}
END_TEST

START_TEST(a_toe_follows_its_own_leg)
{
    const struct skin *skin = art_skin(art, SKIN_TRICERATOPS);
    int32_t toes = 0;
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++) {
        struct mesh_vertex vertex = skin->mesh.vertices[i];
        if (vertex.surface != SURFACE_TOE)
            continue;
        int32_t leg = (vertex.at.x > -2 ? LEG_FORE_RIGHT : LEG_HIND_RIGHT) + (vertex.at.z < 0);
        ck_assert_int_eq(skin->influences[i].bones[0], BONE_LEGS + leg);
        ck_assert_float_gt(skin->influences[i].weights[0], 0.85f);
        toes++;
    }
    ck_assert_int_gt(toes, 0);
}
END_TEST

START_TEST(the_rest_pose_leaves_every_vertex_where_it_was)
{
    const struct skin *skin = art_skin(art, SKIN_TRICERATOPS);
    struct quaternion straight = {1, 0, 0, 0};
    struct pose pose = {.size = 1,
                        .body = straight,
                        .head = straight,
                        .tail = straight,
                        .eyes = {straight, straight}};
    struct stance stance;
    triceratops_stance(&pose, 1, &stance);
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++) {
        struct vector at = skin_vertex(skin, &stance, i);
        ck_assert_float_lt(vector_length(vector_subtract(at, skin->mesh.vertices[i].at)), 1e-4f);
    }
}
END_TEST

static void assert_rotation(struct quaternion turn)
{
    ck_assert_float_eq_tol(turn.w * turn.w + turn.x * turn.x + turn.y * turn.y + turn.z * turn.z, 1,
                           1e-4f);
}

START_TEST(every_pose_is_within_its_ranges)
{
    uint32_t seed = 1;
    for (int32_t round = 0; round < 300; round++) {
        struct gait_motion motion = {.stride = (float)round * 1.7f, .speed = between(&seed, 0, 3)};
        motion.facing = between(&seed, -1.2f, 1.2f);
        motion.turning = between(&seed, -1, 1);
        motion.size = between(&seed, 0.5f, 1);
        struct posture posture = {.paddle = between(&seed, -2, 2)};
        posture.crouch = between(&seed, 0, 1);
        posture.jaw = between(&seed, -1, 2);
        posture.nod = posture.eyelids = posture.tail_lift = between(&seed, -1, 1);
        struct pose pose = gait_pose(&motion, &posture);

        ck_assert(pose.heading >= 0 && pose.heading <= HALF_TURN && pose.jaw >= 0 && pose.jaw <= 1);
        for (int32_t leg = 0; leg < LEG_COUNT; leg++)
            ck_assert(fabsf(pose.legs[leg]) <= 1 && pose.lifts[leg] >= 0 && pose.lifts[leg] <= 1);
        assert_rotation(pose.head);
        assert_rotation(pose.tail);
        assert_rotation(pose.eyes[round % SIDE_COUNT]);
    }
}
END_TEST

static struct pose moving(float stride, float speed)
{
    return gait_pose(&(struct gait_motion){stride, speed, 1, 0, 1}, &(struct posture){0});
}

START_TEST(it_stands_straight_trots_and_bounds)
{
    float trot = 0;
    float bound = 0;
    for (int32_t stride = 0; stride < WALK_STRIDE * RUN_STRIDE / 4; stride++) {
        struct pose walk = moving((float)stride, 0.5f);
        struct pose run = moving((float)stride, 1.5f);
        ck_assert_float_eq(moving((float)stride, 0).legs[stride % LEG_COUNT], 0);
        trot += walk.legs[LEG_FORE_RIGHT] * walk.legs[LEG_FORE_LEFT];
        bound += run.legs[LEG_FORE_RIGHT] * run.legs[LEG_FORE_LEFT];
    }
    ck_assert_float_lt(trot, -5);
    ck_assert_float_gt(bound, 5);
}
END_TEST

START_TEST(a_foot_on_the_ground_only_goes_back)
{
    for (int32_t stride = 0; stride < WALK_STRIDE; stride++) {
        struct pose before = moving((float)stride, 0.5f);
        struct pose after = moving((float)stride + 0.5f, 0.5f);
        for (int32_t leg = 0; leg < LEG_COUNT; leg++)
            if (before.lifts[leg] == 0 && after.lifts[leg] == 0)
                ck_assert_float_lt(after.legs[leg], before.legs[leg]);
    }
}
END_TEST

static float treetop_x(struct sway sway)
{
    struct stance stance;
    tree_stance(sway, 1, &stance);
    return transform_point(&stance.bones[TREE_TOP], tree_skeleton.bones[TREE_TOP].to).x;
}

START_TEST(a_tree_bends_with_the_wind_and_further_when_brushed)
{
    ck_assert_float_gt(fabsf(treetop_x((struct sway){1, 0}) - treetop_x((struct sway){3, 0})), 1);
    ck_assert_float_gt(treetop_x((struct sway){0, 1}) - treetop_x((struct sway){0, 0}), 3);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, load_art, free_art);
    add_loop_test(suite, weights_sum_to_one_over_bones_that_may_move_the_vertex, 0, SKIN_COUNT);
    add_test(suite, a_toe_follows_its_own_leg);
    add_test(suite, the_rest_pose_leaves_every_vertex_where_it_was);
    add_test(suite, every_pose_is_within_its_ranges);
    add_test(suite, it_stands_straight_trots_and_bounds);
    add_test(suite, a_foot_on_the_ground_only_goes_back);
    add_test(suite, a_tree_bends_with_the_wind_and_further_when_brushed);
}
