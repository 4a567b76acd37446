/* Scenery that scenes add and cut. */
#include "base/array.h"
#include "sim/digest.h"
#include "support/staging.h"

static const struct {
    const char *form, *value;
} shapes[] = {
    {"rect", "20 180 31 30 steel"},       {"rect", "-9 -9 600 215 ice paint"},
    {"hill", "20 150 61 50 sand rough"},  {"slope", "20 150 60 50 left wood"},
    {"ellipse", "20 180 50 41 cut"},      {"arch", "440 160 100 60 brick"},
    {"island", "20 50 70 40 stone"},      {"polygon", "10 10 90 30 40 220 30 60 rough"},
    {"ground", "-20 190 60 150 200 210"}, {"roof", "0 20 70 60 150 5 steel rough"},
};

/* NONE where nothing is solid. */
static int32_t material_at(const struct field *field, int32_t x, int32_t y)
{
    const struct scenery *scenery = &field->scenery;
    int32_t material =
        scenery_solid(scenery, x, y) ? scenery->materials[y * 512 + x] : MATERIAL_NONE;
    if (bitmap_get(&scenery->steel, x, y) != (material == MATERIAL_STEEL) ||
        bitmap_get(&scenery->columns, y, x) != (material != MATERIAL_NONE))
        ck_abort_msg("the planes disagree at %d,%d", x, y);
    return material;
}

#define SEAM "[scenery]\nrect = 0 205 512 5 steel\n"

START_TEST(a_scene_draws_each_shape_as_a_level_does)
{
    char level[256] = "", action[128] = "";
    text_append(level, sizeof level, MEADOW SEAM "%s = %s\n", shapes[_i].form, shapes[_i].value);
    text_append(action, sizeof action, "0 = level add %s %s", shapes[_i].form, shapes[_i].value);
    const struct field *drawn = field_from(level, "");
    struct field *field = staged(SEAM, "", action);
    run_frames(field, 1);
    for (int32_t i = 0; i < 512 * 256; i++)
        if (material_at(field, i % 512, i / 512) != material_at(drawn, i % 512, i / 512))
            ck_abort_msg("they differ at %d,%d", i % 512, i / 512);
}
END_TEST

START_TEST(a_flipped_scene_draws_the_mirror_image)
{
    char action[256] = "";
    text_append(action, sizeof action,
                "0 = level cut 0 0 512 256\n0 = level add 0 200 512 40\n0 = narrator add %s %s",
                shapes[_i].form, shapes[_i].value);
    const char *cast = "fan =\ntree = 9 0\n[scene]\nflip = yes";
    struct field *plain = staged("fan = 30 7\ntree = 200 7 plum", cast, action);
    struct field *flipped = staged("fan = 481 7\ntree = 200 7 plum", cast, action);
    run_frames(plain, 1);
    run_frames(flipped, 1);
    int32_t changed = 0;
    for (int32_t i = 0; i < 512 * 256; i++) {
        int32_t x = i % 512, y = i / 512;
        if (material_at(plain, x, y) != material_at(flipped, 511 - x, y))
            ck_abort_msg("they differ at %d,%d", x, y);
        changed +=
            material_at(plain, x, y) != (y >= 200 && y < 240 ? MATERIAL_EARTH : MATERIAL_NONE);
    }
    ck_assert_int_gt(changed, 500);
}
END_TEST

START_TEST(its_steel_stops_a_blast_and_its_cut_opens_steel)
{
    struct field *field =
        staged("mine = 100 199\n" SEAM,
               "mine =", "0 = mine add 0 1 5 3 steel\n1 = mine trigger\n2 = narrator cut 0 6 2 2");
    run_to_tic(field, 7);
    ck_assert(material_at(field, 100, 200) == MATERIAL_STEEL &&
              material_at(field, 99, 200) == MATERIAL_NONE);
    ck_assert_int_eq(material_at(field, 100, 205), MATERIAL_STEEL);
    run_to_tic(field, 12);
    ck_assert_int_eq(material_at(field, 100, 205), MATERIAL_NONE);
}
END_TEST

START_TEST(it_is_state_and_leaves_the_level_alone)
{
    struct field *field = staged("", "", "1 = level add 9 9 9 9 steel");
    struct sim *start = sim_clone(&field->sim);
    run_to_tic(field, 10);
    ck_assert_int_eq(material_at(field_of(start), 9, 9), MATERIAL_NONE);
    uint64_t hash = sim_hash(&field->sim);
    field->scenery.materials[9 * 512 + 9] = MATERIAL_WOOD;
    ck_assert_uint_ne(sim_hash(&field->sim), hash);
    hash = sim_hash(&field->sim);
    bitmap_set(&field->scenery.steel, 9, 9, false);
    ck_assert_uint_ne(sim_hash(&field->sim), hash);
    sim_copy(&field->sim, start);
    ck_assert_int_eq(material_at(field, 10, 10), MATERIAL_NONE);
    sim_free(start);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_scene_draws_each_shape_as_a_level_does, 0, COUNT_OF(shapes));
    add_loop_test(suite, a_flipped_scene_draws_the_mirror_image, 0, COUNT_OF(shapes));
    add_test(suite, its_steel_stops_a_blast_and_its_cut_opens_steel);
    add_test(suite, it_is_state_and_leaves_the_level_alone);
}
