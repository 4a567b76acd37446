#include "view/paint/canvas_png.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "screen/palette.h"
#include "text/whole_file.h"

enum { COLOUR_COUNT = UINT8_MAX + 1, BITS_A_PIXEL = 8 };

struct png_job {
    const struct canvas *canvas;
    int32_t magnification;
    uint8_t *row; /* the only part that is ever magnified in memory */
};

/* libpng's own handler would print. What it fails on is the stream or memory, which set errno. */
static void give_up(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void write_header(png_structp png, png_infop info, const struct png_job *job)
{
    png_color colours[COLOUR_COUNT];
    for (int32_t i = 0; i < COLOUR_COUNT; i++) {
        struct rgb colour = palette_rgb((uint8_t)i);
        colours[i] = (png_color){colour.red, colour.green, colour.blue};
    }
    png_set_IHDR(png, info, (png_uint_32)(job->canvas->width * job->magnification),
                 (png_uint_32)(job->canvas->height * job->magnification), BITS_A_PIXEL,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colours, COLOUR_COUNT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
}

static void write_rows(png_structp png, const struct png_job *job)
{
    const struct canvas *canvas = job->canvas;
    size_t side = (size_t)job->magnification;
    const uint8_t *pixel = canvas->pixels;
    for (int32_t y = 0; y < canvas->height; y++) {
        for (size_t x = 0; x < (size_t)canvas->width; x++)
            memset(job->row + x * side, *pixel++, side);
        for (size_t copy = 0; copy < side; copy++)
            png_write_row(png, job->row);
    }
}

static bool try_to_encode(png_structp png, png_infop info, const struct png_job *job)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, job);
    write_rows(png, job);
    png_write_end(png, info);
    return true;
}

static bool write_png(void *job, FILE *stream)
{
    png_structp png = must(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL));
    png_infop info = must(png_create_info_struct(png));
    png_init_io(png, stream);
    bool encoded = try_to_encode(png, info, job);
    int cause = errno;
    png_destroy_write_struct(&png, &info);
    errno = cause;
    return encoded;
}

bool canvas_write_png(const struct canvas *canvas, int32_t magnification, const char *path,
                      char *cause, size_t cause_size)
{
    struct png_job job = {canvas, magnification,
                          must_allocate((size_t)canvas->width, (size_t)magnification)};
    bool written = file_replace_with(path, write_png, &job);
    if (!written)
        snprintf(cause, cause_size, "%s", strerror(errno));
    free(job.row);
    return written;
}
