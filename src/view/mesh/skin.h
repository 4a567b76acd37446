/* A mesh on a skeleton: each vertex follows the bones nearest to it. */
#ifndef WEASELS_VIEW_MESH_SKIN_H
#define WEASELS_VIEW_MESH_SKIN_H

#include "view/mesh/horns.h"

enum { SKELETON_MOST_BONES = 16, BONES_PER_VERTEX = 2, NO_PARENT = -1 };

struct bone {
    const char *name;
    int32_t parent;         /* an earlier bone, or NO_PARENT */
    struct vector from, to; /* at rest; it turns about `from` */
    float girth;            /* how far the flesh stands from it: the unit of its distances */
    uint32_t moves;         /* SURFACE_BITs; a frill that lies over the back is still the head's */
};

struct skeleton {
    const struct bone *bones;
    int32_t count;
};

/* How a bone is moved against its parent. */
struct joint {
    struct quaternion turn;
    struct vector shift;
    float scale;
};

/* Where each bone has gone, as seen: x right, y up and z toward the eye, in canvas pixels. */
struct stance {
    struct transform bones[SKELETON_MOST_BONES];
    struct horn_shape horns[HORN_PLACE_COUNT];
};

struct influence {
    uint8_t bones[BONES_PER_VERTEX];
    float weights[BONES_PER_VERTEX]; /* heaviest first; they sum to 1 */
};

struct skin {
    struct mesh mesh;
    const struct skeleton *skeleton;
    struct influence *influences; /* one for each vertex */
    struct horn_part *horn_parts; /* likewise; NULL will do for a mesh with no horns */
    uint64_t identity;            /* its model's */
    struct stamp_store *stamps;   /* shared with those made in its place; it may be NULL */
    struct wardrobe *wardrobe;    /* of a loaded one: those that have been made in its place */
};

/* Loads a mesh that is compiled into the game, such as "meshes/tree.mesh", and weighs it. */
void skin_load(struct skin *skin, const char *asset_name, const struct skeleton *skeleton);
void skin_free(struct skin *skin);

/* The model on a loaded skin's skeleton, or with no model that skin. It lasts until the next call.
 */
const struct skin *skin_in_place_of(const struct skin *usual, const struct model *model);

struct vector skin_vertex(const struct skin *skin, const struct stance *stance, int32_t index);

/* `placing` carries the whole skeleton; `joints` has one entry for each bone. Horns are left
 * as they were modelled. */
void skeleton_pose(const struct skeleton *skeleton, const struct joint *joints,
                   const struct transform *placing, struct stance *stance);

/* Scales, turns and then shifts, about `pivot`. */
struct transform joint_transform(const struct joint *joint, struct vector pivot);

#endif
