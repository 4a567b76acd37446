/* What is put on a face pixel by pixel, being too small to model: eyes, a frown and a blush. */
#ifndef WEASELS_VIEW_RANCH_FACE_H
#define WEASELS_VIEW_RANCH_FACE_H

#include "screen/canvas.h"
#include "view/mesh/triceratops_rig.h"

struct dotted_face {
    const struct stance *stance;
    const struct pose *pose;
    enum temper temper;
    uint8_t hide;    /* its colour */
    bool needs_eyes; /* the modelled ones are not drawn */
};

/* `origin` is as for raster_draw. */
void face_draw(struct canvas *canvas, struct point origin, const struct dotted_face *face);

#endif
