/* Scenery from a PNG: image = FILE [X Y] */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "text/file_scope.h"
#include "worlds/field/format/png_file.h"
#include "worlds/field/format/sections.h"

enum { RGB = 3, DECODING_COST = 4, OPENING_COST = 1 << 14 };

static bool stamp(struct field_level *level, const struct raster *image, struct point corner)
{
    struct level *common = &level->level;
    if (!level->landscape.colours)
        level->landscape.colours = calloc((size_t)common->width * (size_t)common->height, RGB);
    if (!level->landscape.colours)
        return false;
    struct box placed = {corner.x, corner.y, image->width, image->height};
    struct box box = box_overlap(placed, level_bounds(common));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++) {
            const struct rgba *pixel = &image->pixels[(y - corner.y) * placed.width + x - corner.x];
            bool solid = rgba_is_opaque(*pixel);
            common->digest = hash_byte(common->digest, solid);
            if (!solid)
                continue;
            level->landscape.materials[y * common->width + x] = MATERIAL_IMAGE;
            memcpy(&level->landscape.colours[RGB * (y * common->width + x)], pixel, RGB);
        }
    return true;
}

static bool note_stamp(struct field_reading *reading, struct stamped_image image)
{
    struct field_level *level = reading->level;
    struct stamped_image *images = array_reserve(level->images, &reading->image_capacity,
                                                 level->image_count + 1, sizeof image);
    if (!images)
        return false;
    level->images = images;
    images[level->image_count++] = image;
    return true;
}

static bool may_decode(void *reading, const struct entry *entry, int32_t pixels)
{
    return field_may_paint(reading, entry, DECODING_COST * pixels);
}

void field_read_image(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    char name[WORD_SIZE];
    memcpy(name, words_file_name(&words, "the file"), sizeof name);
    struct point corner = words_remain(&words) ? words_point(&words) : (struct point){0, 0};
    char *path = words_finish(&words, entry) ? entry_path(entry, name) : NULL;
    struct raster image;
    if (path && field_may_paint(reading, entry, OPENING_COST) &&
        png_file_read(entry, path, (struct pixel_budget){may_decode, reading}, &image)) {
        if (!stamp(reading->level, &image, corner) ||
            !note_stamp(reading, (struct stamped_image){entry->line, image.width, image.height}))
            entry_fail(entry, "out of memory");
        free(image.pixels);
    }
    free(path);
}
