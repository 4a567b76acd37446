/* Draws a level's scenery from shapes, while it is being loaded. */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_LANDSCAPE_H
#define WEASELS_WORLDS_FIELD_TERRAIN_LANDSCAPE_H

#include "worlds/field/level/field_level.h"

enum landform {
    LANDFORM_RECT,
    LANDFORM_HILL,
    LANDFORM_SLOPE,
    LANDFORM_ELLIPSE,
    LANDFORM_ARCH,
    LANDFORM_ISLAND,
    LANDFORM_POLYGON, /* this and the rest have corners instead of a box */
    LANDFORM_GROUND,
    LANDFORM_ROOF,
    LANDFORM_COUNT,
};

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

/* These give false if memory runs out. */
bool landscape_begin(struct field_level *level);
bool landscape_draw(struct field_level *level, const struct scenery_shape *shape);

/* The work that a stroke takes, in pixels. */
int64_t landscape_cost(const struct field_level *level, const struct scenery_shape *shape);

/* Works out where the steel is. */
void landscape_finish(struct field_level *level);

#endif
