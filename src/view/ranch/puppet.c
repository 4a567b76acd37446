#include "view/ranch/puppet.h"

#include "view/mesh/raster.h"
#include "view/ranch/coat.h"
#include "view/ranch/face.h"

/* Below this scale the modelled eye is too few pixels to hold its shape, and a dot stands in. */
static const float eye_detail = 1.9f;

/* Below this one it is drawn in flat colours, with bolder markings. */
static const float coat_detail = 0.7f;

static uint8_t colour_of_coat(const void *coat, enum mesh_surface surface, struct vector rest)
{
    return coat_colour(coat, surface, rest);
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

static void find_stance(const struct puppet *puppet, struct stance *stance)
{
    struct pose pose = puppet->pose;
    pose_set_build(&pose, puppet->traits);
    triceratops_stance(&pose, puppet->scale, stance);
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
    find_stance(puppet, &stance);
    if (!puppet->variant) {
        struct raster_style shadow = {
            .colour = colour_of_shadow, .crease = puppet->scale, .unlit = true};
        shadow.context = puppet;
        raster_draw(canvas, origin_of(puppet), skin, &stance, &shadow);
        return;
    }
    float scale = vector_length(stance.bones[BONE_BODY].x);
    bool small = puppet->scale < coat_detail;
    struct variant variant = puppet->plain ? coat_made_plain(puppet->variant) : *puppet->variant;
    struct animal_coat coat = {
        .colours = variant.colours,
        .pattern = (enum pattern)traits_get(puppet->traits, TRAIT_PATTERN, &variant),
        .has_eyes = scale >= eye_detail,
        .is_bold = small,
        .faces_left = cosf(puppet->pose.heading) < 0,
    };
    uint8_t horn_votes = scale < 0.4f ? 8 : 4;
    struct raster_style style = {
        .colour = colour_of_coat,
        .context = &coat,
        .look = coat_identity(&coat),
        .extra_votes = {[SURFACE_BROW_HORN] = scale < coat_detail ? horn_votes : 1,
                        [SURFACE_NOSE_HORN] = 2,
                        [SURFACE_SPIKE] = 2},
        .crease = small ? 0 : 1 + 1.5f * scale,
        .matt = variant.colours[COAT_MARKS],
        .outline = true,
        .flat = small,
        .shadowing = puppet->shadowing && !puppet->plain,
        .unlit = puppet->plain,
    };
    raster_draw(canvas, origin_of(puppet), skin, &stance, &style);
    if (scale > 0.2f && skin->mesh.surfaces & SURFACE_BIT(PUPIL))
        face_draw(canvas, origin_of(puppet),
                  &(struct dotted_face){
                      .stance = &stance,
                      .pose = &puppet->pose,
                      .temper = (enum temper)traits_get(puppet->traits, TRAIT_TEMPER, &variant),
                      .hide = variant.colours[COAT_HIDE],
                      .needs_eyes = !coat.has_eyes,
                  });
}

struct point puppet_locate(const struct puppet *puppet, enum triceratops_bone bone,
                           struct vector rest)
{
    struct stance stance;
    find_stance(puppet, &stance);
    return raster_project(origin_of(puppet), transform_point(&stance.bones[bone], rest));
}
