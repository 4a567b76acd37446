/* A field's scenery as its level begins, and the shapes that it is drawn from. */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_LANDSCAPE_H
#define WEASELS_WORLDS_FIELD_TERRAIN_LANDSCAPE_H

#include "worlds/field/terrain/bitmap.h"
#include "worlds/field/terrain/material.h"

struct landscape {
    int32_t width, height;
    uint8_t *materials; /* an enum material for each pixel, row by row */
    uint8_t *backdrop;  /* likewise, for what is drawn behind and is not solid; or NULL */
    uint8_t *colours;   /* red, green and blue for each pixel, where MATERIAL_IMAGE is; or NULL */
    struct bitmap steel;
};

enum landform {
    LANDFORM_RECT,
    LANDFORM_HILL,
    LANDFORM_SLOPE,
    LANDFORM_ELLIPSE,
    LANDFORM_ARCH,
    LANDFORM_ISLAND,
    LANDFORM_POLYGON,
    LANDFORM_GROUND,
    LANDFORM_ROOF,
    LANDFORM_COUNT,
};

/* What gives a shape its place and size. */
enum outline {
    OUTLINE_BOX,
    OUTLINE_POLYGON, /* corners, round and back to the first */
    OUTLINE_LINE,    /* corners, from left to right */
};

enum outline landform_outline(enum landform form);

enum { MOST_CORNERS = 256 };

struct scenery_shape {
    enum landform form;
    enum material material;
    bool cut;
    bool behind;    /* on the backdrop */
    bool only_over; /* only where there is scenery already */
    bool rough;
    bool mirrored;
    struct box box;
    int32_t corner_count;
    struct point corners[MOST_CORNERS];
};

/* Takes a shape's pixels, as upright strips one pixel wide. */
struct strip_sink {
    void (*take)(void *context, struct box strip);
    void *context;
};

/* Gives those that are within `bounds`, to whose edges a ground or a roof reaches. */
void shape_trace(const struct scenery_shape *shape, struct box bounds, struct strip_sink sink);

/* The columns of `bounds` that it may touch, and for a box its rows, before any roughness. */
struct box shape_reach(const struct scenery_shape *shape, struct box bounds);

/* These give false if memory runs out. */
bool landscape_begin(struct landscape *landscape, int32_t width, int32_t height);
bool landscape_draw(struct landscape *landscape, const struct scenery_shape *shape);

/* The work that a shape takes, in pixels. */
int64_t landscape_cost(const struct landscape *landscape, const struct scenery_shape *shape);

/* Works out where the steel is. */
void landscape_finish(struct landscape *landscape);

void landscape_free(struct landscape *landscape);

#endif
