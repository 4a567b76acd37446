#include "view/ranch/puppet.h"

#include "view/mesh/raster.h"
#include "view/ranch/coat.h"

/* Below this scale the modelled eye is too few pixels to hold its shape, and a dot stands in. */
static const float eye_detail = 1.9f;

enum dot_size { DOT_SMALL, DOT_MIDDLING, DOT_LARGE, DOT_SIZE_COUNT };
enum eyelid { EYE_OPEN, EYE_DROOPING, EYE_SHUT, EYELID_COUNT };

/* Rows run upward, and from the front to the back. */
enum { DOT_ROWS = 3 };
static const char *const dots[DOT_SIZE_COUNT][EYELID_COUNT][DOT_ROWS] = {
    [DOT_SMALL] = {{"#"}, {"#"}, {"#"}},
    [DOT_MIDDLING] = {{"#o", "#o"}, {"#o"}, {"##"}},
    [DOT_LARGE] = {{"##o", "##o", "o#o"}, {"##o", "###"}, {"###"}},
};

static enum dot_size dot_size_at(float scale)
{
    if (scale > 1.25f)
        return DOT_LARGE;
    return scale > 0.7f ? DOT_MIDDLING : DOT_SMALL;
}

static enum eyelid eyelid_at(float openness)
{
    if (openness < 0.75f)
        return EYE_SHUT;
    return openness < 0.95f ? EYE_DROOPING : EYE_OPEN;
}

/* The smaller a brow horn is drawn, the more it needs. */
static uint8_t horn_votes(float scale)
{
    if (scale < 0.3f)
        return 9;
    if (scale < 0.4f)
        return 6;
    return scale < 0.7f ? 2 : 1;
}

static uint8_t colour_in_detail(const void *variant, enum mesh_surface surface, struct vector rest)
{
    return coat_colour(variant, surface, rest);
}

static uint8_t colour_without_eyes(const void *variant, enum mesh_surface surface,
                                   struct vector rest)
{
    bool eye = surface == SURFACE_EYE || surface == SURFACE_PUPIL;
    return coat_colour(variant, eye ? SURFACE_FACE : surface, rest);
}

static uint8_t colour_of_shadow(const void *puppet, enum mesh_surface surface, struct vector rest)
{
    (void)surface;
    (void)rest;
    return ((const struct puppet *)puppet)->plain ? GREY(14) : GREY(6);
}

static struct point origin_of(const struct puppet *puppet)
{
    return (struct point){puppet->feet.x, puppet->feet.y + 1};
}

static void dot_eye(struct canvas *canvas, const struct puppet *puppet, const struct stance *stance,
                    enum body_side side)
{
    const struct bone *eye = &triceratops_skeleton.bones[BONE_EYES + side];
    const struct transform *head = &stance->bones[BONE_HEAD];
    struct vector gaze = transform_direction(head, vector_subtract(eye->to, eye->from));
    if (vector_unit(gaze).z < 0.2f)
        return;
    struct point at = raster_project(origin_of(puppet), transform_point(head, eye->to));
    int32_t behind = head->x.x > 0 ? -1 : 1;
    float scale = vector_length(head->x);
    float openness = puppet->pose.eyes[side].w;
    const char *const *rows = dots[dot_size_at(scale)][eyelid_at(openness)];
    for (int32_t row = 0; row < DOT_ROWS; row++)
        for (int32_t i = 0; rows[row] && rows[row][i]; i++)
            canvas_put(canvas, at.x + i * behind, at.y - row,
                       rows[row][i] == '#' ? GREY(0) : CUBE(5, 5, 5));
}

const struct skin *variant_skin(const struct art *art, const struct variant *variant)
{
    return skin_in_place_of(art_skin(art, SKIN_TRICERATOPS), variant->model);
}

float skin_oversize(const struct art *art, const struct skin *skin)
{
    const struct mesh *usual = &art_skin(art, SKIN_TRICERATOPS)->mesh;
    return fmaxf(1, fmaxf(skin->mesh.reach / usual->reach, skin->mesh.height / usual->height));
}

void puppet_draw(struct canvas *canvas, const struct skin *skin, const struct puppet *puppet)
{
    struct stance stance;
    triceratops_stance(&puppet->pose, puppet->scale, &stance);
    if (!puppet->variant) {
        struct raster_style shadow = {
            .colour = colour_of_shadow, .crease = puppet->scale, .unlit = true};
        shadow.context = puppet;
        raster_draw(canvas, origin_of(puppet), skin, &stance, &shadow);
        return;
    }
    struct variant coat = puppet->plain ? coat_made_plain(puppet->variant) : *puppet->variant;
    float scale = puppet->scale * puppet->pose.size;
    bool detailed = scale >= eye_detail;
    struct raster_style style = {
        .colour = detailed ? colour_in_detail : colour_without_eyes,
        .context = &coat,
        .extra_votes =
            {[SURFACE_BROW_HORN] = horn_votes(scale), [SURFACE_NOSE_HORN] = 2, [SURFACE_SPIKE] = 2},
        .crease = puppet->scale < 0.7f ? 0 : 1 + 1.5f * scale,
        .outline = true,
        .soft_on_thin = scale < 0.7f,
        .unlit = puppet->plain,
    };
    raster_draw(canvas, origin_of(puppet), skin, &stance, &style);
    if (!detailed && scale > 0.2f && skin->mesh.surfaces & SURFACE_BIT(PUPIL))
        for (enum body_side side = 0; side < SIDE_COUNT; side++)
            dot_eye(canvas, puppet, &stance, side);
}

struct point puppet_locate(const struct puppet *puppet, enum triceratops_bone bone,
                           struct vector rest)
{
    struct stance stance;
    triceratops_stance(&puppet->pose, puppet->scale, &stance);
    return raster_project(origin_of(puppet), transform_point(&stance.bones[bone], rest));
}
