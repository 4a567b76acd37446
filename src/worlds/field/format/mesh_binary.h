/* The binary form of a mesh.
 *
 *   6 bytes    "WZMESH"
 *   1 byte     format, which is 1
 *   6 numbers  the half's bounding box, in 1/256 pixel: least x, y and z, then greatest
 *   1 number   how many triangles follow
 *   10 bytes   for each: x, y and z of three corners, 0 to 255 across the box; then its surface
 *
 * A number is 16 bits, signed, low byte first. Corners run anticlockwise seen from outside. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_MESH_BINARY_H
#define WEASELS_WORLDS_FIELD_FORMAT_MESH_BINARY_H

#include "text/problems.h"
#include "worlds/field/level/model.h"

#define MESH_MAGIC "WZMESH"

enum {
    MESH_FORMAT = 1,
    MESH_FORMAT_AT = 6,
    MESH_BOX_AT = 7,
    MESH_COUNT_AT = 19,
    MESH_HEADER_SIZE = 21,
    MESH_TRIANGLE_SIZE = 10,
    MESH_SURFACE_AT = 9, /* within a triangle */
    MESH_BOX_UNIT = 256,
    MESH_LARGEST_FILE = MESH_HEADER_SIZE + MESH_MOST_TRIANGLES * MESH_TRIANGLE_SIZE,
};

bool mesh_is_binary(const char *bytes, size_t size);

/* Fills in an empty model, or adds a problem. */
bool mesh_read_binary(struct model *model, const char *path, const uint8_t *bytes, size_t size,
                      struct problems *problems);

#endif
