/* The colours and shapes of a field's sky, ground and water. docs/art.md gives the file format. */
#ifndef WEASELS_VIEW_PAINT_THEME_H
#define WEASELS_VIEW_PAINT_THEME_H

#include "view/paint/sprite_file.h"
#include "worlds/field/level/art_names.h"
#include "worlds/field/terrain/material.h"

/* What a solid pixel can look like: the materials that levels name, and then these. */
enum { LOOK_BEDROCK = MATERIAL_COUNT, LOOK_STAIRS, LOOK_WEIGHT, LOOK_COUNT };

/* A texture is a tiling sprite whose greys, from GREY(0) up, choose among the first five. */
enum shade {
    SHADE_DARKEST,
    SHADE_DARK,
    SHADE_MIDDLE,
    SHADE_LIGHT,
    SHADE_LIGHTEST,
    SHADE_BEHIND_DARK, /* these two are for walls that are not solid */
    SHADE_BEHIND_LIGHT,
    SHADE_COUNT,
};

struct material_look {
    const struct sprite *texture;
    uint8_t shades[SHADE_COUNT];
};

enum ridge_shape {
    RIDGE_HILLS,
    RIDGE_PEAKS,
    RIDGE_MESAS,
    RIDGE_WOODS,
    RIDGE_PINES,
    RIDGE_SPIKES,
    RIDGE_HANGING,
    RIDGE_SHAPE_COUNT,
};

enum ridge_colour { RIDGE_SHADED, RIDGE_LIT, RIDGE_CAP_SHADED, RIDGE_CAP_LIT, RIDGE_COLOUR_COUNT };

/* A row of distant summits. Its figures are percentages of the height of the sky. */
struct ridge {
    enum ridge_shape shape;
    int32_t base, height, spacing;
    uint8_t colours[RIDGE_COLOUR_COUNT];
};

enum lip_part { LIP_TOP, LIP_MIDDLE, LIP_FRINGE, LIP_SHADOW, LIP_PART_COUNT };

enum water_part {
    WATER_FOAM,
    WATER_SHALLOW,
    WATER_MIDDLE,
    WATER_DEEP,
    WATER_ABYSS,
    WATER_PART_COUNT
};

enum scatter {
    SCATTER_STARS,
    SCATTER_SUN,
    SCATTER_CLOUDS,
    SCATTER_TUFTS,
    SCATTER_SWIMMERS,
    SCATTER_COUNT,
};

enum { MOST_BANDS = 12, MOST_RIDGES = 6 };

struct theme {
    uint8_t bands[MOST_BANDS]; /* from the top of the sky down */
    int32_t band_count;
    const struct sprite *scatter[SCATTER_COUNT]; /* each may be NULL */
    struct ridge ridges[MOST_RIDGES];            /* from the furthest */
    int32_t ridge_count;
    bool enclosed; /* rock lies all round the level */
    uint8_t lip[LIP_PART_COUNT];
    struct material_look looks[LOOK_COUNT];
    uint8_t water[WATER_PART_COUNT];
};

/* Where a PNG's own colours cannot be shown, it looks like earth. */
static inline const struct material_look *theme_look(const struct theme *theme, uint8_t look)
{
    return &theme->looks[look == MATERIAL_IMAGE ? MATERIAL_EARTH : look];
}

/* Changes only what the file mentions. */
bool theme_read(struct theme *theme, const struct asset *file, const struct sprite_set *sprites,
                struct problems *problems);

#endif
