#include "view/field/kind_art.h"

#include "base/table.h"
#include "view/field/actors.h"
#include "view/field/objects.h"
#include "view/field/tools.h"
#include "view/ranch/ranch_picture.h"

/* clang-format off */
TABLE_BEGIN(kind_arts);
const struct kind_art kind_arts[] = {
    [ROW(KIND_WEASEL)] = {
        SPECK_WEASEL,
        .actor.draw = {[ACTOR_LAYER_WALKERS] = weasel_draw_if_walking,
                       [ACTOR_LAYER_BUSY_WEASELS] = weasel_draw_if_busy},
    },
    [ROW(KIND_CAT)] = {
        SPECK_CAT,
        .actor.draw = {[ACTOR_LAYER_CATS] = cat_draw},
    },
    [ROW(KIND_TRICERATOPS)] = {
        SPECK_TRICERATOPS,
        .actor.draw = {[ACTOR_LAYER_HERD] = triceratops_draw,
                       [ACTOR_LAYER_ZONES] = triceratops_draw_zone,
                       [ACTOR_LAYER_THOUGHTS] = triceratops_draw_thought},
        .report_skeleton = triceratops_report_skeleton,
    },

    [ROW(KIND_MINE)] = {
        SPECK_MINE,
        .object = {OBJECT_LAYER_TOOLS, object_draw_simply, mine_draw_reach},
    },
    [ROW(KIND_DYNAMITE)] = {
        SPECK_DYNAMITE,
        .object = {OBJECT_LAYER_TOOLS, dynamite_draw, dynamite_draw_reach},
    },
    [ROW(KIND_BALLOONS)] = {
        SPECK_BALLOONS,
        .object = {OBJECT_LAYER_TOOLS, object_draw_simply, NULL},
    },
    [ROW(KIND_FAN)] = {
        SPECK_FAN,
        .object = {OBJECT_LAYER_TOOLS, fan_draw, tool_draw_reach_box},
    },
    [ROW(KIND_FLAMETHROWER)] = {
        SPECK_FLAMETHROWER,
        .object = {OBJECT_LAYER_TOOLS, flamethrower_draw, tool_draw_reach_box},
    },
    [ROW(KIND_CANNON)] = {
        SPECK_CANNON,
        .object = {OBJECT_LAYER_TOOLS, cannon_draw, cannon_draw_reach},
    },
    [ROW(KIND_WEIGHT)] = {
        SPECK_WEIGHT,
        .object = {OBJECT_LAYER_TOOLS, object_draw_simply, NULL},
    },
    [ROW(KIND_FENCE)] = {
        SPECK_FENCE,
        .object = {OBJECT_LAYER_TOOLS, fence_draw, NULL},
    },

    [ROW(KIND_ENTRANCE)] = {
        SPECK_ENTRANCE,
        .object = {OBJECT_LAYER_TOOLS, entrance_draw, NULL},
    },
    [ROW(KIND_EXIT)] = {
        SPECK_EXIT,
        .object = {OBJECT_LAYER_TOOLS, exit_draw, NULL},
    },
    [ROW(KIND_TREE)] = {
        SPECK_TREE,
        .object = {OBJECT_LAYER_TREES, tree_draw, NULL},
        .report_skeleton = tree_report_skeleton,
    },
    [ROW(KIND_FRUIT)] = {
        SPECK_FRUIT,
        .object = {OBJECT_LAYER_FRUIT, fruit_draw, NULL},
    },
    [ROW(KIND_EGG)] = {
        SPECK_EGG,
        .object = {OBJECT_LAYER_FRUIT, egg_draw, NULL},
    },

    /* Only its scene's animations show. */
    [ROW(KIND_SCENE_PLAYER)] = {0},
};
TABLE_END(kind_arts, KIND_COUNT);
/* clang-format on */
