#include "view/ranch/face.h"

#include "screen/palette.h"
#include "view/mesh/raster.h"

enum { PUPIL = GREY(0), WHITE = CUBE(5, 5, 5) };

/* The squares that make an eye at a scale, in pixels. */
struct eye_size {
    int32_t width, height;
    int32_t pupil;
};

static struct eye_size eye_size_at(float scale)
{
    if (scale > 1.45f)
        return (struct eye_size){4, 4, 3};
    if (scale > 0.72f)
        return (struct eye_size){3, 3, 2};
    return (struct eye_size){scale > 0.42f ? 2 : 1, 1, 1};
}

/* The pupil goes to the corner that it looks toward. */
static void draw_eye(struct canvas *canvas, struct box eye, int32_t pupil,
                     const struct dotted_face *face)
{
    const struct pose *pose = face->pose;
    bool is_dark = palette_brightness(face->hide) < 70;
    if (pose->eyelids > 0.75f) {
        canvas_fill(canvas, (struct box){eye.left, eye.top + eye.height / 2, eye.width, 1},
                    is_dark ? GREY(14) : PUPIL);
        return;
    }
    int32_t lid = pose->eyelids > 0.25f ? eye.height / 2 : 0;
    eye.top += lid;
    eye.height -= lid;
    struct box dot = {pose->gaze.x < 0 ? eye.left : eye.left + eye.width - pupil,
                      pose->gaze.y > 0.3f ? eye.top : eye.top + eye.height - pupil, pupil, pupil};
    canvas_fill(canvas, eye, WHITE);
    canvas_fill(canvas, box_overlap(dot, eye), PUPIL);
}

/* A heavy brow that slants down over the front of the eye. */
static void draw_frown(struct canvas *canvas, struct box eye, int32_t ahead)
{
    int32_t front = ahead > 0 ? eye.left + eye.width - 1 : eye.left;
    if (eye.height == 1) {
        canvas_put(canvas, front - ahead, eye.top - 1, PUPIL);
        return;
    }
    canvas_line(canvas, (struct point){front - ahead * eye.width, eye.top - 1 - eye.height / 3},
                (struct point){front + ahead, eye.top + eye.height / 4}, PUPIL);
}

static void draw_blush(struct canvas *canvas, struct box eye, int32_t ahead, uint8_t hide)
{
    enum { PINK = CUBE(5, 2, 3), CRIMSON = CUBE(4, 0, 1) };
    bool is_pink = palette_difference(hide, PINK) < 90 * 90;
    canvas_fill(canvas,
                (struct box){eye.left - (eye.height > 1 ? ahead : 0), eye.top + eye.height,
                             eye.width, (eye.height + 1) / 2},
                is_pink ? CRIMSON : PINK);
}

static void draw_side(struct canvas *canvas, struct point origin, const struct dotted_face *face,
                      enum body_side side)
{
    const struct transform *head = &face->stance->bones[BONE_HEAD];
    const struct bone *bone = &triceratops_skeleton.bones[BONE_EYES + side];
    struct vector outward = transform_direction(head, vector_subtract(bone->to, bone->from));
    if (vector_unit(outward).z < 0.2f)
        return;
    float scale = vector_length(face->stance->bones[BONE_EYES + side].x);
    struct eye_size size = eye_size_at(scale);
    if (!face->needs_eyes)
        size.width = size.height = (int32_t)lroundf(2.4f * scale);
    struct vector middle =
        transform_point(head, vector_along(bone->to, (struct vector){0.1f, 0.3f, 0}, -1));
    struct point corner = raster_project(
        origin, vector_add(middle, (struct vector){(float)(1 - size.width) / 2,
                                                   (float)(size.height - 1) / 2, 0}));
    struct box eye = {corner.x, corner.y, size.width, size.height};
    int32_t ahead = side == SIDE_RIGHT ? 1 : -1;
    if (face->needs_eyes)
        draw_eye(canvas, eye, size.pupil, face);
    if (face->temper == TEMPER_BOLD && eye.width > 1)
        draw_frown(canvas, eye, ahead);
    if (face->temper == TEMPER_SHY)
        draw_blush(canvas, eye, ahead, face->hide);
}

void face_draw(struct canvas *canvas, struct point origin, const struct dotted_face *face)
{
    for (enum body_side side = 0; side < SIDE_COUNT; side++)
        draw_side(canvas, origin, face, side);
}
