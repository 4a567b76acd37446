/* The fruit tree's skeleton, and how wind and a passing hand bend it. */
#ifndef WEASELS_VIEW_MESH_TREE_RIG_H
#define WEASELS_VIEW_MESH_TREE_RIG_H

#include "view/mesh/skin.h"

enum tree_bone { TREE_TRUNK, TREE_TOP, TREE_LEFT_BOUGH, TREE_RIGHT_BOUGH, TREE_BONE_COUNT };

extern const struct skeleton tree_skeleton;

struct sway {
    float seconds; /* the wind's clock */
    float brush;   /* from -1 to 1: how hard the crown is pushed to the right */
};

/* `scale` is canvas pixels to a world pixel. */
void tree_stance(struct sway sway, float scale, struct stance *stance);

#endif
