/* A fruit tree, rooted at the origin: a leaning trunk, two boughs and a crown of leafy clumps. */
#include "view/mesh/generator/generator.h"

#include "base/array.h"

static const struct tube_ring trunk[] = {
    {{0, -2, 0}, 4.8f, 4.0f},     {{0, 1.5f, 0}, 2.8f, 2.6f},  {{0.6f, 7, 0}, 2.1f, 2.0f},
    {{-0.4f, 14, 0}, 1.9f, 1.9f}, {{0.4f, 26, 0}, 1.3f, 1.3f},
};

static const struct tube_ring boughs[][3] = {
    {{{0, 12, 0}, 1.3f, 1.3f}, {{-5, 16.5f, 0}, 1.0f, 1.0f}, {{-8, 23, 0}, 0.8f, 0.8f}},
    {{{0, 14, 0}, 1.3f, 1.3f}, {{5, 18, 0}, 1.0f, 1.0f}, {{8, 24, 0}, 0.8f, 0.8f}},
};

static const struct {
    struct vector centre;
    float radius;
} clumps[] = {
    {{-0.5f, 33, 0}, 7.5f},   {{-10, 24.5f, 0}, 5.8f}, {{10.2f, 25, 0}, 5.6f},
    {{-7, 30.5f, 0}, 6},      {{7, 31.5f, 0}, 5.8f},   {{-3.8f, 25, 5.8f}, 5.6f},
    {{4.6f, 26, 5.6f}, 5.2f},
};

static void sculpt_clump(struct sculpture *sculpture, struct vector centre, float radius)
{
    enum { RINGS = 6 };
    struct tube_ring rings[RINGS];
    for (int32_t i = 0; i < RINGS; i++) {
        float latitude = 0.5f * (float)i / (RINGS - 1);
        float girth = radius * wave(latitude);
        rings[i] = (struct tube_ring){centre, girth, girth};
        rings[i].centre.y -= 0.88f * radius * wave(latitude + 0.25f);
    }
    sculpt_tube(sculpture, rings, RINGS, 10, SURFACE_LEAF);
}

void sculpt_tree(struct sculpture *sculpture)
{
    sculpt_tube(sculpture, trunk, COUNT_OF(trunk), 8, SURFACE_BARK);
    for (size_t i = 0; i < COUNT_OF(boughs); i++)
        sculpt_tube(sculpture, boughs[i], COUNT_OF(boughs[i]), 4, SURFACE_BARK);
    for (size_t i = 0; i < COUNT_OF(clumps); i++)
        sculpt_clump(sculpture, clumps[i].centre, clumps[i].radius);
}
