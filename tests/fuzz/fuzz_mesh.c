/* Any bytes as a mesh; one that an animal may wear must also be drawn. */
#include "view/mesh/gait.h"
#include "view/ranch/puppet.h"
#include "worlds/field/format/mesh_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void draw(const struct variant *variant)
{
    static struct art *art;
    if (!art)
        art = art_load();
    struct canvas canvas = {0};
    canvas_resize(&canvas, 48, 32);
    struct gait_motion motion = {.stride = 3, .speed = 1, .facing = 0.8f, .size = 1};
    struct puppet puppet = {.pose = gait_pose(&motion, &(struct posture){0}),
                            .variant = variant,
                            .feet = {24, 28},
                            .scale = 1};
    puppet_draw(&canvas, variant_skin(art, variant), &puppet);
    canvas_free(&canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct problems problems = {0};
    struct variant variant = {.pattern = (enum pattern)(size % PATTERN_COUNT),
                              .model = model_parse("a.mesh", (const char *)bytes, size, &problems)};
    if (variant.model && model_is_within(variant.model, ANIMAL_REACH))
        draw(&variant);
    model_free(variant.model);
    problems_clear(&problems);
    return 0;
}
