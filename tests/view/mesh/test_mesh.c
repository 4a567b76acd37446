#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/must.h"
#include "support/suite.h"
#include "view/mesh/generator/generator.h"
#include "view/mesh/mesh.h"
#include "worlds/field/format/mesh_file.h"

static const struct {
    const char *asset;
    void (*sculpt)(struct sculpture *sculpture);
} models[] = {{"meshes/triceratops.mesh", sculpt_triceratops}, {"meshes/tree.mesh", sculpt_tree}};

/* Format 1: a box from (-1, 0, 0) to (1, 2, 4), and one triangle of the frill. */
static const uint8_t one_triangle[] = {'W', 'Z', 'M', 'E', 'S', 'H', 1,   0,   255, 0, 0,
                                       0,   0,   0,   1,   0,   2,   0,   4,   1,   0, 0,
                                       0,   0,   255, 0,   51,  0,   255, 255, 7};

static struct mesh decode(const char *bytes, size_t size)
{
    struct model *model = model_parse("a.mesh", bytes, size, &(struct problems){0});
    ck_assert_ptr_nonnull(model);
    struct mesh mesh;
    mesh_build(&mesh, model, NULL);
    model_free(model);
    return mesh;
}

/* All that is wrong with the file. It lasts until the next call. */
static const char *complaints_of(const char *path)
{
    static char text[1024];
    struct problems problems = {0};
    struct model *model = model_load(path, &problems);
    ck_assert((model == NULL) == (problems.count > 0));
    text[0] = '\0';
    for (size_t i = 0; i < problems.kept; i++)
        text_append(text, sizeof text, "%s\n", problems.messages[i]);
    model_free(model);
    problems_clear(&problems);
    return text;
}

static struct vector corner_of(const struct mesh *mesh, int32_t triangle, int32_t corner)
{
    return mesh->vertices[mesh->triangles[triangle].corners[corner]].at;
}

static void assert_near(struct vector a, struct vector b, struct vector room)
{
    ck_assert_msg(fabsf(a.x - b.x) <= room.x && fabsf(a.y - b.y) <= room.y &&
                      fabsf(a.z - b.z) <= room.z,
                  "(%g, %g, %g) is not (%g, %g, %g)", a.x, a.y, a.z, b.x, b.y, b.z);
}

static struct vector size_of(const struct sculpture *sculpture)
{
    struct vector low = sculpture->facets[0].corners[0];
    struct vector high = low;
    for (int32_t i = 0; i < 3 * sculpture->count; i++) {
        struct vector at = sculpture->facets[i / 3].corners[i % 3];
        low = (struct vector){fminf(low.x, at.x), fminf(low.y, at.y), fminf(low.z, at.z)};
        high = (struct vector){fmaxf(high.x, at.x), fmaxf(high.y, at.y), fmaxf(high.z, at.z)};
    }
    return vector_subtract(high, low);
}

/* If this fails after a change to the generator, run `make meshes`. */
START_TEST(the_committed_mesh_is_the_generators_to_within_half_a_step)
{
    struct sculpture *sculpture = must_allocate(1, sizeof *sculpture);
    models[_i].sculpt(sculpture);
    const struct asset *asset = asset_find(art_assets, models[_i].asset);
    struct mesh mesh = decode(asset->bytes, asset->size);
    struct vector half_step = vector_scale(size_of(sculpture), 0.505f / UINT8_MAX);
    ck_assert_float_lt(vector_length(half_step), 0.125f);

    ck_assert_int_eq(mesh.triangle_count, 2 * sculpture->count);
    for (int32_t i = 0; i < 3 * sculpture->count; i++) {
        const struct facet *facet = &sculpture->facets[i / 3];
        assert_near(corner_of(&mesh, i / 3, i % 3), facet->corners[i % 3], half_step);
        ck_assert_int_eq(mesh.vertices[mesh.triangles[i / 3].corners[i % 3]].surface,
                         facet->surface);
    }
    mesh_free(&mesh);
    free(sculpture);
}
END_TEST

START_TEST(format_1_decodes_to_a_half_and_its_mirror_image)
{
    static const struct vector expected[] = {{-1, 0, 0},  {1, 0, 0.8f},  {-1, 2, 4},
                                             {-1, 2, -4}, {1, 0, -0.8f}, {-1, 0, 0}};
    struct mesh mesh = decode((const char *)one_triangle, sizeof one_triangle);
    ck_assert_int_eq(mesh.triangle_count, 2);
    for (int32_t i = 0; i < 6; i++)
        assert_near(corner_of(&mesh, i / 3, i % 3), expected[i],
                    (struct vector){1e-5f, 1e-5f, 1e-5f});
    ck_assert_int_eq(mesh.vertices[0].surface, SURFACE_FRILL);
    mesh_free(&mesh);
}
END_TEST

static const struct {
    size_t at;
    uint8_t byte;
    const char *complaint;
} faults[] = {
    {0, 'w', "not a mesh"},
    {MESH_FORMAT_AT, 2, "mesh format 2 is not known"},
    {MESH_BOX_AT + 3, 2, "least y must be below"},
    {MESH_BOX_AT + 5, 255, "crosses the middle"},
    {MESH_COUNT_AT, 0, "0 triangles: a mesh stores from 1 to 1024"},
    {MESH_COUNT_AT + 1, 4, "1025 triangles"},
    {MESH_COUNT_AT + 1, 255, "-255 triangles"},
    {MESH_COUNT_AT, 2, "cut short: with 2 triangles the file must be 41 bytes"},
    {MESH_HEADER_SIZE + 9, SURFACE_COUNT, "triangle 1 has surface 18"},
};

START_TEST(a_bad_file_is_refused_with_its_cause)
{
    uint8_t bytes[sizeof one_triangle];
    memcpy(bytes, one_triangle, sizeof bytes);
    bytes[faults[_i].at] = faults[_i].byte;
    assert_contains(complaints_of(scratch_bytes("bad.mesh", bytes, sizeof bytes)),
                    faults[_i].complaint);
}
END_TEST

START_TEST(only_the_exact_length_is_accepted)
{
    uint8_t bytes[sizeof one_triangle + 1] = {0};
    memcpy(bytes, one_triangle, sizeof one_triangle);
    for (size_t size = 0; size < sizeof bytes; size++)
        ck_assert(!complaints_of(scratch_bytes("cut.mesh", bytes, size))[0] ==
                  (size == sizeof one_triangle));
    assert_contains(complaints_of(scratch_bytes("cut.mesh", bytes, sizeof bytes)),
                    "bytes left over");
}
END_TEST

START_TEST(an_unreadable_file_says_so)
{
    assert_contains(complaints_of(scratch_path("missing.mesh")), "cannot be read");
    assert_contains(complaints_of(SOURCE_DIR), "cannot be read");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_committed_mesh_is_the_generators_to_within_half_a_step, 0,
                  COUNT_OF(models));
    add_test(suite, format_1_decodes_to_a_half_and_its_mirror_image);
    add_loop_test(suite, a_bad_file_is_refused_with_its_cause, 0, COUNT_OF(faults));
    add_test(suite, only_the_exact_length_is_accepted);
    add_test(suite, an_unreadable_file_says_so);
}
