/* The right half of a body while it is being modelled, at full precision. */
#ifndef WEASELS_VIEW_MESH_SCULPTURE_H
#define WEASELS_VIEW_MESH_SCULPTURE_H

#include "view/mesh/vector.h"
#include "worlds/field/level/model.h"

struct facet {
    struct vector corners[3];
    enum mesh_surface surface;
};

struct sculpture {
    struct facet facets[MESH_MOST_TRIANGLES];
    int32_t count;
};

/* A cross-section of a tube. A ring of no size closes the tube in a point. */
struct tube_ring {
    struct vector centre;
    float radius;     /* seen from the side */
    float half_width; /* along z */
};

/* Corners go anticlockwise. Two may coincide, which leaves a triangle. */
void sculpt_quad(struct sculpture *sculpture, const struct vector corners[4],
                 enum mesh_surface surface);

/* A tube through the rings. If all are at z = 0 it lies on the middle, and is left as a half. */
void sculpt_tube(struct sculpture *sculpture, const struct tube_ring *rings, size_t count,
                 int32_t sides, enum mesh_surface surface);

/* Its tubes and triangles, but not what it keeps. */
void sculpt_model(struct sculpture *sculpture, const struct model *model);

#endif
