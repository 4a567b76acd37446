/* Unseen geometry that a world's rules use, for the debugger to draw. */
#ifndef WEASELS_SIM_DEBUG_SHAPE_H
#define WEASELS_SIM_DEBUG_SHAPE_H

#include "base/geometry.h"
#include "sim/entity.h"

enum shape_layer { LAYER_RANGES, LAYER_RINGS, LAYER_ZONES, LAYER_WIRES, SHAPE_LAYER_COUNT };

enum shape_form {
    SHAPE_BOX,
    SHAPE_RING,  /* the ellipse within the box */
    SHAPE_CROSS, /* at the box's middle */
    SHAPE_LINE,  /* from (left, top) to (left + width, top + height), which may be negative */
};

/* In the world's own units. */
struct shape {
    enum shape_layer layer;
    enum shape_form form;
    struct box box;
    const struct entity *owner; /* or NULL */
    bool live;                  /* at work now: a powered wire, a fixed target */
};

struct shape_sink {
    void (*draw)(void *context, const struct shape *shape);
    void *context;
};

/* Passes over a shape that has no area. */
static inline void shape_sink_draw(const struct shape_sink *sink, struct shape shape)
{
    if (shape.form == SHAPE_LINE || !box_is_empty(shape.box))
        sink->draw(sink->context, &shape);
}

#endif
