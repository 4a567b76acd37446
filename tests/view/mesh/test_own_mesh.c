/* Meshes that authors write, from the text to the picture. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "support/fields.h"
#include "support/program.h"
#include "view/mesh/depth_buffer.h"
#include "view/mesh/gait.h"
#include "view/picture.h"
#include "view/ranch/puppet.h"
#include "worlds/field/format/mesh_file.h"

#define EXAMPLE SOURCE_DIR "/docs/examples/stegosaur"

static struct art *art;

static void start(void)
{
    art = art_load();
}

static void stop(void)
{
    art_free(art);
}

static struct model *model_of(const char *text)
{
    struct problems problems = {0};
    struct model *model = model_parse("a.mesh", text, strlen(text), &problems);
    ck_assert_msg(model, "%s", problems_first(&problems));
    return model;
}

static const struct skin *skin_of(const char *text)
{
    struct variant variant = {.model = model_of(text)};
    const struct skin *skin = variant_skin(art, &variant);
    model_free(variant.model);
    return skin;
}

/* It is negative if the triangles face inward. */
static float volume_of(const struct mesh *mesh)
{
    float sum = 0;
    for (int32_t i = 0; i < mesh->triangle_count; i++) {
        const uint16_t *corners = mesh->triangles[i].corners;
        sum +=
            vector_dot(mesh->vertices[corners[0]].at,
                       vector_cross(mesh->vertices[corners[1]].at, mesh->vertices[corners[2]].at));
    }
    return sum / 6;
}

/* Two square pyramids, base to base, 2 in radius and 6 long: 16 in volume. */
static const struct {
    const char *rings;
    float volume;
} spindles[] = {
    {"sides = 4\nring = 0 5 0 0\nring = 3 5 0 2\nring = 6 5 0 0\n", 16},
    {"sides = 3\nring = 6 5 0 0\nring = 3 5 0 2\nring = 0 5 0 0\n", 16},
    {"sides = 4\nring = 0 0 0 0\nring = 0 3 0 2 1\nring = 0 6 0 0\n", 8},
    {"sides = 4\nring = 0 5 4 0\nring = 3 5 4 2\nring = 6 5 4 0\n", 32},
    {"sides = 4\nring = 1 5 0 0\nring = 1 5 3 2\nring = 1 5 6 0\n", 32},
    {"sides = 4\nring = 1 5 6 0\nring = 1 5 3 2\nring = 1 5 0 0\n", 32},
};

START_TEST(a_tube_is_closed_and_faces_outward_whichever_way_it_runs)
{
    char text[256] = "[mesh]\n[tube hide]\n";
    text_append(text, sizeof text, "%s", spindles[_i].rings);
    ck_assert_float_eq_tol(volume_of(&skin_of(text)->mesh), spindles[_i].volume, 0.01f);
}
END_TEST

START_TEST(it_keeps_the_surfaces_that_it_names_and_adds_its_own)
{
    const struct mesh *usual = &art_skin(art, SKIN_TRICERATOPS)->mesh;
    ck_assert_int_eq(skin_of("[mesh]\nkeep = all\n")->mesh.triangle_count, usual->triangle_count);
    const struct mesh *own = &skin_of("\xEF\xBB\xBF[Mesh]\r\nKeep = Leg\r\nkeep = toe\r\n[Faces "
                                      "Plate]\r\nface = 0 9 0, 4 9 0, 4 25.5 0, 0 20 0\r\n")
                                  ->mesh;
    ck_assert_uint_eq(own->surfaces, SURFACE_BIT(LEG) | SURFACE_BIT(TOE) | SURFACE_BIT(PLATE));
    ck_assert_float_eq(own->height, 25.5f);
}
END_TEST

START_TEST(a_spike_on_the_tail_goes_with_the_tail)
{
    const struct skin *skin =
        skin_of("[mesh]\n[tube spike]\nring = -16 7 1 1\nring = -17 10 1 0\n");
    ck_assert_int_gt(skin->mesh.vertex_count, 0);
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++)
        ck_assert_int_eq(skin->influences[i].bones[0], BONE_TAIL_TIP);
}
END_TEST

START_TEST(each_mesh_gets_its_own_skin_however_many_there_have_been)
{
    for (int32_t i = 0; i < 300; i++) {
        int32_t quarters = 4 + i * i % 101;
        char text[128];
        snprintf(text, sizeof text, "[mesh]\n[faces hide]\nface = 0 0 0, 1 0 0, 0 %d.%02d 0\n",
                 quarters / 4, quarters % 4 * 25);
        ck_assert_float_eq(skin_of(text)->mesh.height, (float)quarters / 4);
    }
}
END_TEST

/* Each begins on line 2. */
static const struct {
    const char *text, *complaint;
} faults[] = {
    {"", ":1: the mesh is empty"},
    {"format = 2\n", ":2: format: format 2 is newer"},
    {"keep = legs\n", ":2: keep: the surface cannot be 'legs'"},
    {"[tube]\nring = 0 0 0 1\nring = 1 0 0 1\n", ":2: the surface is missing"},
    {"[ball hide]\n", ":2: unknown section"},
    {"[tube hide]\nring = 0 0 0 1\n", ":2: a tube needs at least two"},
    {"[tube hide]\nring = 33 0 0 1\n", ":3: ring: X must be a number from -32 to 32"},
    {"[tube hide]\nring = 0 0 -1 1\n", ":3: ring: Z must be a number from 0 to 32"},
    {"[tube hide]\nring = 0 nan 0 1\n", ":3: ring: Y must be"},
    {"[tube hide]\nring = 0 0 0 17\n", ":3: ring: the radius must be a number from 0 to 16"},
    {"[tube hide]\nsides = 17\n", ":3: sides: the number of sides must be"},
    {"[faces hide]\nface = 0 0 0, 1 1 1\n", ":3: face: it needs at least three corners"},
    {"[faces hide]\nface = 0 0 0, 1 1 1, 2 2\n", ":3: face: Z is missing"},
};

static void assert_refused(const char *text, const char *complaint)
{
    struct problems problems = {0};
    ck_assert_ptr_null(model_parse("a.mesh", text, strlen(text), &problems));
    assert_contains(problems_first(&problems), complaint);
    problems_clear(&problems);
}

START_TEST(a_mistake_is_named_with_its_line)
{
    char text[256] = "[mesh]\n";
    text_append(text, sizeof text, "%s", faults[_i].text);
    assert_refused(text, faults[_i].complaint);
}
END_TEST

static int32_t pixels_drawn(const struct skin *skin, float scale)
{
    enum { SIDE = 64, BLANK = 1 };
    struct canvas canvas = {0};
    canvas_resize(&canvas, SIDE, SIDE);
    canvas_fill(&canvas, canvas_bounds(&canvas), BLANK);
    struct puppet puppet = {
        .pose = gait_pose(&(struct gait_motion){.facing = 1, .size = 1}, &(struct posture){0}),
        .variant = &(struct variant){.colours = {71, 187, 209, 28}},
        .feet = {SIDE / 2, SIDE / 2},
        .scale = scale};
    puppet_draw(&canvas, skin, &puppet);
    int32_t count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        count += canvas.pixels[i] != BLANK;
    canvas_free(&canvas);
    return count;
}

START_TEST(the_largest_mesh_is_drawn_and_one_triangle_more_is_refused)
{
    char text[2048] = "[mesh]\nkeep = all\n[tube hide]\nsides = 16\n";
    for (int32_t i = 0; i <= MESH_MOST_TRIANGLES / 32; i++)
        text_append(text, sizeof text, "ring = %d %d 32 16\n", i % 2 ? 32 : -32, i % 3 * 32 - 32);
    ck_assert_int_gt(pixels_drawn(skin_of(text), 3), 1000);
    text_append(text, sizeof text, "[faces hide]\nface = 0 0 0, 1 0 0, 0 1 0\n");
    assert_refused(text, "this makes 1025, and the limit is 1024");
}
END_TEST

START_TEST(a_mesh_with_no_area_draws_nothing_and_has_no_eyes)
{
    ck_assert_int_eq(pixels_drawn(skin_of("[mesh]\nkeep = bark\n"), 1), 0);
    ck_assert_int_eq(
        pixels_drawn(skin_of("[mesh]\n[tube hide]\nring = 1 1 1 0\nring = 1 1 1 0\n"), 1), 0);
}
END_TEST

START_TEST(filling_stops_once_the_picture_is_covered_too_many_times)
{
    struct depth_buffer buffer = depth_buffer_make(4, 4);
    for (int32_t i = 0; i < MESH_MOST_TRIANGLES; i++)
        depth_buffer_fill(
            &buffer, (struct vector[]){{-9, -9, (float)i}, {-9, 99, (float)i}, {99, -9, (float)i}},
            i);
    ck_assert_int_eq(buffer.at[0].triangle, MOST_LAYERS - 1);
    free(buffer.at);
}
END_TEST

static struct canvas field_picture(const char *mesh, int32_t zoom)
{
    char variants[256] = "[variants]\n[names]\nnames = Fig\n[variant a]\nfruit = plum\n"
                         "colours = 71 187 209 28\n";
    if (mesh) {
        scratch_file("a.mesh", mesh);
        text_append(variants, sizeof variants, "mesh = a.mesh\n");
    }
    scratch_file("a.variants", variants);
    struct field *field = field_from(
        MEADOW "[level]\nvariants = a.variants\n[objects]\ntriceratops = 99 199 a\n", "");
    run_to_tic(field, 9);
    struct canvas canvas = {0};
    struct camera camera = camera_whole(picture_extent(&field->sim), zoom);
    struct picture_options options = {0};
    picture_draw(&(struct painter){&canvas, art, &camera, &options}, &field->sim);
    return canvas;
}

START_TEST(the_field_shows_a_variants_mesh_at_every_zoom)
{
    struct canvas usual = field_picture(NULL, _i);
    struct canvas same = field_picture("[mesh]\nkeep = all\n", _i);
    struct canvas sailed =
        field_picture("[mesh]\nkeep = all\n[faces plate]\nface = -9 9 0, 0 9 0, -5 18 0\n", _i);
    size_t size = (size_t)usual.width * (size_t)usual.height;
    ck_assert_int_eq(memcmp(usual.pixels, same.pixels, size), 0);
    ck_assert_int_ne(memcmp(usual.pixels, sailed.pixels, size), 0);
    canvas_free(&usual);
    canvas_free(&same);
    canvas_free(&sailed);
}
END_TEST

START_TEST(the_example_is_sound_and_its_replay_wins)
{
    char output[1024];
    assert_gives("check '" EXAMPLE ".mesh' '" EXAMPLE ".variants' '" EXAMPLE ".level'", 0,
                 ".level: ok");
    ck_assert_ptr_null(strstr(output, "warning"));
    assert_gives("verify '" EXAMPLE ".level'", 0, "1 passed");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_mistake_is_named_with_its_line, 0, COUNT_OF(faults));
    add_test(suite, filling_stops_once_the_picture_is_covered_too_many_times);
    use_fixture(suite, start, stop);
    add_loop_test(suite, a_tube_is_closed_and_faces_outward_whichever_way_it_runs, 0,
                  COUNT_OF(spindles));
    add_test(suite, it_keeps_the_surfaces_that_it_names_and_adds_its_own);
    add_test(suite, a_spike_on_the_tail_goes_with_the_tail);
    add_test(suite, each_mesh_gets_its_own_skin_however_many_there_have_been);
    add_test(suite, the_largest_mesh_is_drawn_and_one_triangle_more_is_refused);
    add_test(suite, a_mesh_with_no_area_draws_nothing_and_has_no_eyes);
    add_loop_test(suite, the_field_shows_a_variants_mesh_at_every_zoom, 1, 5);
    add_test(suite, the_example_is_sound_and_its_replay_wins);
}
