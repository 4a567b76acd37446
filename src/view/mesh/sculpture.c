#include "view/mesh/sculpture.h"

#include <assert.h>
#include <stdlib.h>

#include "base/must.h"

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
    if (path.x == 0 && path.y == 0)
        across = (struct vector){0, 1, 0};
    struct vector sideways = vector_unit(vector_cross(path, across));
    return vector_along(vector_along(ring->centre, across, ring->radius * wave(share + 0.25f)),
                        sideways, ring->half_width * wave(share));
}

void sculpt_tube(struct sculpture *sculpture, const struct tube_ring *rings, size_t count,
                 int32_t sides, enum mesh_surface surface)
{
    int32_t kept = sides / 2;
    for (size_t i = 0; i < count; i++)
        if (rings[i].centre.z != 0)
            kept = sides;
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

static float in_pixels(int32_t length)
{
    return (float)length / MODEL_UNIT;
}

static struct vector place_of(const struct model_point *point)
{
    return (struct vector){in_pixels(point->x), in_pixels(point->y), in_pixels(point->z)};
}

static void sculpt_part(struct sculpture *sculpture, const struct model_part *part,
                        const struct model_point *points)
{
    if (part->shape == PART_TRIANGLE) {
        add_facet(sculpture, place_of(&points[0]), place_of(&points[1]), place_of(&points[2]),
                  part->surface);
        return;
    }
    struct tube_ring *rings = must_allocate(part->count, sizeof *rings);
    for (size_t i = 0; i < part->count; i++)
        rings[i] = (struct tube_ring){place_of(&points[i]), in_pixels(points[i].radius),
                                      in_pixels(points[i].half_width)};
    sculpt_tube(sculpture, rings, part->count, part->sides, part->surface);
    free(rings);
}

void sculpt_model(struct sculpture *sculpture, const struct model *model)
{
    for (size_t i = 0; i < model->part_count; i++)
        sculpt_part(sculpture, &model->parts[i], &model->points[model->parts[i].first]);
}
