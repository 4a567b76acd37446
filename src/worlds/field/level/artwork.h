/* An author's own pictures, for props and scenes. None of them changes how a level plays. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_ARTWORK_H
#define WEASELS_WORLDS_FIELD_LEVEL_ARTWORK_H

#include "base/geometry.h"

struct rgba {
    uint8_t red, green, blue, alpha;
};

static inline bool rgba_is_opaque(struct rgba pixel)
{
    return pixel.alpha > 128;
}

/* Pixels, row by row. */
struct raster {
    int32_t width, height;
    struct rgba *pixels;
};

/* The images at one zoom, each after the last. */
struct artwork_drawing {
    int32_t width, height;
    int32_t anchor; /* the column that stands where the artwork is put */
    struct rgba *pixels;
};

enum { ARTWORK_ZOOMS = 4 };

struct artwork {
    char *path;
    int32_t images;
    struct artwork_drawing drawings[ARTWORK_ZOOMS]; /* from 1:1 to 1:4 */
};

/* Cuts a sheet into images, in reading order, and derives the smaller zooms. The size divides the
 * sheet's. NULL if memory runs out. */
struct artwork *artwork_make(const char *path, const struct raster *sheet, int32_t width,
                             int32_t height);

static inline struct raster artwork_image(const struct artwork_drawing *drawing, int32_t image)
{
    return (struct raster){drawing->width, drawing->height,
                           &drawing->pixels[image * drawing->width * drawing->height]};
}

/* Everything outside is clear. */
static inline struct rgba raster_at(const struct raster *raster, int32_t x, int32_t y)
{
    bool within = x >= 0 && x < raster->width && y >= 0 && y < raster->height;
    return within ? raster->pixels[y * raster->width + x] : (struct rgba){0};
}

/* Whether a pixel has a clear one beside it or above it. Its foot is no edge: it meets the ground.
 */
bool raster_is_edge(const struct raster *raster, int32_t x, int32_t y);

enum { MOST_ARTWORKS = 256 };

/* Start it zeroed. */
struct gallery {
    struct artwork *items[MOST_ARTWORKS];
    int32_t count;
    int64_t pixels; /* that have been decoded for it */
};

void gallery_free(struct gallery *gallery);

#endif
