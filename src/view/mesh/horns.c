#include "view/mesh/horns.h"

#include <stdlib.h>

#include "base/must.h"

enum { HORNY = SURFACE_BIT(BROW_HORN) | SURFACE_BIT(NOSE_HORN) | SURFACE_BIT(SPIKE) };

static int32_t piece_of(int32_t *joins, int32_t vertex)
{
    while (joins[vertex] != vertex)
        vertex = joins[vertex] = joins[joins[vertex]];
    return vertex;
}

/* For each vertex, one that stands for all those that triangles join it to. To be freed. */
static int32_t *find_pieces(const struct mesh *mesh)
{
    int32_t *pieces = must_allocate((size_t)mesh->vertex_count, sizeof *pieces);
    for (int32_t i = 0; i < mesh->vertex_count; i++)
        pieces[i] = i;
    for (int32_t i = 0; i < mesh->triangle_count; i++)
        for (int32_t corner = 1; corner < 3; corner++) {
            const uint16_t *corners = mesh->triangles[i].corners;
            int32_t first = piece_of(pieces, corners[0]);
            pieces[piece_of(pieces, corners[corner])] = first;
        }
    for (int32_t i = 0; i < mesh->vertex_count; i++)
        pieces[i] = piece_of(pieces, i);
    return pieces;
}

struct horn {
    const struct mesh *mesh;
    const int32_t *pieces;
    int32_t piece;
};

/* The point farthest from the spine. */
static struct vector find_tip(struct horn horn, const float *depths)
{
    int32_t tip = horn.piece;
    for (int32_t i = 0; i < horn.mesh->vertex_count; i++)
        if (horn.pieces[i] == horn.piece && depths[i] > depths[tip])
            tip = i;
    return horn.mesh->vertices[tip].at;
}

/* The middle of the end that is farthest from the tip. */
static struct vector find_root(struct horn horn, struct vector tip)
{
    const struct mesh_vertex *vertices = horn.mesh->vertices;
    float length = 0;
    for (int32_t i = 0; i < horn.mesh->vertex_count; i++)
        if (horn.pieces[i] == horn.piece)
            length = fmaxf(length, vector_length(vector_subtract(vertices[i].at, tip)));
    struct vector sum = {0, 0, 0};
    float count = 0;
    for (int32_t i = 0; i < horn.mesh->vertex_count; i++)
        if (horn.pieces[i] == horn.piece &&
            vector_length(vector_subtract(vertices[i].at, tip)) >= 0.8f * length) {
            sum = vector_add(sum, vertices[i].at);
            count++;
        }
    return vector_scale(sum, 1 / count);
}

static void measure(struct horn horn, const float *depths, struct horn_part *parts)
{
    struct vector tip = find_tip(horn, depths);
    struct vector root = find_root(horn, tip);
    enum horn_place place = tip.z > 0 ? HORN_RIGHT : HORN_LEFT;
    /* One on the middle is two halves, which must stay together. */
    if (fabsf(tip.z) < 0.25f) {
        place = HORN_MIDDLE;
        tip.z = root.z = 0;
    }
    struct vector axis = vector_subtract(tip, root);
    float square = vector_dot(axis, axis);
    for (int32_t i = 0; i < horn.mesh->vertex_count && square > 0; i++) {
        if (horn.pieces[i] != horn.piece)
            continue;
        struct vector offset = vector_subtract(horn.mesh->vertices[i].at, root);
        float share = limit(vector_dot(offset, axis) / square, 0, 1);
        struct vector along = vector_scale(axis, share);
        parts[i] = (struct horn_part){along, vector_subtract(offset, along), share, place};
    }
}

struct horn_part *horns_find(const struct mesh *mesh, const float *depths)
{
    struct horn_part *parts = must_allocate((size_t)mesh->vertex_count, sizeof *parts);
    int32_t *pieces = find_pieces(mesh);
    for (int32_t i = 0; i < mesh->vertex_count; i++)
        if (pieces[i] == i && HORNY & 1U << mesh->vertices[i].surface)
            measure((struct horn){mesh, pieces, i}, depths, parts);
    free(pieces);
    return parts;
}

struct vector horn_shift(const struct horn_part *part, struct horn_shape shape)
{
    struct vector was = vector_add(part->along, part->across);
    struct vector now =
        vector_along(vector_along(was, part->along, shape.stretch), part->across, shape.swell);
    if (shape.droop != 0) {
        /* It falls the way that it leans. */
        float angle = shape.droop * (0.5f + part->share / 2) * (part->along.x < 0 ? 1.0f : -1.0f);
        now = quaternion_rotate(quaternion_aim(0, angle, 0), now);
    }
    return vector_subtract(now, was);
}
