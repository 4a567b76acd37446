/* Scenery from a PNG: image = FILE [X Y] */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "files/field_file.h"
#include "files/paths.h"

enum { SOLID_ABOVE_ALPHA = 128, RGB = 3, RGBA = 4, DECODING_COST = 4, OPENING_COST = 1 << 14 };

static bool stamp(struct field_level *level, const png_image *image, const uint8_t *pixels,
                  struct point corner)
{
    struct level *common = &level->level;
    if (!level->colours)
        level->colours = calloc((size_t)common->width * (size_t)common->height, RGB);
    if (!level->colours)
        return false;
    struct box placed = {corner.x, corner.y, (int32_t)image->width, (int32_t)image->height};
    struct box box = box_overlap(placed, (struct box){0, 0, common->width, common->height});
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            const uint8_t *pixel = &pixels[RGBA * ((y - corner.y) * placed.width + x - corner.x)];
            bool solid = pixel[RGB] > SOLID_ABOVE_ALPHA;
            common->digest = hash_byte(common->digest, solid);
            if (!solid)
                continue;
            level->materials[y * common->width + x] = MATERIAL_IMAGE;
            memcpy(&level->colours[RGB * (y * common->width + x)], pixel, RGB);
        }
    return true;
}

static void decode(struct field_reading *reading, const struct entry *entry, png_image *image,
                   struct point corner)
{
    if (image->width > WIDEST_FIELD || image->height > TALLEST_FIELD) {
        entry_fail(entry, "the image is %u by %u: the limit is %d by %d", (unsigned)image->width,
                   (unsigned)image->height, WIDEST_FIELD, TALLEST_FIELD);
        return;
    }
    size_t area = (size_t)image->width * image->height;
    if (!field_may_paint(reading, entry, DECODING_COST * (int64_t)area))
        return;
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    uint8_t *pixels = malloc(area * RGBA);
    if (pixels && !png_image_finish_read(image, NULL, pixels, 0, NULL))
        entry_fail(entry, "the image is damaged: %s", image->message);
    else if (!pixels || !stamp(reading->level, image, pixels, corner))
        entry_fail(entry, "out of memory");
    free(pixels);
}

void field_read_image(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    char *path = path_beside(entry->document->path, words_file_name(&words, "the file"));
    struct point corner = words_remain(&words) ? words_point(&words) : (struct point){0, 0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!path) {
        entry_fail(entry, "out of memory");
    } else if (words_finish(&words, entry) && field_may_paint(reading, entry, OPENING_COST)) {
        if (png_image_begin_read_from_file(&image, path))
            decode(reading, entry, &image, corner);
        else
            entry_fail(entry, "cannot read the image '%s': %s", path, image.message);
    }
    png_image_free(&image);
    free(path);
}
