#include "view/paint/canvas_png.h"

#include <png.h>
#include <stdio.h>

#include "screen/palette.h"

bool canvas_write_png(const struct canvas *canvas, int32_t magnification, const char *path,
                      char *cause, size_t cause_size)
{
    struct rgb colours[UINT8_MAX + 1];
    for (int32_t i = 0; i <= UINT8_MAX; i++)
        colours[i] = palette_rgb((uint8_t)i);

    struct canvas large = {0};
    canvas_resize(&large, canvas->width * magnification, canvas->height * magnification);
    canvas_paste(&large, (struct point){0, 0}, canvas, magnification);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)large.width,
                       .height = (png_uint_32)large.height,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = UINT8_MAX + 1};
    bool written = png_image_write_to_file(&image, path, 0, large.pixels, 0, colours);
    if (!written)
        snprintf(cause, cause_size, "%s", image.message);
    canvas_free(&large);
    return written;
}
