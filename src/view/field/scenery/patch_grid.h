/* A field's scenery reduced to one patch for each canvas pixel. A patch is solid if any pixel in it
 * is, so that stairs and ledges survive at every zoom. */
#ifndef WEASELS_VIEW_FIELD_SCENERY_PATCH_GRID_H
#define WEASELS_VIEW_FIELD_SCENERY_PATCH_GRID_H

#include "view/paint/camera.h"
#include "worlds/field/state/field.h"

/* The first three index a theme's looks, and are MATERIAL_NONE where there is nothing. */
struct scenery_patch {
    uint8_t look;     /* of what is solid here now */
    uint8_t original; /* of what was solid here when the level began, or a scene laid since */
    uint8_t backdrop;
    uint8_t colour;  /* if its look is MATERIAL_IMAGE */
    uint8_t cover;   /* the patches of its original material between it and the open air above */
    uint8_t depth;   /* half patches to the air that was nearest when the level began */
    bool is_distant; /* beside or above the level, where nothing can stand on it */
};

/* Patches this far outside the view are kept too, and `cover` and `depth` hold up to here. */
enum { PATCH_GRID_MARGIN = 18 };

struct patch_grid {
    struct box places; /* canvas pixels, counted from the world's corner */
    struct scenery_patch *patches;
};

/* If the field is enclosed, a wall lies all round it; otherwise its outskirts do. */
struct patch_grid patch_grid_make(const struct field *field, const struct camera *camera,
                                  bool enclosed);
void patch_grid_free(struct patch_grid *grid);

static inline struct scenery_patch *patch_grid_at(const struct patch_grid *grid, int32_t x,
                                                  int32_t y)
{
    return &grid->patches[(y - grid->places.top) * grid->places.width + x - grid->places.left];
}

static inline bool patch_is_solid(const struct scenery_patch *patch)
{
    return patch->look != MATERIAL_NONE;
}

static inline bool patch_is_dug(const struct scenery_patch *patch)
{
    return patch->original != MATERIAL_NONE && !patch_is_solid(patch);
}

#endif
