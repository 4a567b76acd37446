#include "worlds/field/level/artwork.h"

#include <stdlib.h>
#include <string.h>

/* A block of pixels shrinks to the one of them that wins a vote, since an average of pixel art is
 * mud. An outline would win too often, and an eye too seldom. */
enum { EDGE_VOTES = 2, USUAL_VOTES = 4, DETAIL_VOTES = 16 };

enum {
    ALIKE = 64,        /* colours nearer than this share their votes */
    RARE = 25,         /* a detail's colour covers less than one pixel in so many */
    STANDS_OUT = 200,  /* and is this far from the colour of the whole */
    SHADES = 8 * 8 * 8 /* that colours are counted in */
};

bool raster_is_edge(const struct raster *raster, int32_t x, int32_t y)
{
    return !rgba_is_opaque(raster_at(raster, x - 1, y)) ||
           !rgba_is_opaque(raster_at(raster, x + 1, y)) ||
           !rgba_is_opaque(raster_at(raster, x, y - 1)) ||
           (y + 1 < raster->height && !rgba_is_opaque(raster_at(raster, x, y + 1)));
}

static int32_t difference(struct rgba a, struct rgba b)
{
    return abs32(a.red - b.red) + abs32(a.green - b.green) + abs32(a.blue - b.blue);
}

static int32_t shade_of(struct rgba pixel)
{
    return pixel.red / 32 * 64 + pixel.green / 32 * 8 + pixel.blue / 32;
}

/* Of all the images at once, so that a detail does not flicker. */
struct census {
    int32_t opaque;
    int32_t shades[SHADES];
    struct rgba mean;
};

static struct census census_of(const struct raster *sheet)
{
    struct census census = {0};
    int64_t red = 0, green = 0, blue = 0;
    for (int32_t i = 0; i < sheet->width * sheet->height; i++) {
        struct rgba pixel = sheet->pixels[i];
        if (!rgba_is_opaque(pixel))
            continue;
        census.opaque++;
        census.shades[shade_of(pixel)]++;
        red += pixel.red, green += pixel.green, blue += pixel.blue;
    }
    int32_t count = max32(1, census.opaque);
    census.mean = (struct rgba){(uint8_t)(red / count), (uint8_t)(green / count),
                                (uint8_t)(blue / count), UINT8_MAX};
    return census;
}

static bool is_like(struct rgba pixel, const struct raster *image, int32_t x, int32_t y)
{
    struct rgba other = raster_at(image, x, y);
    return rgba_is_opaque(other) && difference(pixel, other) < ALIKE;
}

/* A detail's top left pixel speaks for its neighbours too, lest blocks split it and all lose it. */
static int32_t voices_in_detail(const struct raster *image, int32_t x, int32_t y)
{
    struct rgba pixel = raster_at(image, x, y);
    if (is_like(pixel, image, x - 1, y) || is_like(pixel, image, x, y - 1))
        return 1;
    return 1 + is_like(pixel, image, x + 1, y) + is_like(pixel, image, x, y + 1) +
           is_like(pixel, image, x + 1, y + 1);
}

static int32_t votes_of(const struct census *census, const struct raster *image, int32_t x,
                        int32_t y)
{
    struct rgba pixel = raster_at(image, x, y);
    if (census->shades[shade_of(pixel)] * RARE < census->opaque &&
        difference(pixel, census->mean) > STANDS_OUT)
        return DETAIL_VOTES * voices_in_detail(image, x, y);
    return raster_is_edge(image, x, y) ? EDGE_VOTES : USUAL_VOTES;
}

/* The alpha of a block with fewer pixels than a line across it would have. */
enum { SPARSE = 1 };

static struct rgba shrink_block(const struct census *census, const struct raster *image,
                                struct box block)
{
    struct rgba voters[ARTWORK_ZOOMS * ARTWORK_ZOOMS];
    int32_t votes[ARTWORK_ZOOMS * ARTWORK_ZOOMS];
    int32_t count = 0;
    for (int32_t y = block.top; y < block.top + block.height; y++)
        for (int32_t x = block.left; x < block.left + block.width; x++)
            if (rgba_is_opaque(raster_at(image, x, y))) {
                voters[count] = raster_at(image, x, y);
                votes[count++] = votes_of(census, image, x, y);
            }
    struct rgba winner = {0};
    int32_t most = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t score = 0;
        for (int32_t j = 0; j < count; j++)
            score += votes[j] * max32(0, ALIKE - difference(voters[i], voters[j]));
        if (score > most) {
            most = score;
            winner = voters[i];
            winner.alpha = count < block.width ? SPARSE : UINT8_MAX;
        }
    }
    return winner;
}

static bool has_opaque_neighbour(const struct raster *image, int32_t x, int32_t y)
{
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++)
            if (rgba_is_opaque(raster_at(image, x + dx, y + dy)))
                return true;
    return false;
}

/* A fringe would only fatten a body, but a spark on its own must not vanish. */
static void keep_lone_specks(const struct raster *image)
{
    for (int32_t y = 0; y < image->height; y++)
        for (int32_t x = 0; x < image->width; x++) {
            struct rgba *pixel = &image->pixels[y * image->width + x];
            if (pixel->alpha == SPARSE && !has_opaque_neighbour(image, x, y))
                pixel->alpha = UINT8_MAX;
        }
}

static bool allocate(struct artwork_drawing *drawing, int32_t images)
{
    drawing->pixels =
        calloc((size_t)(drawing->width * drawing->height) * (size_t)images, sizeof(struct rgba));
    return drawing->pixels != NULL;
}

/* Blocks are laid out from the middle of the bottom row, so that it stands on the same spot. */
static bool derive(struct artwork *artwork, const struct census *census, int32_t zoom)
{
    const struct artwork_drawing *full = artwork->drawings;
    struct artwork_drawing *small = &artwork->drawings[zoom - 1];
    int32_t anchor_left = full->anchor - zoom / 2;
    small->anchor = ceiling_div(max32(0, anchor_left), zoom);
    small->height = ceiling_div(full->height, zoom);
    struct point corner = {anchor_left - small->anchor * zoom, full->height - small->height * zoom};
    small->width = ceiling_div(full->width - corner.x, zoom);
    if (!allocate(small, artwork->images))
        return false;
    for (int32_t image = 0; image < artwork->images; image++) {
        struct raster from = artwork_image(full, image);
        struct raster to = artwork_image(small, image);
        for (int32_t y = 0; y < to.height; y++)
            for (int32_t x = 0; x < to.width; x++)
                to.pixels[y * to.width + x] = shrink_block(
                    census, &from,
                    (struct box){corner.x + x * zoom, corner.y + y * zoom, zoom, zoom});
        keep_lone_specks(&to);
    }
    return true;
}

static bool cut_up(struct artwork *artwork, const struct raster *sheet)
{
    struct artwork_drawing *full = artwork->drawings;
    if (!allocate(full, artwork->images))
        return false;
    int32_t across = sheet->width / full->width;
    for (int32_t image = 0; image < artwork->images; image++) {
        struct point corner = {image % across * full->width, image / across * full->height};
        for (int32_t y = 0; y < full->height; y++)
            memcpy(&artwork_image(full, image).pixels[y * full->width],
                   &sheet->pixels[(corner.y + y) * sheet->width + corner.x],
                   (size_t)full->width * sizeof(struct rgba));
    }
    return true;
}

static void artwork_free(struct artwork *artwork)
{
    for (int32_t i = 0; i < ARTWORK_ZOOMS; i++)
        free(artwork->drawings[i].pixels);
    free(artwork->path);
    free(artwork);
}

struct artwork *artwork_make(const char *path, const struct raster *sheet, int32_t width,
                             int32_t height)
{
    struct artwork *artwork = malloc(sizeof *artwork);
    if (!artwork)
        return NULL;
    *artwork =
        (struct artwork){strdup(path), .images = sheet->width / width * (sheet->height / height),
                         .drawings = {{width, height, .anchor = width / 2}}};
    struct census census = census_of(sheet);
    bool made = artwork->path && cut_up(artwork, sheet);
    for (int32_t zoom = 2; made && zoom <= ARTWORK_ZOOMS; zoom++)
        made = derive(artwork, &census, zoom);
    if (made)
        return artwork;
    artwork_free(artwork);
    return NULL;
}

void gallery_free(struct gallery *gallery)
{
    while (gallery->count > 0)
        artwork_free(gallery->items[--gallery->count]);
}
