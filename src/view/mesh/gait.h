/* Mixes a triceratops's pose from how it is moving and how it holds itself. */
#ifndef WEASELS_VIEW_MESH_GAIT_H
#define WEASELS_VIEW_MESH_GAIT_H

#include "view/mesh/triceratops_rig.h"

/* The ground that a grown one covers in a cycle of the walk and of the run, in pixels. */
enum { WALK_STRIDE = 12, RUN_STRIDE = 20 };

struct gait_motion {
    float stride;  /* pixels walked */
    float speed;   /* pixels a tic */
    float facing;  /* from -1, left, through 0, toward the viewer, to 1, right */
    float turning; /* from -1 to 1: which way `facing` is changing, and how fast */
    float size;
};

/* Body language, laid over the gait. Zeroed, it adds nothing. Angles are in radians. */
struct posture {
    float hop;    /* pixels off the ground */
    float shiver; /* pixels to the right */
    float crouch; /* 0 standing to 1 lying on its belly */
    float rear;   /* the whole body's pitch, nose up */
    float nod;    /* the head's pitch, nose up */
    float glance; /* the head's turn toward the viewer */
    float tilt;   /* the head's roll */
    float jaw;
    float eyelids;    /* 0 open to 1 shut */
    float tail_lift;  /* negative droops */
    float tail_swing; /* toward the viewer */
    float paddle;     /* how far the fore legs swing forward and the hind legs back, -1 to 1 */
    float paw;        /* how far the nearer fore leg is raised, 0 to 1 */
    float look_back;  /* its eyes: 0 ahead to 1 behind */
    float look_up;    /* -1 down to 1 up */
};

struct pose gait_pose(const struct gait_motion *motion, const struct posture *posture);

#endif
