#include "formats/worlds.h"
#include "support/suite.h"
#include "view/field/kind_art.h"
#include "view/picture.h"

START_TEST(every_world_has_a_picture)
{
    for (const struct level_reader *const *reader = level_readers; *reader; reader++) {
        struct level level = {.width = 1, .height = 1};
        struct sim sim = {.world = (*reader)->world, .level = &level};
        ck_assert_int_gt(picture_extent(&sim).width, 0);
    }
}
END_TEST

START_TEST(every_actor_and_object_has_a_way_to_be_drawn)
{
    const struct kind_art *art = &kind_arts[_i];
    bool in_a_layer = false;
    for (enum actor_layer layer = 0; layer < ACTOR_LAYER_COUNT; layer++)
        in_a_layer |= art->actor.draw[layer] != NULL;
    ck_assert(in_a_layer == (field_types[_i]->family == FAMILY_ACTOR));
    ck_assert((art->object.draw != NULL) == (field_types[_i]->family == FAMILY_OBJECT));
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, every_world_has_a_picture);
    add_loop_test(suite, every_actor_and_object_has_a_way_to_be_drawn, 0, KIND_COUNT);
}
