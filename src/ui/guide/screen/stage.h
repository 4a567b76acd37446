/* The picture of a demo, as large as its place allows. */
#ifndef WEASELS_UI_GUIDE_SCREEN_STAGE_H
#define WEASELS_UI_GUIDE_SCREEN_STAGE_H

#include "sim/sim.h"
#include "view/paint/painter.h"

/* How a world's demos are shown. Zeroed, it gives the plain picture. */
struct guide_style {
    bool prefers_glyphs; /* in a world that has them */
    /* Optional. Draws the world, and whatever shows what the player is doing to it. */
    void (*draw)(const struct painter *painter, const struct sim *sim);
    /* Optional. The pixels above an actor's body that belong to it, such as its balloon. */
    int32_t (*headroom)(const struct entity *actor);
    /* Optional. Paints text over the picture, which takes the cells of `area`. */
    void (*annotate)(struct cells *cells, struct box area, const struct camera *camera,
                     const struct sim *sim);
};

struct guide_stage {
    struct guide_style style;
    const struct art *art;
    struct canvas canvas;
    struct camera camera;
    struct point focus;
    bool in_glyphs;
};

/* Chooses a zoom for that many cells, and gives those that the picture takes. A level that is
 * taller than the usual is not made smaller for it: the camera follows its protagonist, and
 * shows as much as it can of what lies below. */
struct extent guide_stage_fit(struct guide_stage *stage, const struct sim *sim, struct extent room);

void guide_stage_paint(struct guide_stage *stage, const struct sim *sim, struct cells *cells,
                       struct point corner);

#endif
