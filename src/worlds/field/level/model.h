/* The right half of a body, as a .mesh file gives it. Only the picture uses it, and makes the
 * triangles. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_MODEL_H
#define WEASELS_WORLDS_FIELD_LEVEL_MODEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MODEL_UNIT = 256 * 255,     /* to a pixel; it holds the binary form's corners exactly */
    MESH_MOST_TRIANGLES = 1024, /* of its own */
    ANIMAL_REACH = 32,          /* in pixels from its feet, along each axis */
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
    SURFACE_PLATE,
    SURFACE_SPIKE,
    SURFACE_COUNT
};

#define SURFACE_BIT(name) (1U << SURFACE_##name)

extern const char *const surface_names[];

/* A corner, or the middle of a tube's ring. */
struct model_point {
    int32_t x, y, z;
    int32_t radius, half_width; /* of a ring */
};

enum part_shape { PART_TRIANGLE, PART_TUBE };

struct model_part {
    enum part_shape shape;
    enum mesh_surface surface;
    int32_t sides;       /* of a tube */
    size_t first, count; /* among the points */
};

struct model {
    uint64_t identity; /* the same for files with the same bytes */
    uint32_t kept;     /* the SURFACE_BITs that it takes from the usual body */
    struct model_part *parts;
    struct model_point *points;
    size_t part_count, point_count;
};

/* Whether no point is further than that many pixels from the origin along any axis. */
bool model_is_within(const struct model *model, int32_t reach);

void model_free(struct model *model);

#endif
