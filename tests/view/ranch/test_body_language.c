#include <string.h>

#include "support/fields.h"
#include "view/picture.h"
#include "view/ranch/body_language.h"
#include "view/ranch/tree.h"

static struct field *field;
static struct triceratops *animal;

static void start(void)
{
    field = field_from(
        MEADOW
        "[level]\nstarve = 600\n[objects]\ntriceratops = 420 199 right moss\ntree = 30 199 plum\n",
        "");
    run_to_tic(field, 10);
    animal = &field->actors[0].triceratops;
    animal->speed = 0;
    animal->heading = TURN_TICS;
    animal->actor.dir = RIGHT;
}

static float distance(struct pose a, struct pose b)
{
    struct stance stances[2];
    triceratops_stance(&a, 1, &stances[0]);
    triceratops_stance(&b, 1, &stances[1]);
    float most = 0;
    for (int32_t i = 0; i < BONE_COUNT; i++) {
        struct vector tip = triceratops_skeleton.bones[i].to;
        most =
            fmaxf(most, vector_length(vector_subtract(transform_point(&stances[0].bones[i], tip),
                                                      transform_point(&stances[1].bones[i], tip))));
    }
    return most;
}

START_TEST(every_state_and_feeling_moves_some_bone_by_a_pixel_from_every_other)
{
    enum { STATES = TRICERATOPS_ACTING, POSES = STATES + 4 };
    struct triceratops animals[POSES];
    for (int32_t i = 0; i < POSES; i++) {
        animals[i] = *animal;
        animals[i].actor.entity.state = i < STATES ? i : TRICERATOPS_ROAMING;
        animals[i].actor.entity.timer = 4;
    }
    animals[STATES].petted_at = field_tic(field);
    animals[STATES + 1].condition.neglect = field->tuning.sad_time + 1;
    animals[STATES + 2].condition.hunger = 590 * FIELD_TICS_PER_SECOND;
    animals[STATES + 3].condition.youth = field->tuning.grow_time;
    for (int32_t i = 0; i < POSES; i++)
        for (int32_t j = 0; j < i; j++)
            ck_assert_msg(distance(triceratops_pose(field, &animals[i]),
                                   triceratops_pose(field, &animals[j])) >= 1,
                          "poses %d and %d are alike", i, j);
}
END_TEST

START_TEST(it_is_born_at_half_size_and_grows)
{
    ck_assert_float_eq(triceratops_size(field, animal), 1);
    animal->condition.youth = field->tuning.grow_time;
    ck_assert_float_eq(triceratops_size(field, animal), 0.5f);
    run_frames(field, FRAMES_PER_TIC * field->tuning.grow_time / 2);
    ck_assert_float_eq_tol(triceratops_size(field, animal), 0.75f, 0.01f);
}
END_TEST

START_TEST(a_roaming_animal_swings_round_instead_of_flipping)
{
    float heading = triceratops_pose(field, animal).heading;
    float swung = 0;
    for (int32_t tic = 0; tic < 1000; tic++) {
        run_frames(field, FRAMES_PER_TIC);
        float next = triceratops_pose(field, animal).heading;
        ck_assert_float_lt(fabsf(next - heading), 0.5f);
        swung += fabsf(next - heading);
        heading = next;
    }
    ck_assert_float_gt(swung, 2.5f);
}
END_TEST

START_TEST(only_a_cursor_in_the_crown_brushes_a_tree)
{
    const struct object *tree = &field->objects[0];
    ck_assert_float_eq(tree_sway(field, tree, NULL).brush, 0);
    ck_assert_float_eq(tree_sway(field, tree, &(struct point){60, 171}).brush, 0);
    ck_assert_float_gt(tree_sway(field, tree, &(struct point){22, 171}).brush, 0.3f);
    ck_assert_float_lt(tree_sway(field, tree, &(struct point){38, 171}).brush, -0.3f);
}
END_TEST

struct notes {
    char parameters[512];
    int32_t bones;
};

static void note_parameter(void *context, const char *name, const char *value)
{
    struct notes *notes = context;
    ck_assert_uint_le(strlen(value), 20);
    text_append(notes->parameters, sizeof notes->parameters, "%s=%s;", name, value);
}

static void note_bone(void *context, struct point from, struct point to)
{
    struct box around = box_around(actor_at(&animal->actor), 20, 20);
    ck_assert(
        box_contains(around, (struct point){from.x / SKELETON_SCALE, from.y / SKELETON_SCALE}));
    ck_assert(box_contains(around, (struct point){to.x / SKELETON_SCALE, to.y / SKELETON_SCALE}));
    ((struct notes *)context)->bones++;
}

START_TEST(the_debugger_is_given_the_pose_and_the_bones)
{
    struct art *art = art_load();
    struct notes notes = {0};
    picture_report_skeleton(art, &field->sim, &animal->actor.entity,
                            &(struct skeleton_sink){note_parameter, note_bone, &notes});
    assert_contains(notes.parameters, "size=1.00;heading=0.14;");
    ck_assert_int_eq(notes.bones, BONE_COUNT);
    art_free(art);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, NULL);
    add_test(suite, every_state_and_feeling_moves_some_bone_by_a_pixel_from_every_other);
    add_test(suite, it_is_born_at_half_size_and_grows);
    add_test(suite, a_roaming_animal_swings_round_instead_of_flipping);
    add_test(suite, only_a_cursor_in_the_crown_brushes_a_tree);
    add_test(suite, the_debugger_is_given_the_pose_and_the_bones);
}
