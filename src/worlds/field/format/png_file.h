/* The one decoder of the PNG files that levels and scenes name, of any colour type. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_PNG_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_PNG_FILE_H

#include "text/words.h"
#include "worlds/field/level/artwork.h"

/* Asked before an image is decoded. On false it has added a problem. */
struct pixel_budget {
    bool (*may_spend)(void *context, const struct entry *entry, int32_t pixels);
    void *context;
};

/* `path` is from entry_path. On false there is a problem, and nothing to free. */
bool png_file_read(const struct entry *entry, const char *path, struct pixel_budget budget,
                   struct raster *raster);

/* Takes the name of a file that ends with .png, if that is what comes next. It may hold spaces, or
 * stand in quotes. */
bool words_png_name(struct words *words, char name[WORD_SIZE]);

/* words_choice, where the complaint is to say that a PNG would do too. */
int32_t words_built_in_art(struct words *words, const char *what, const char *const *names);

/* A file of images of that size, or with 0 by 0 of one image. The gallery keeps it, and reads it
 * only once. NULL, and a problem, if it cannot be used. */
const struct artwork *gallery_read(struct gallery *gallery, const struct entry *entry,
                                   const char *name, int32_t width, int32_t height);

#endif
