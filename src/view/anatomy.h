/* What the view makes of an entity that is a skinned mesh, for the debugger to show. */
#ifndef WEASELS_VIEW_ANATOMY_H
#define WEASELS_VIEW_ANATOMY_H

#include "sim/sim.h"
#include "view/paint/art.h"

/* Bones are given in these parts of a world pixel. */
enum { ANATOMY_SCALE = 16 };

/* Either function may be NULL. A value is at most 20 characters. */
struct anatomist {
    void (*parameter)(void *context, const char *name, const char *value);
    void (*bone)(void *context, struct point from, struct point to);
    void *context;
};

/* Reports nothing for an entity that has no skeleton, in whatever world. */
void picture_anatomy(const struct art *art, const struct sim *sim, const struct entity *entity,
                     const struct anatomist *anatomist);

#endif
