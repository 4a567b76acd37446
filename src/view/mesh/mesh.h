/* Low-polygon meshes, and the file that holds the right half of one.
 *
 *   6 bytes    "WZMESH"
 *   1 byte     format, which is 1
 *   6 numbers  the half's bounding box, in 1/256 pixel: least x, y and z, then greatest
 *   1 number   how many triangles follow
 *   10 bytes   for each: x, y and z of three corners, 0 to 255 across the box; then its surface
 *
 * A number is 16 bits, signed, low byte first. Corners run anticlockwise seen from outside. */
#ifndef WEASELS_VIEW_MESH_MESH_H
#define WEASELS_VIEW_MESH_MESH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "view/mesh/vector.h"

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
    MESH_MOST_TRIANGLES = 1024, /* in the stored half */
    MESH_LARGEST_FILE = MESH_HEADER_SIZE + MESH_MOST_TRIANGLES * MESH_TRIANGLE_SIZE,
};

/* Files hold these numbers, so add new ones at the end. */
enum mesh_surface {
    SURFACE_HIDE,
    SURFACE_LEG,
    SURFACE_TOE,
    SURFACE_FACE,
    SURFACE_JAW,
    SURFACE_MOUTH,
    SURFACE_BEAK,
    SURFACE_FRILL,
    SURFACE_RIM,
    SURFACE_BROW_HORN,
    SURFACE_NOSE_HORN,
    SURFACE_EYELID,
    SURFACE_EYE,
    SURFACE_PUPIL,
    SURFACE_BARK,
    SURFACE_LEAF,
    SURFACE_COUNT
};

#define SURFACE_BIT(name) (1U << SURFACE_##name)

struct mesh_vertex {
    struct vector at;
    enum mesh_surface surface;
};

struct mesh_triangle {
    uint16_t corners[3];
};

/* The whole body: the stored half comes first in both arrays, and its mirror image after it. */
struct mesh {
    struct mesh_vertex *vertices;
    struct mesh_triangle *triangles;
    int32_t vertex_count, triangle_count;
};

struct mesh_error {
    char text[160];
};

/* On failure there is nothing to free. */
bool mesh_decode(struct mesh *mesh, const uint8_t *bytes, size_t size, struct mesh_error *error);
void mesh_free(struct mesh *mesh);

/* Whether the file holds a mesh. The error does not repeat the path. */
bool mesh_check_file(const char *path, struct mesh_error *error);

#endif
