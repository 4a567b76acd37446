/* What a home shows of its state, and the frames round what is picked. `_i` is the zoom. */
#include "support/ranches.h"
#include "view/field/overlay.h"
#include "view/picture.h"
#include "worlds/field/physics/object.h"

static struct art *art;
static struct canvas before, after;
static struct camera camera;
static const struct picture_options options;

static void set_up(void)
{
    art = art_load();
}

static void tear_down(void)
{
    canvas_free(&before);
    canvas_free(&after);
    art_free(art);
}

static struct painter draw(struct canvas *canvas, const struct field *field, int32_t zoom)
{
    camera = camera_whole(picture_extent(&field->sim), zoom);
    struct painter painter = {canvas, art, &camera, &options};
    picture_draw(&painter, &field->sim);
    return painter;
}

static int32_t changes_on_canvas(struct box box)
{
    int32_t count = 0;
    box = box_overlap(box, canvas_bounds(&before));
    for (int32_t y = box.top; y < box.top + box.height; y++)
        for (int32_t x = box.left; x < box.left + box.width; x++)
            count += before.pixels[y * before.width + x] != after.pixels[y * before.width + x];
    return count;
}

static int32_t changes_at(int32_t x)
{
    return changes_on_canvas(
        camera_box_to_canvas(&camera, box_standing((struct point){x, 199}, 21, 30)));
}

START_TEST(buying_land_clears_it_and_moves_the_post)
{
    struct field *field = field_from(HOME, "");
    draw(&before, field, _i);
    field->home->plots++;
    draw(&after, field, _i);
    ck_assert_int_eq(changes_at(200), 0);
    ck_assert_int_gt(changes_at(400), 60 / _i / _i);
    ck_assert_int_gt(changes_at(468), 0);
}
END_TEST

START_TEST(a_stabled_animal_looks_out_of_the_barn)
{
    struct field *field = field_from(HOME MOSS "[scenery]\nprop = barn 22 199\n", "");
    draw(&before, field, _i);
    ck_assert_str_eq(give(field, "stable 0"), "");
    draw(&after, field, _i);
    ck_assert_int_gt(changes_at(22), 0);
}
END_TEST

START_TEST(a_tree_at_home_shows_only_the_fruit_that_it_has)
{
    struct field *field = field_from(HOME "tree = 100 199 apple\n", "");
    for (int32_t i = 0; i < field_object_count(field); i++)
        field->objects[i].entity.removed = object_kind(&field->objects[i]) == KIND_FRUIT;
    draw(&before, field, _i);
    for (int32_t i = 0; i < before.width * before.height; i++)
        ck_assert(before.pixels[i] != CUBE(5, 0, 0));
}
END_TEST

START_TEST(fruit_shows_each_stage_of_its_rot)
{
    struct field *field = field_from(HOME "fruit = 100 199 apple\n", "");
    struct fruit *fruit = &field->objects[0].fruit;
    draw(&before, field, _i);
    fruit->rots_in = field->tuning.rot_time / 3;
    draw(&after, field, _i);
    struct box own = camera_box_to_canvas(&camera, object_body(&field->objects[0]));
    ck_assert_int_gt(changes_on_canvas(own), 0);
    fruit->rots_in = 1;
    draw(&before, field, _i);
    ck_assert_int_gt(changes_on_canvas(own), 0);
}
END_TEST

START_TEST(an_egg_of_a_new_variant_looks_special)
{
    draw(&before, field_from(HOME MOSS "egg = 200 199 moss\n", ""), _i);
    draw(&after, field_from(HOME MOSS "egg = 200 199 amber\n", ""), _i);
    ck_assert_int_gt(changes_at(200), 40 / _i / _i);
}
END_TEST

/* Of a minute that ends so long before it hatches, the tics on which the egg moves. */
static int32_t count_rockings(struct field *field, int32_t seconds_left)
{
    int32_t count = 0;
    camera = camera_make(picture_extent(&field->sim), (struct extent){12, 12}, 1);
    camera_centre_on(&camera, (struct point){200, 194});
    for (int32_t tic = 0; tic < MINUTE * FIELD_TICS_PER_SECOND; tic++) {
        field->objects[0].age =
            field->tuning.hatch_time - seconds_left * FIELD_TICS_PER_SECOND - tic;
        picture_draw(&(struct painter){tic % 2 ? &after : &before, art, &camera, &options},
                     &field->sim);
        count += tic > 0 && changes_on_canvas(canvas_bounds(&before)) > 0;
    }
    return count;
}

START_TEST(an_egg_rocks_more_as_the_hours_pass)
{
    struct field *field = field_from(HOME MOSS "egg = 200 199 moss\n", "");
    ck_assert_int_gt(count_rockings(field, 5 * HOUR), 0);
    ck_assert_int_gt(count_rockings(field, HOUR / 2), count_rockings(field, 5 * HOUR));
    ck_assert_int_gt(count_rockings(field, MINUTE), count_rockings(field, HOUR / 2));
}
END_TEST

START_TEST(a_fence_shows_its_wear)
{
    struct field *field = field_from(HOME "fence = 200 199\n", "");
    int32_t strength = field->tuning.fence_strength;
    const int32_t bites[] = {1, strength / 2, strength - 1};
    for (size_t i = 0; i < sizeof bites / sizeof *bites; i++) {
        draw(&before, field, _i);
        field->objects[0].gnawed = bites[i];
        draw(&after, field, _i);
        ck_assert_int_gt(changes_at(200), 0);
    }
}
END_TEST

/* A thing's own pixels are those above the ground that change when it is taken away. */
static void assert_framed_and_not_covered(const char *level, int32_t zoom)
{
    struct field *field = field_from(level, "");
    struct entity *entity =
        field_actor_count(field) > 0 ? &field->actors[0].entity : &field->objects[0].entity;
    struct canvas without = {0};
    entity->removed = true;
    draw(&without, field, zoom);
    entity->removed = false;
    draw(&before, field, zoom);
    for (enum frame_kind kind = 0; kind < FRAME_KIND_COUNT; kind++) {
        struct painter painter = draw(&after, field, zoom);
        struct box framed = overlay_frame(&painter, field, entity, kind, &(struct frame_memory){0});
        ck_assert_int_ge(changes_on_canvas(box_grown(framed, 2, 2)), 12);
        for (int32_t i = 0; i < before.width * (200 / zoom); i++)
            if (before.pixels[i] != without.pixels[i] && before.pixels[i] != after.pixels[i])
                ck_abort_msg("a frame covers the %s", field_type_of(entity)->entity.name);
    }
    canvas_free(&without);
}

START_TEST(a_frame_covers_nothing_of_what_it_is_round)
{
    assert_framed_and_not_covered(HOME "triceratops = 100 199 moss large long-horned\n", _i);
    assert_framed_and_not_covered(HOME "triceratops = 100 199 left moss small young\n", _i);
    assert_framed_and_not_covered(RANCH "fruit = 100 199 melon\n", _i);
    assert_framed_and_not_covered(RANCH "egg = 100 199 moss\n", _i);
    assert_framed_and_not_covered(RANCH "cannon = 100 199 left\n", _i);
    assert_framed_and_not_covered(RANCH "fence = 100 199\n", _i);
}
END_TEST

START_TEST(a_frame_is_as_small_as_its_animal)
{
    struct field *field = field_from(RANCH MOSS "triceratops = 200 199 moss young\n", "");
    struct painter painter = draw(&after, field, 1);
    struct frame_memory memory = {0};
    struct box grown =
        overlay_frame(&painter, field, &field->actors[0].entity, FRAME_CHOSEN, &memory);
    struct box young =
        overlay_frame(&painter, field, &field->actors[1].entity, FRAME_CHOSEN, &memory);
    ck_assert(young.width < grown.width && young.height < grown.height);
}
END_TEST

void add_tests(struct suite *suite)
{
    enum { PAST_FURTHEST = ZOOM_FURTHEST + 1 };
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, buying_land_clears_it_and_moves_the_post, 1, PAST_FURTHEST);
    add_loop_test(suite, a_stabled_animal_looks_out_of_the_barn, 1, 3);
    add_loop_test(suite, a_tree_at_home_shows_only_the_fruit_that_it_has, 1, 3);
    add_loop_test(suite, fruit_shows_each_stage_of_its_rot, 1, PAST_FURTHEST);
    add_loop_test(suite, an_egg_of_a_new_variant_looks_special, 1, PAST_FURTHEST);
    add_test(suite, an_egg_rocks_more_as_the_hours_pass);
    add_loop_test(suite, a_fence_shows_its_wear, 1, PAST_FURTHEST);
    add_loop_test(suite, a_frame_covers_nothing_of_what_it_is_round, 1, PAST_FURTHEST);
    add_test(suite, a_frame_is_as_small_as_its_animal);
}
