#include "view/mesh/mesh.h"

#include <stdlib.h>

#include "base/must.h"
#include "view/mesh/sculpture.h"

/* Triangles that meet at a corner share its vertex, so that it is skinned only once. */
static uint16_t share_vertex(struct mesh *mesh, struct mesh_vertex vertex)
{
    for (int32_t i = mesh->vertex_count - 1; i >= 0; i--) {
        const struct mesh_vertex *known = &mesh->vertices[i];
        if (known->at.x == vertex.at.x && known->at.y == vertex.at.y &&
            known->at.z == vertex.at.z && known->surface == vertex.surface)
            return (uint16_t)i;
    }
    mesh->vertices[mesh->vertex_count] = vertex;
    return (uint16_t)mesh->vertex_count++;
}

static void add_mirror_image(struct mesh *mesh)
{
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[mesh->vertex_count + i] = mesh->vertices[i];
        mesh->vertices[mesh->vertex_count + i].at.z *= -1;
    }
    /* A mirror turns a triangle inside out, unless its corners are reversed too. */
    for (int32_t i = 0; i < mesh->triangle_count; i++)
        for (int32_t corner = 0; corner < 3; corner++)
            mesh->triangles[mesh->triangle_count + i].corners[2 - corner] =
                (uint16_t)(mesh->vertex_count + mesh->triangles[i].corners[corner]);
    mesh->vertex_count *= 2;
    mesh->triangle_count *= 2;
}

static void add_triangle(struct mesh *mesh, const struct facet *facet)
{
    struct mesh_triangle *triangle = &mesh->triangles[mesh->triangle_count++];
    mesh->surfaces |= 1U << facet->surface;
    for (int32_t i = 0; i < 3; i++) {
        struct vector at = facet->corners[i];
        triangle->corners[i] = share_vertex(mesh, (struct mesh_vertex){at, facet->surface});
        mesh->reach = fmaxf(mesh->reach, fabsf(at.x));
        mesh->height = fmaxf(mesh->height, at.y);
    }
}

static struct facet facet_of(const struct mesh *mesh, int32_t triangle)
{
    const uint16_t *corners = mesh->triangles[triangle].corners;
    const struct mesh_vertex *vertices = mesh->vertices;
    return (struct facet){
        {vertices[corners[0]].at, vertices[corners[1]].at, vertices[corners[2]].at},
        vertices[corners[0]].surface};
}

void mesh_build(struct mesh *mesh, const struct model *model, const struct mesh *usual)
{
    struct sculpture *sculpture = must_allocate(1, sizeof *sculpture);
    sculpt_model(sculpture, model);
    int32_t usual_count = usual ? usual->triangle_count / 2 : 0;
    size_t most = (size_t)sculpture->count + (size_t)usual_count;
    *mesh = (struct mesh){.vertices = must_allocate(6 * most, sizeof *mesh->vertices),
                          .triangles = must_allocate(2 * most, sizeof *mesh->triangles)};
    for (int32_t i = 0; i < usual_count; i++) {
        struct facet facet = facet_of(usual, i);
        if (model->kept & 1U << facet.surface)
            add_triangle(mesh, &facet);
    }
    for (int32_t i = 0; i < sculpture->count; i++)
        add_triangle(mesh, &sculpture->facets[i]);
    add_mirror_image(mesh);
    free(sculpture);
}

void mesh_free(struct mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->triangles);
    *mesh = (struct mesh){0};
}
