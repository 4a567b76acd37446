/* A field's scenery reduced to one patch for each canvas pixel. A patch is solid if any pixel in it
 * is, so that stairs and ledges survive at every zoom. */
#ifndef WEASELS_VIEW_FIELD_SURVEY_H
#define WEASELS_VIEW_FIELD_SURVEY_H

#include "field/field.h"
#include "view/camera.h"

enum patch_form {
    PATCH_OPEN,
    PATCH_WALL,  /* the level's backdrop */
    PATCH_DUG,   /* the level began with scenery here */
    PATCH_SOLID, /* and still has it */
    PATCH_ADDED, /* stairs, or a weight */
};

struct patch {
    uint8_t form;   /* an enum patch_form */
    uint8_t look;   /* indexes a theme's looks */
    uint8_t colour; /* of MATERIAL_IMAGE */
    uint8_t cover;  /* the patches of its own kind between it and the open air above */
    uint8_t depth;  /* half patches to the air nearest to it when the level began */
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
    return patch->form >= PATCH_SOLID;
}

#endif
