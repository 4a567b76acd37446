#include "support/staging.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "text/paths.h"

void write_scene(const char *file, const char *cast, const char *actions)
{
    char *text = path_format("[scene]\n[animation]\nsprite = none\nframe-time = 0.2\n"
                             "sequence = 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
                             "[cast]\n%s\n[actions]\n%s\n",
                             cast, actions);
    scratch_file(file, text);
    free(text);
}

struct field *staged(const char *objects, const char *cast, const char *actions)
{
    write_scene("a.scene", cast, actions);
    char *level = path_format(MEADOW "[scenes]\nstart = a\n[objects]\n%s\n", objects);
    struct field *field = field_from(level, "");
    free(level);
    return field;
}

void write_art(const char *file, const char *rows)
{
    static const struct rgba inks[128] = {['r'] = {255, 0, 0, 255},
                                          ['g'] = {0, 175, 0, 255},
                                          ['b'] = {0, 0, 95, 255},
                                          ['w'] = {255, 255, 255, 255},
                                          ['k'] = {0, 0, 0, 255}};
    struct rgba *pixels = calloc(strlen(rows), sizeof *pixels);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)strcspn(rows, "\n"),
                       .format = PNG_FORMAT_RGBA};
    for (size_t count = 0; *rows; rows++) {
        if (*rows == '\n')
            image.height++;
        else
            pixels[count++] = inks[(uint8_t)*rows];
    }
    ck_assert(png_image_write_to_file(&image, scratch_path(file), 0, pixels, 0, NULL));
    free(pixels);
}
