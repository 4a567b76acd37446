#include "worlds/field/format/png_file.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/file_scope.h"
#include "worlds/field/level/field_level.h"

_Static_assert(sizeof(struct rgba) == 4, "libpng writes rows of them");

static void give_up(png_struct *png, const char *message)
{
    const struct entry *const *entry = png_get_error_ptr(png);
    entry_fail(*entry, "the image is damaged, or is not a PNG: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_struct *png, const char *message)
{
    (void)png;
    (void)message;
}

/* Not by png_image_finish_read, which loses rows of interlaced 16-bit images in some builds. */
static bool decode(const struct entry *entry, png_struct *png, png_info *info,
                   struct pixel_budget budget, struct raster *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    image->width = (int32_t)png_get_image_width(png, info);
    image->height = (int32_t)png_get_image_height(png, info);
    if (image->width > WIDEST_FIELD || image->height > TALLEST_FIELD)
        return entry_fail(entry, "the image is %d by %d: the limit is %d by %d", image->width,
                          image->height, WIDEST_FIELD, TALLEST_FIELD);
    if (!budget.may_spend(budget.context, entry, image->width * image->height))
        return false;
    image->pixels = calloc((size_t)image->width * (size_t)image->height, sizeof *image->pixels);
    if (!image->pixels)
        return entry_fail(entry, "out of memory");
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int32_t row = 0; row < passes * image->height; row++)
        png_read_row(png, (png_byte *)&image->pixels[row % image->height * image->width], NULL);
    return true;
}

bool png_file_read(const struct entry *entry, const char *path, struct pixel_budget budget,
                   struct raster *raster)
{
    *raster = (struct raster){0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        entry_fail(entry, "cannot read the image '%s': %s", path, strerror(errno));
        return false;
    }
    png_struct *png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &entry, give_up, ignore_warning);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, file);
    if (!info)
        entry_fail(entry, "out of memory");
    bool read = info && decode(entry, png, info, budget, raster);
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
    if (!read)
        free(raster->pixels);
    return read;
}

bool words_png_name(struct words *words, char name[WORD_SIZE])
{
    const char *start = words->rest;
    struct words ahead = *words;
    if (*start == '"' || *start == '\'') {
        memcpy(name, words_file_name(&ahead, "the file"), WORD_SIZE);
    } else {
        do {
            int before = (int)(ahead.rest - start);
            name[0] = '\0';
            text_append(name, WORD_SIZE, "%.*s%s", before, start, words_word(&ahead, "the file"));
        } while (words_remain(&ahead) && !text_ends_with(name, ".png"));
    }
    if (words_failed(&ahead) || !text_ends_with(name, ".png"))
        return false;
    *words = ahead;
    return true;
}

int32_t words_built_in_art(struct words *words, const char *what, const char *const *names)
{
    int32_t index = words_choice(words, what, names);
    if (words_failed(words))
        text_append(words->complaint, sizeof words->complaint,
                    ", or else a file that ends in .png");
    return index;
}

/* As many as a sequence can number. */
enum { MOST_IMAGES = UINT8_MAX + 1 };

/* To decode it, and make its smaller zooms. */
enum { EFFORT_PER_ART_PIXEL = 30 };

static bool gallery_may_take(void *context, const struct entry *entry, int32_t pixels)
{
    struct gallery *gallery = context;
    if (gallery->pixels + pixels > WIDEST_FIELD * TALLEST_FIELD)
        return entry_fail(entry,
                          "there is too much art: the limit is as many pixels as %d by %d, "
                          "for all of a level's props and scenes",
                          WIDEST_FIELD, TALLEST_FIELD);
    gallery->pixels += pixels;
    return entry_may_spend(entry, (int64_t)EFFORT_PER_ART_PIXEL * pixels);
}

static struct artwork *cut_sheet(const struct entry *entry, const char *path,
                                 const struct raster *sheet, int32_t width, int32_t height)
{
    if (sheet->width % width != 0 || sheet->height % height != 0) {
        entry_fail(entry, "'%s' is %d by %d, which a size of %d by %d does not divide",
                   path_file_name(path), sheet->width, sheet->height, width, height);
        return NULL;
    }
    int32_t images = sheet->width / width * (sheet->height / height);
    struct artwork *artwork =
        images <= MOST_IMAGES ? artwork_make(path, sheet, width, height) : NULL;
    if (images > MOST_IMAGES)
        entry_fail(entry, "at that size '%s' has %d images: the limit is %d", path_file_name(path),
                   images, MOST_IMAGES);
    else if (!artwork)
        entry_fail(entry, "out of memory");
    return artwork;
}

static const struct artwork *gallery_find(const struct gallery *gallery, const char *path,
                                          int32_t width, int32_t height)
{
    for (int32_t i = 0; i < gallery->count; i++) {
        const struct artwork *artwork = gallery->items[i];
        const struct artwork_drawing *full = artwork->drawings;
        bool is_cut_alike =
            width == 0 ? artwork->images == 1 : full->width == width && full->height == height;
        if (is_cut_alike && strcmp(artwork->path, path) == 0)
            return artwork;
    }
    return NULL;
}

static const struct artwork *gallery_add(struct gallery *gallery, const struct entry *entry,
                                         const char *path, int32_t width, int32_t height)
{
    if (gallery->count == MOST_ARTWORKS) {
        entry_fail(entry,
                   "too many PNG files: the limit is %d, for all of a level's props and scenes",
                   MOST_ARTWORKS);
        return NULL;
    }
    struct raster sheet;
    if (!png_file_read(entry, path, (struct pixel_budget){gallery_may_take, gallery}, &sheet))
        return NULL;
    struct artwork *artwork =
        cut_sheet(entry, path, &sheet, width ? width : sheet.width, height ? height : sheet.height);
    free(sheet.pixels);
    if (artwork)
        gallery->items[gallery->count++] = artwork;
    return artwork;
}

const struct artwork *gallery_read(struct gallery *gallery, const struct entry *entry,
                                   const char *name, int32_t width, int32_t height)
{
    char *path = entry_path(entry, name);
    const struct artwork *artwork = path ? gallery_find(gallery, path, width, height) : NULL;
    if (path && !artwork && !document_is_hopeless(entry->document))
        artwork = gallery_add(gallery, entry, path, width, height);
    free(path);
    return artwork;
}
