/* Keeping pictures must change nothing but the cost. */
#include "support/suite.h"
#include "view/mesh/gait.h"
#include "view/mesh/raster.h"
#include "view/mesh/stamps.h"
#include "view/paint/noise.h"
#include "view/ranch/puppet.h"

enum { SIDE = 40 };

static struct canvas blank_canvas(void)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, SIDE, SIDE);
    canvas_fill(&canvas, canvas_bounds(&canvas), GREY(20));
    return canvas;
}

/* Each bit of `choices` changes one thing about it. */
static void draw_chosen(struct canvas *canvas, const struct skin *skin, int32_t choices,
                        struct point feet)
{
    struct variant variant = {.colours = {71, 187, 209, choices & 1 ? 28 : 226}};
    struct gait_motion motion = {choices & 2 ? 3 : 0, 0.5f, choices & 4 ? 1 : -1, 0, 1};
    struct puppet puppet = {.pose = gait_pose(&motion, &(struct posture){0}),
                            .variant = &variant,
                            .feet = feet,
                            .scale = choices & 8 ? 1 : 0.5f,
                            .plain = choices & 16,
                            .shadowing = choices & 32};
    traits_set(&puppet.traits, TRAIT_PATTERN, choices & 64 ? PATTERN_SPOTS : PATTERN_RINGS);
    traits_set(&puppet.traits, TRAIT_HORNS, choices & 128 ? HORNS_LONG : HORNS_EVEN);
    puppet_draw(canvas, skin, &puppet);
}

START_TEST(a_kept_picture_is_the_one_that_would_be_rendered_wherever_it_goes)
{
    struct art *art = art_load();
    const struct skin *keeping = art_skin(art, SKIN_TRICERATOPS);
    struct skin forgetful = *keeping;
    forgetful.stamps = NULL;
    for (int32_t round = 0; round < 512; round++) {
        struct point feet = {noise_below(round, 1, SIDE), noise_below(round, 2, SIDE + 10)};
        struct canvas kept = blank_canvas();
        struct canvas rendered = blank_canvas();
        draw_chosen(&kept, keeping, round % 256, feet);
        draw_chosen(&rendered, &forgetful, round % 256, feet);
        ck_assert_mem_eq(kept.pixels, rendered.pixels, (size_t)SIDE * SIDE);
        canvas_free(&kept);
        canvas_free(&rendered);
    }
    art_free(art);
}
END_TEST

static int32_t colourings;

static uint8_t count_colouring(const void *context, enum mesh_surface surface, struct vector rest)
{
    (void)context;
    (void)surface;
    (void)rest;
    colourings++;
    return GREY(10);
}

START_TEST(a_walk_is_rendered_for_its_first_cycle_only)
{
    struct art *art = art_load();
    struct canvas canvas = blank_canvas();
    for (int32_t stride = 0; stride < 10 * WALK_STRIDE; stride++) {
        struct pose pose =
            gait_pose(&(struct gait_motion){(float)stride, 0.5f, 1, 0, 1}, &(struct posture){0});
        struct stance stance;
        triceratops_stance(&pose, 1, &stance);
        colourings = 0;
        raster_draw(&canvas, (struct point){stride % SIDE, SIDE}, art_skin(art, SKIN_TRICERATOPS),
                    &stance, &(struct raster_style){.colour = count_colouring, .look = 1});
        ck_assert_int_eq(colourings > 0, stride < WALK_STRIDE);
    }
    canvas_free(&canvas);
    art_free(art);
}
END_TEST

START_TEST(a_full_store_drops_what_is_not_in_use)
{
    struct stamp_store *store = stamp_store_new();
    for (uint64_t key = 0; key < (uint64_t)4 * MOST_STAMPS; key++) {
        struct stamp stamp = {.corner = {(int32_t)key, 0}};
        canvas_resize(&stamp.picture, 1, 1);
        stamp_store_add(store, key, stamp);
        ck_assert_ptr_nonnull(stamp_store_find(store, 0));
    }
    int32_t kept = 0;
    for (int32_t key = 0; key < 4 * MOST_STAMPS; key++) {
        const struct stamp *stamp = stamp_store_find(store, (uint64_t)key);
        ck_assert(!stamp || stamp->corner.x == key);
        kept += stamp != NULL;
    }
    ck_assert_int_eq(kept, MOST_STAMPS);
    stamp_store_free(store);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_kept_picture_is_the_one_that_would_be_rendered_wherever_it_goes);
    add_test(suite, a_walk_is_rendered_for_its_first_cycle_only);
    add_test(suite, a_full_store_drops_what_is_not_in_use);
}
