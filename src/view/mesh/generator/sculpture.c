#include "view/mesh/generator/sculpture.h"

#include <assert.h>
#include <string.h>

static void add_facet(struct sculpture *sculpture, struct vector a, struct vector b,
                      struct vector c, enum mesh_surface surface)
{
    if (vector_length(vector_cross(vector_subtract(b, a), vector_subtract(c, a))) < 1e-4f)
        return;
    assert(sculpture->count < MESH_MOST_TRIANGLES);
    sculpture->facets[sculpture->count++] = (struct facet){{a, b, c}, surface};
}

void sculpt_quad(struct sculpture *sculpture, const struct vector corners[4],
                 enum mesh_surface surface)
{
    add_facet(sculpture, corners[0], corners[1], corners[2], surface);
    add_facet(sculpture, corners[0], corners[2], corners[3], surface);
}

/* Each ring stands square to the path through its neighbours. */
static struct vector ring_point(const struct tube_ring *rings, size_t count, size_t index,
                                float share)
{
    const struct tube_ring *ring = &rings[index];
    const struct tube_ring *before = index > 0 ? ring - 1 : ring;
    const struct tube_ring *after = index + 1 < count ? ring + 1 : ring;
    struct vector path = vector_subtract(after->centre, before->centre);
    struct vector across = vector_unit(vector_cross((struct vector){0, 0, 1}, path));
    struct vector sideways = vector_unit(vector_cross(path, across));
    return vector_along(vector_along(ring->centre, across, ring->radius * wave(share + 0.25f)),
                        sideways, ring->half_width * wave(share));
}

void sculpt_tube(struct sculpture *sculpture, const struct tube_ring *rings, size_t count,
                 int32_t sides, enum mesh_surface surface)
{
    int32_t kept = rings[0].centre.z == 0 ? sides / 2 : sides;
    for (size_t i = 0; i + 1 < count; i++)
        for (int32_t side = 0; side < kept; side++) {
            float from = (float)side / (float)sides;
            float to = (float)(side + 1) / (float)sides;
            struct vector corners[] = {
                ring_point(rings, count, i, from), ring_point(rings, count, i, to),
                ring_point(rings, count, i + 1, to), ring_point(rings, count, i + 1, from)};
            sculpt_quad(sculpture, corners, surface);
        }
}

/* In the units of the file's bounding box. */
static float coordinate(const struct facet *facet, int32_t corner, int32_t axis)
{
    struct vector at = facet->corners[corner];
    const float by_axis[] = {at.x, at.y, fabsf(at.z)};
    return MESH_BOX_UNIT * by_axis[axis];
}

static void put_number(uint8_t *bytes, int32_t number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)((uint16_t)number / 256);
}

static void encode_axis(const struct sculpture *sculpture, int32_t axis, uint8_t *bytes)
{
    float low = INFINITY;
    float high = -INFINITY;
    for (int32_t i = 0; i < 3 * sculpture->count; i++) {
        float value = roundf(coordinate(&sculpture->facets[i / 3], i % 3, axis));
        low = fminf(low, value);
        high = fmaxf(high, value);
    }
    put_number(bytes + MESH_BOX_AT + 2 * axis, (int32_t)low);
    put_number(bytes + MESH_BOX_AT + 2 * (axis + 3), (int32_t)high);

    for (int32_t i = 0; i < 3 * sculpture->count; i++) {
        float share = (coordinate(&sculpture->facets[i / 3], i % 3, axis) - low) / (high - low);
        bytes[MESH_HEADER_SIZE + i / 3 * MESH_TRIANGLE_SIZE + i % 3 * 3 + axis] =
            (uint8_t)lroundf(UINT8_MAX * limit(share, 0, 1));
    }
}

size_t sculpture_encode(const struct sculpture *sculpture, uint8_t bytes[MESH_LARGEST_FILE])
{
    memcpy(bytes, MESH_MAGIC, sizeof MESH_MAGIC);
    bytes[MESH_FORMAT_AT] = MESH_FORMAT;
    put_number(bytes + MESH_COUNT_AT, sculpture->count);
    for (int32_t axis = 0; axis < 3; axis++)
        encode_axis(sculpture, axis, bytes);
    for (int32_t i = 0; i < sculpture->count; i++)
        bytes[MESH_HEADER_SIZE + i * MESH_TRIANGLE_SIZE + MESH_SURFACE_AT] =
            (uint8_t)sculpture->facets[i].surface;
    return MESH_HEADER_SIZE + (size_t)sculpture->count * MESH_TRIANGLE_SIZE;
}
