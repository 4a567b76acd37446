/* Traits and variants can be told apart in the picture. */
#include <stdlib.h>

#include "formats/level_file.h"
#include "screen/palette.h"
#include "support/suite.h"
#include "text/whole_file.h"
#include "view/ranch/bearing.h"
#include "view/ranch/puppet.h"
#include "worlds/field/format/mesh_file.h"
#include "worlds/field/level/field_level.h"

enum { SIDE = 64, BLANK = 1 };

struct likeness {
    uint8_t pixels[SIDE * SIDE];
};

static struct art *art;
static struct variant usual = {.colours = {71, 187, 209, 22}};
static struct variant stegosaur = {.colours = {71, 187, 209, 22}};

static void start(void)
{
    art = art_load();
    struct problems problems = {0};
    size_t size;
    char *text =
        file_read(SOURCE_DIR "/docs/examples/stegosaur.mesh", USUAL_FILE_MIB, &size, &problems);
    stegosaur.model = model_parse("stegosaur.mesh", text, size, &problems);
    ck_assert_ptr_nonnull(stegosaur.model);
    free(text);
}

static void stop(void)
{
    model_free(stegosaur.model);
    art_free(art);
}

static struct likeness likeness_of(const struct variant *variant, struct traits traits,
                                   int32_t zoom, float size)
{
    struct likeness likeness;
    struct canvas canvas = {SIDE, SIDE, likeness.pixels};
    canvas_fill(&canvas, canvas_bounds(&canvas), BLANK);
    struct posture posture = {0};
    posture_add_bearing(&posture, (enum temper)traits_get(traits, TRAIT_TEMPER, variant));
    struct puppet puppet = {
        .pose = gait_pose(&(struct gait_motion){.facing = 1, .size = size}, &posture),
        .variant = variant,
        .feet = {SIDE / 2, SIDE - 4},
        .scale = 1 / (float)zoom,
        .traits = traits};
    puppet_draw(&canvas, variant_skin(art, variant), &puppet);
    return likeness;
}

static struct traits with(enum trait trait, int32_t form)
{
    struct traits traits = {0};
    traits_set(&traits, trait, form);
    return traits;
}

/* The pixels that are plainly of different colours. */
static int32_t difference(struct likeness a, struct likeness b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        count += palette_difference(a.pixels[i], b.pixels[i]) > 50 * 50;
    return count;
}

START_TEST(each_form_of_a_trait_differs_from_every_other_on_either_mesh)
{
    const struct variant *variant = _i % 2 ? &stegosaur : &usual;
    int32_t zoom = 1 + _i / 2;
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++)
        for (int32_t form = 0; form < trait_types[trait].form_count; form++)
            for (int32_t other = 0; other < form; other++) {
                int32_t pixels = difference(likeness_of(variant, with(trait, form), zoom, 1),
                                            likeness_of(variant, with(trait, other), zoom, 1));
                ck_assert_msg(pixels >= (zoom == 1 ? 12 : 4), "%s and %s differ by %d pixels",
                              trait_types[trait].forms[form], trait_types[trait].forms[other],
                              pixels);
            }
}
END_TEST

START_TEST(a_small_adult_has_horns_and_a_young_one_of_its_size_a_big_head)
{
    struct pose adult = gait_pose(&(struct gait_motion){.size = 1}, &(struct posture){0});
    struct pose young = adult;
    adult.stature = STATURE_SMALL;
    young.size = stature_scale(STATURE_SMALL);
    struct stance grown;
    struct stance growing;
    triceratops_stance(&adult, 1, &grown);
    triceratops_stance(&young, 1, &growing);
    ck_assert_float_eq_tol(vector_length(grown.bones[BONE_BODY].x),
                           vector_length(growing.bones[BONE_BODY].x), 0.01f);
    ck_assert_float_gt(vector_length(growing.bones[BONE_HEAD].x),
                       1.15f * vector_length(grown.bones[BONE_HEAD].x));
    ck_assert_float_lt(growing.horns[HORN_RIGHT].stretch, grown.horns[HORN_RIGHT].stretch - 0.3f);
}
END_TEST

/* The stegosaur's spikes are on its tail, far from the bones of the usual horns. */
START_TEST(a_horn_grows_from_its_own_root)
{
    const struct skin *skin = variant_skin(art, &stegosaur);
    int32_t tips = 0;
    for (int32_t i = 0; i < skin->mesh.vertex_count; i++) {
        const struct mesh_vertex *vertex = &skin->mesh.vertices[i];
        struct vector shift = horn_shift(&skin->horn_parts[i], (struct horn_shape){.stretch = 1});
        bool is_tip = vertex->surface == SURFACE_SPIKE && vertex->at.y > 12;
        ck_assert(is_tip ? shift.y > 4 : vector_length(shift) < 0.5f);
        tips += is_tip;
    }
    ck_assert_int_eq(tips, 4);
}
END_TEST

START_TEST(every_temper_has_a_habit_of_its_own)
{
    bool glances = false, hops = false, ducks = false, paws = false;
    for (int32_t tic = 0; tic < 200; tic++) {
        struct posture posture = {0};
        posture_add_habit(&posture, (enum temper)_i, tic);
        glances |= posture.glance > 0.3f;
        hops |= posture.hop > 1;
        ducks |= posture.crouch > 0.2f;
        paws |= posture.paw > 0.5f;
    }
    ck_assert(glances == (_i == TEMPER_CALM) && hops == (_i == TEMPER_PLAYFUL) &&
              ducks == (_i == TEMPER_SHY) && paws == (_i == TEMPER_BOLD));
}
END_TEST

/* A pattern is inherited apart from the variant, so colours must do it alone. */
START_TEST(no_two_of_the_homes_variants_look_alike_even_in_one_pattern)
{
    struct problems problems = {0};
    struct level *level = level_load(SOURCE_DIR "/levels/ranch/home.level", &problems);
    const struct variants *variants = &((const struct field_level *)level)->variants;
    struct traits plain = with(TRAIT_PATTERN, PATTERN_PLAIN);
    for (const struct variant *one = variants->items; one < variants->items + variants->count;
         one++) {
        ck_assert_msg(palette_difference(one->colours[COAT_HIDE], one->colours[COAT_MARKS]) >
                          50 * 50,
                      "%s's markings are faint", one->name);
        for (const struct variant *other = variants->items; other < one; other++) {
            int32_t pixels =
                difference(likeness_of(one, plain, 1, 1), likeness_of(other, plain, 1, 1));
            ck_assert_msg(pixels >= 40, "%s and %s differ by %d pixels", one->name, other->name,
                          pixels);
        }
    }
    level_free(level);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_loop_test(suite, each_form_of_a_trait_differs_from_every_other_on_either_mesh, 0, 4);
    add_test(suite, a_small_adult_has_horns_and_a_young_one_of_its_size_a_big_head);
    add_test(suite, a_horn_grows_from_its_own_root);
    add_loop_test(suite, every_temper_has_a_habit_of_its_own, 0, TEMPER_COUNT);
    add_test(suite, no_two_of_the_homes_variants_look_alike_even_in_one_pattern);
}
