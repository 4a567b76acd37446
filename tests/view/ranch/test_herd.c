/* A tended herd in its field: lanes, gazes, thoughts, ribbons and zones. */
#include "support/fields.h"
#include "view/ranch/attention.h"
#include "view/ranch/lanes.h"
#include "view/ranch/ranch_picture.h"
#include "view/ranch/ribbons.h"
#include "view/ranch/thoughts.h"
#include "worlds/field/ranch/triceratops.h"

#define TENDED MEADOW "[level]\ngoal = none\ntended = yes\ncourting = paired\n"
#define HOME TENDED "[home]\ncorner = 20 199\nplot = 480 20 2\n"

/* The view is as at 80x24, with the ground five pixels from its bottom. */
enum { WIDTH = 80, HEIGHT = 40, SKY = GREY(20) };

struct shot {
    uint8_t pixels[WIDTH * HEIGHT];
};

static struct art *art;
static struct field *field;
static struct picture_options options;

static void start(void)
{
    art = art_load();
    options = (struct picture_options){0};
}

static void stop(void)
{
    art_free(art);
}

static struct triceratops *animal(int32_t slot)
{
    return &field->actors[slot].triceratops;
}

static void put_hand(int32_t x, int32_t y)
{
    options.has_cursor = true;
    options.cursor = (struct point){x, y};
}

/* Round x = 100. With no `draw_one`, it is of the herd; otherwise, of the first animal. */
static struct shot shoot(void (*draw_one)(const struct painter *, const struct field *,
                                          const union actor_slot *))
{
    struct shot shot;
    struct canvas canvas = {WIDTH, HEIGHT, shot.pixels};
    canvas_fill(&canvas, canvas_bounds(&canvas), SKY);
    struct camera camera = {
        .zoom = 1, .world = {512, 256}, .view = {WIDTH, HEIGHT}, .origin = {60, 165}};
    struct painter painter = {&canvas, art, &camera, &options};
    if (draw_one)
        draw_one(&painter, field, &field->actors[0]);
    else
        herd_draw(&painter, field);
    return shot;
}

static int32_t count(struct shot shot, uint8_t colour)
{
    int32_t found = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        found += shot.pixels[i] == colour;
    return found;
}

static int32_t drawn(struct shot shot)
{
    return WIDTH * HEIGHT - count(shot, SKY);
}

static int32_t difference(struct shot a, struct shot b)
{
    int32_t found = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        found += a.pixels[i] != b.pixels[i];
    return found;
}

START_TEST(the_smaller_is_in_front_whichever_came_first)
{
    field = field_from(_i ? TENDED "[objects]\ntriceratops = 100 199 right sky small\n"
                                   "triceratops = 100 199 right moss large\n"
                          : TENDED "[objects]\ntriceratops = 100 199 right moss large\n"
                                   "triceratops = 100 199 right sky small\n",
                       "");
    struct triceratops *small = animal(1 - _i);
    struct triceratops *large = animal(_i);
    uint8_t blue = field->level->variants.items[triceratops_variant(small)].colours[COAT_HIDE];
    ck_assert_int_gt(triceratops_drawn_at(field, small).y, triceratops_drawn_at(field, large).y);
    struct shot together = shoot(NULL);
    actor_put(&large->actor, (struct point){400, 199});
    ck_assert_int_gt(count(together, blue), 20);
    ck_assert_int_eq(count(together, blue), count(shoot(NULL), blue));
}
END_TEST

START_TEST(one_in_front_shades_one_behind_and_not_the_sky)
{
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right frost large\n"
                              "triceratops = 94 199 right frost small\n",
                       "");
    struct shot both = shoot(NULL);
    actor_put(&animal(1)->actor, (struct point){400, 199});
    struct shot behind = shoot(NULL);
    actor_put(&animal(1)->actor, (struct point){94, 199});
    actor_put(&animal(0)->actor, (struct point){400, 199});
    struct shot in_front = shoot(NULL);
    int32_t shaded = 0;
    for (int32_t i = 0; i < WIDTH * (HEIGHT - 5); i++)
        if (in_front.pixels[i] == SKY && both.pixels[i] != behind.pixels[i]) {
            ck_assert_int_ne(behind.pixels[i], SKY);
            shaded++;
        }
    ck_assert_int_gt(shaded, 10);
}
END_TEST

START_TEST(lanes_hold_as_animals_wander_and_never_sink_through_a_shelf)
{
    field = field_from(TENDED "[scenery]\nrect = 0 100 200 1\n[objects]\n"
                              "triceratops = 100 199 right moss\ntriceratops = 110 199 left moss\n"
                              "triceratops = 120 199 left moss\n"
                              "triceratops = 100 99 left moss small\n",
                       "");
    for (int32_t tic = 0; tic < 500; tic += 7) {
        run_to_tic(field, tic);
        for (int32_t slot = 0; slot < 3; slot++)
            ck_assert_int_eq(triceratops_drawn_at(field, animal(slot)).y,
                             199 + animal(slot)->actor.entity.id % 3);
        ck_assert_int_eq(triceratops_drawn_at(field, animal(3)).y, 99);
    }
}
END_TEST

START_TEST(an_untended_herd_has_one_lane)
{
    field = field_from(MEADOW "[objects]\ntriceratops = 100 199 right moss\n"
                              "triceratops = 110 199 left moss\n",
                       "");
    ck_assert_int_eq(triceratops_drawn_at(field, animal(0)).y, 199);
    ck_assert_int_eq(triceratops_drawn_at(field, animal(1)).y, 199);
}
END_TEST

START_TEST(each_place_of_the_hand_gives_another_picture_until_it_is_far)
{
    static const struct point places[] = {{130, 165}, {130, 199}, {70, 188}, {95, 190}};
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right moss\n", "");
    struct shot alone = shoot(NULL);
    struct shot shots[4];
    for (int32_t i = 0; i < 4; i++) {
        put_hand(places[i].x, places[i].y);
        shots[i] = shoot(NULL);
        for (int32_t j = 0; j < i; j++)
            ck_assert_int_gt(difference(shots[i], shots[j]), 40);
    }
    /* On its back, the hand moves only the eye. */
    ck_assert_int_ge(difference(alone, shots[3]), 4);
    ck_assert_int_lt(difference(alone, shots[3]), 20);
    put_hand(300, 180);
    ck_assert_int_eq(difference(alone, shoot(NULL)), 0);
}
END_TEST

START_TEST(it_prefers_its_food_to_the_hand_unless_it_is_full)
{
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right moss\n"
                              "fruit = 130 199 apple\nfruit = 300 199 apple\n",
                       "");
    struct point above = {108, 170};
    ck_assert_float_lt(triceratops_gaze(field, animal(0), &above).up, 0);
    animal(0)->condition.lunches = field->tuning.lunches;
    ck_assert_float_gt(triceratops_gaze(field, animal(0), &above).up, 0);
    animal(0)->condition.lunches = 0;

    ck_assert_str_eq(give(field, "grab 300 199"), "");
    struct gaze gaze = triceratops_gaze(field, animal(0), &(struct point){40, 170});
    ck_assert(gaze.is_eager && gaze.ahead < 0 && gaze.interest == 1);
}
END_TEST

static enum thought thought(void)
{
    return triceratops_thought(field, animal(0), &options);
}

START_TEST(at_home_it_thinks_of_what_the_player_can_do_for_it)
{
    field = field_from(HOME "[objects]\ntriceratops = 100 199 right moss\n"
                            "triceratops = 400 199 right clay\n",
                       "");
    struct condition *condition = &animal(0)->condition;
    ck_assert_int_eq(thought(), THOUGHT_NONE);
    put_hand(100, 190);
    ck_assert_int_eq(thought(), THOUGHT_FRUIT);
    put_hand(200, 190);
    condition->hunger = HUNGRY_AFTER * FIELD_TICS_PER_SECOND;
    ck_assert_int_eq(thought(), THOUGHT_FRUIT);
    condition->hunger = 0;
    condition->lunches = field->tuning.lunches;
    ck_assert_int_eq(thought(), THOUGHT_NONE);
    animal(0)->betrothed = animal(1)->actor.entity.id;
    ck_assert_int_eq(thought(), THOUGHT_MATE);
    condition->lunches--;
    ck_assert_int_eq(thought(), THOUGHT_FRUIT);
    condition->neglect = field->tuning.sad_time;
    ck_assert_int_eq(thought(), THOUGHT_GLOOM);
    ck_assert(triceratops_stable(field, animal(0)));
    ck_assert_int_eq(thought(), THOUGHT_NONE);
    ck_assert_int_eq(drawn(shoot(NULL)), 0);
}
END_TEST

START_TEST(one_that_is_sad_and_hungry_shows_both_in_turn)
{
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right moss sad\n", "");
    ck_assert_int_eq(thought(), THOUGHT_GLOOM);
    run_to_tic(field, 60);
    ck_assert_int_eq(thought(), THOUGHT_FRUIT);
}
END_TEST

START_TEST(a_bubble_is_whole_in_the_view_for_any_stature)
{
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right moss\n", "");
    traits_set(&animal(0)->lineage.kin[KIN_SELF].traits, TRAIT_SIZE, STATURE_SMALL);
    int32_t whole = drawn(shoot(triceratops_draw_thought));
    traits_set(&animal(0)->lineage.kin[KIN_SELF].traits, TRAIT_SIZE, _i);
    ck_assert_int_gt(whole, 100);
    ck_assert_int_eq(drawn(shoot(triceratops_draw_thought)), whole);
}
END_TEST

START_TEST(a_babys_bubble_does_not_hide_an_adult_beside_it)
{
    field = field_from(TENDED "[objects]\ntriceratops = 100 199 right moss young\n"
                              "triceratops = 104 199 left clay\n",
                       "");
    struct shot herd = shoot(NULL);
    struct shot bubble = shoot(triceratops_draw_thought);
    ck_assert_int_gt(drawn(bubble), 100);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        ck_assert(herd.pixels[i] == SKY || bubble.pixels[i] == SKY);
}
END_TEST

START_TEST(each_pair_wears_a_ribbon_of_its_own)
{
    enum { HERD = 2 * RIBBON_COLOURS };
    char level[2048] = HOME "[objects]\n";
    for (int32_t i = 0; i < HERD; i++)
        text_append(level, sizeof level, "triceratops = %d 199 right moss\n",
                    i ? 200 + 9 * i : 100);
    field = field_from(level, "");
    ck_assert_int_eq(ribbon_colour(field, animal(0)), NO_RIBBON);
    for (int32_t i = 0; i < HERD; i++)
        animal(i)->betrothed = animal(i ^ 1)->actor.entity.id;
    for (int32_t i = 0; i < HERD; i++)
        for (int32_t j = 0; j < i; j++)
            ck_assert_int_eq(ribbon_colour(field, animal(i)) == ribbon_colour(field, animal(j)),
                             j == (i ^ 1));
    ck_assert_int_ge(count(shoot(NULL), ribbon_colour(field, animal(0))), 20);
}
END_TEST

START_TEST(a_tended_zone_is_quiet_until_the_hand_is_on_its_animal)
{
    field = field_from(_i ? HOME "[tuning]\nzone-radius = 20\n[objects]\n"
                                 "triceratops = 100 199 right moss\n"
                          : TENDED "[tuning]\nzone-radius = 20\n[objects]\n"
                                   "triceratops = 100 199 right moss\n",
                       "");
    animal(0)->zoned = true;
    animal(0)->zone = (struct point){100, 199};
    ck_assert_int_eq(drawn(shoot(triceratops_draw_zone)), _i ? 0 : 6);
    put_hand(100, 190);
    ck_assert_int_gt(drawn(shoot(triceratops_draw_zone)), 60);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, start, stop);
    add_loop_test(suite, the_smaller_is_in_front_whichever_came_first, 0, 2);
    add_test(suite, one_in_front_shades_one_behind_and_not_the_sky);
    add_test(suite, lanes_hold_as_animals_wander_and_never_sink_through_a_shelf);
    add_test(suite, an_untended_herd_has_one_lane);
    add_test(suite, each_place_of_the_hand_gives_another_picture_until_it_is_far);
    add_test(suite, it_prefers_its_food_to_the_hand_unless_it_is_full);
    add_test(suite, at_home_it_thinks_of_what_the_player_can_do_for_it);
    add_test(suite, one_that_is_sad_and_hungry_shows_both_in_turn);
    add_loop_test(suite, a_bubble_is_whole_in_the_view_for_any_stature, 0, STATURE_COUNT);
    add_test(suite, a_babys_bubble_does_not_hide_an_adult_beside_it);
    add_test(suite, each_pair_wears_a_ribbon_of_its_own);
    add_loop_test(suite, a_tended_zone_is_quiet_until_the_hand_is_on_its_animal, 0, 2);
}
