/* A canvas as a PNG file. */
#ifndef WEASELS_VIEW_PAINT_CANVAS_PNG_H
#define WEASELS_VIEW_PAINT_CANVAS_PNG_H

#include <stdbool.h>
#include <stddef.h>

#include "screen/canvas.h"

/* Each pixel becomes a square with sides of `magnification`. On failure, `cause` says why, and
 * whatever was at `path` is still there. */
bool canvas_write_png(const struct canvas *canvas, int32_t magnification, const char *path,
                      char *cause, size_t cause_size);

#endif
