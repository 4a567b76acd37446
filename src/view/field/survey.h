/* A field's scenery reduced to one patch for each canvas pixel. A patch is solid if any pixel in it
 * is, so that stairs and ledges survive at every zoom. */
#ifndef WEASELS_VIEW_FIELD_SURVEY_H
#define WEASELS_VIEW_FIELD_SURVEY_H

#include "view/paint/camera.h"
#include "worlds/field/state/field.h"

/* The first three index a theme's looks, and are MATERIAL_NONE where there is nothing. */
struct patch {
    uint8_t look;     /* of what is solid here now */
    uint8_t original; /* of what was solid here when the level began */
    uint8_t backdrop;
    uint8_t colour; /* if its look is MATERIAL_IMAGE */
    uint8_t cover;  /* the patches of its original material between it and the open air above */
    uint8_t depth;  /* half patches to the air that was nearest when the level began */
};

/* Patches this far outside the view are surveyed too, and `cover` and `depth` hold up to here. */
enum { SURVEY_MARGIN = 18 };

struct survey {
    struct box places; /* canvas pixels, counted from the world's corner */
    struct patch *patches;
};

/* If the field is enclosed, a wall lies all round it. */
struct survey survey_make(const struct field *field, const struct camera *camera, bool enclosed);
void survey_free(struct survey *survey);

static inline struct patch *survey_at(const struct survey *survey, int32_t x, int32_t y)
{
    return &survey->patches[(y - survey->places.top) * survey->places.width + x -
                            survey->places.left];
}

static inline bool patch_is_solid(const struct patch *patch)
{
    return patch->look != MATERIAL_NONE;
}

static inline bool patch_is_dug(const struct patch *patch)
{
    return patch->original != MATERIAL_NONE && !patch_is_solid(patch);
}

#endif
