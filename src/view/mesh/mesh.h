/* A low-polygon mesh, made of a model's half and its mirror image. */
#ifndef WEASELS_VIEW_MESH_MESH_H
#define WEASELS_VIEW_MESH_MESH_H

#include "view/mesh/vector.h"
#include "worlds/field/level/model.h"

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
    uint32_t surfaces;   /* the SURFACE_BITs that it has */
    float reach, height; /* how far it goes from its feet: forward or back, and up */
};

/* What the model keeps comes from `usual`, which may be NULL. */
void mesh_build(struct mesh *mesh, const struct model *model, const struct mesh *usual);
void mesh_free(struct mesh *mesh);

#endif
