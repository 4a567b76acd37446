/* The triceratops's skeleton, and the few parameters that pose it. */
#ifndef WEASELS_VIEW_MESH_TRICERATOPS_RIG_H
#define WEASELS_VIEW_MESH_TRICERATOPS_RIG_H

#include "view/mesh/skin.h"
#include "worlds/field/level/traits.h"

/* Points of the right side that the mesh and its skeleton must agree on. */
#define TRICERATOPS_HIP ((struct vector){-6.2f, 6.0f, 2.9f})
#define TRICERATOPS_SHOULDER ((struct vector){1.6f, 5.6f, 2.7f})
#define TRICERATOPS_EYE ((struct vector){9.9f, 8.8f, 2.1f})

enum body_side { SIDE_RIGHT, SIDE_LEFT, SIDE_COUNT };
enum leg { LEG_FORE_RIGHT, LEG_FORE_LEFT, LEG_HIND_RIGHT, LEG_HIND_LEFT, LEG_COUNT };

enum triceratops_bone {
    BONE_BODY,
    BONE_TAIL,
    BONE_TAIL_TIP,
    BONE_HEAD,
    BONE_JAW,
    BONE_HORNS,                          /* one for each enum body_side */
    BONE_EYES = BONE_HORNS + SIDE_COUNT, /* likewise */
    BONE_LEGS = BONE_EYES + SIDE_COUNT,  /* one for each enum leg */
    BONE_COUNT = BONE_LEGS + LEG_COUNT,
};

extern const struct skeleton triceratops_skeleton;

/* Angles are in radians. */
struct pose {
    struct vector position; /* from where it stands: x to the right of the picture, and y up */
    float size;             /* 1 when full grown; a smaller one has a baby's proportions */
    float heading;          /* 0 faces right, a quarter turn the viewer and a half turn left */
    struct quaternion body, head, tail, eyes[SIDE_COUNT];
    float bob;              /* added to the head's pitch */
    float jaw;              /* 0 shut to 1 wide open */
    float legs[LEG_COUNT];  /* -1 back, 0 straight, 1 forward */
    float lifts[LEG_COUNT]; /* 0 on the ground to 1 drawn up */
    /* For eyes that are drawn as dots. */
    float eyelids;      /* 0 open to 1 shut */
    struct vector gaze; /* x to the right of the picture and y up, each from -1 to 1 */
    enum stature stature;
    enum horns horns;
};

/* Gives it the stature and horns of those traits. */
void pose_set_build(struct pose *pose, struct traits traits);

/* How many times the usual size a grown one is. */
float stature_scale(enum stature stature);

/* `scale` is canvas pixels to a world pixel. */
void triceratops_stance(const struct pose *pose, float scale, struct stance *stance);

#endif
