/* Finds the horns and spikes of any mesh, so that each can be reshaped from its own root. */
#ifndef WEASELS_VIEW_MESH_HORNS_H
#define WEASELS_VIEW_MESH_HORNS_H

#include "view/mesh/mesh.h"

enum horn_place { HORN_RIGHT, HORN_LEFT, HORN_MIDDLE, HORN_PLACE_COUNT };

/* Zeroed, it leaves a horn as it was modelled. */
struct horn_shape {
    float stretch; /* 1 doubles its length */
    float swell;   /* and its girth */
    float droop;   /* how far its tip curls over, in radians */
};

/* Where a vertex lies in its horn. It is zeroed for one that is in none. */
struct horn_part {
    struct vector along, across; /* from the root: on the horn's axis, and out from that */
    float share;                 /* of the way to the tip */
    enum horn_place place;
};

/* One for each vertex; to be freed. `depths` is how far each is from the spine. */
struct horn_part *horns_find(const struct mesh *mesh, const float *depths);

/* How far the shape moves that vertex. */
struct vector horn_shift(const struct horn_part *part, struct horn_shape shape);

#endif
