/* Small pictures with a drawing of their own for each zoom. docs/art.md gives the file format. */
#ifndef WEASELS_VIEW_PAINT_SPRITE_H
#define WEASELS_VIEW_PAINT_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "screen/canvas.h"
#include "view/paint/camera.h"
#include "view/paint/colour_rules.h"

enum { SPRITE_NAME_SIZE = 32, INK_CLEAR = 0 };

/* A pixel's colour in the full picture and in the plain one. Either may be INK_CLEAR. */
struct ink {
    uint8_t full, plain;
};

struct drawing {
    int32_t width, height, images; /* no images: the sprite is not drawn at this zoom */
    struct point anchor;           /* the pixel that goes where the sprite is put */
    struct ink *inks;              /* row by row, with the images side by side */
};

struct sprite {
    char name[SPRITE_NAME_SIZE];
    struct drawing drawings[ZOOM_FURTHEST];
};

struct sprite_style {
    int32_t zoom;
    int32_t image; /* counts round and round */
    bool flip;     /* mirrored about the anchor; sprites face right */
    bool plain;    /* for a terminal with few colours */
    uint8_t tint;  /* unless INK_CLEAR, the colour of every pixel */
    /* Unless INK_CLEAR, its main colour. It is outlined wherever that would not show. */
    uint8_t coat;
    enum veil veil;
    bool ghost; /* what is behind shows through */
};

/* Past ZOOM_FURTHEST, that zoom's drawing serves. */
const struct drawing *sprite_drawing(const struct sprite *sprite, int32_t zoom);

/* Draws nothing for a NULL sprite. */
void sprite_draw(struct canvas *canvas, const struct sprite *sprite, struct point at,
                 struct sprite_style style);

#endif
