/* Receives the pose and bones of an entity that is a skinned mesh, for the debugger to show. */
#ifndef WEASELS_VIEW_MESH_SKELETON_SINK_H
#define WEASELS_VIEW_MESH_SKELETON_SINK_H

#include "base/geometry.h"

/* Bones are given in these parts of a world pixel. */
enum { SKELETON_SCALE = 16 };

/* Either function may be NULL. A value is at most 20 characters. */
struct skeleton_sink {
    void (*parameter)(void *context, const char *name, const char *value);
    void (*bone)(void *context, struct point from, struct point to);
    void *context;
};

#endif
