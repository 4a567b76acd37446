#include "view/mesh/generator/generator.h"

#include <string.h>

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
