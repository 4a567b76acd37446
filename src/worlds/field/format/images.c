/* Scenery from a PNG: image = FILE [X Y] */
#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "text/file_scope.h"
#include "worlds/field/format/sections.h"

enum { SOLID_ABOVE_ALPHA = 128, RGB = 3, RGBA = 4, DECODING_COST = 4, OPENING_COST = 1 << 14 };

struct image {
    const struct entry *entry;
    int32_t width, height;
    uint8_t *pixels; /* RGBA, row by row */
};

static bool stamp(struct field_level *level, const struct image *image, struct point corner)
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
            const uint8_t *pixel =
                &image->pixels[RGBA * ((y - corner.y) * placed.width + x - corner.x)];
            bool solid = pixel[RGB] > SOLID_ABOVE_ALPHA;
            common->digest = hash_byte(common->digest, solid);
            if (!solid)
                continue;
            level->landscape.materials[y * common->width + x] = MATERIAL_IMAGE;
            memcpy(&level->landscape.colours[RGB * (y * common->width + x)], pixel, RGB);
        }
    return true;
}

static void give_up(png_struct *png, const char *message)
{
    const struct image *image = png_get_error_ptr(png);
    entry_fail(image->entry, "the image is damaged, or is not a PNG: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_struct *png, const char *message)
{
    (void)png;
    (void)message;
}

/* Not by png_image_finish_read, which loses rows of interlaced 16-bit images in some builds. */
static bool decode(struct field_reading *reading, png_struct *png, png_info *info,
                   struct image *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    image->width = (int32_t)png_get_image_width(png, info);
    image->height = (int32_t)png_get_image_height(png, info);
    if (image->width > WIDEST_FIELD || image->height > TALLEST_FIELD)
        return entry_fail(image->entry, "the image is %d by %d: the limit is %d by %d",
                          image->width, image->height, WIDEST_FIELD, TALLEST_FIELD);
    if (!field_may_paint(reading, image->entry, DECODING_COST * image->width * image->height))
        return false;
    image->pixels = calloc((size_t)image->width * (size_t)image->height, RGBA);
    if (!image->pixels)
        return entry_fail(image->entry, "out of memory");
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int32_t row = 0; row < passes * image->height; row++)
        png_read_row(png, &image->pixels[RGBA * (row % image->height) * image->width], NULL);
    return true;
}

static void read_file(struct field_reading *reading, const struct entry *entry, FILE *file,
                      struct point corner)
{
    struct image image = {.entry = entry};
    png_struct *png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &image, give_up, ignore_warning);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, file);
    if (!info || (decode(reading, png, info, &image) && !stamp(reading->level, &image, corner)))
        entry_fail(entry, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    free(image.pixels);
}

void field_read_image(struct field_reading *reading, const struct entry *entry)
{
    struct words words;
    words_start(&words, entry->value);
    char name[WORD_SIZE];
    memcpy(name, words_file_name(&words, "the file"), sizeof name);
    struct point corner = words_remain(&words) ? words_point(&words) : (struct point){0, 0};
    char *path = words_finish(&words, entry) ? entry_path(entry, name) : NULL;
    if (path && field_may_paint(reading, entry, OPENING_COST)) {
        FILE *file = fopen(path, "rb");
        if (file) {
            read_file(reading, entry, file, corner);
            fclose(file);
        } else {
            entry_fail(entry, "cannot read the image '%s': %s", path, strerror(errno));
        }
    }
    free(path);
}
