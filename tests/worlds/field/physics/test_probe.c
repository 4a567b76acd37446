#include "sim/random.h"
#include "support/fields.h"
#include "worlds/field/physics/probe.h"

START_TEST(a_probe_agrees_with_its_pixels_anywhere)
{
    struct field *field = field_from("[level]\nsize = 37 29\n[scenery]\nellipse = -4 -4 20 "
                                     "20\nrect = 36 28 1 1\nhill = 10 20 20 9\n",
                                     "");
    uint32_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        struct box box = {.left = random_between(&seed, -25, 45)};
        box.top = random_between(&seed, -25, 40);
        box.width = random_between(&seed, 1, BITMAP_RUN);
        box.height = random_between(&seed, 1, BITMAP_RUN);
        struct box inside = box_overlap(box, (struct box){0, 0, 37, 29});
        bool any = false;
        for (int32_t y = inside.top; y < inside.top + inside.height; y++)
            for (int32_t x = inside.left; x < inside.left + inside.width; x++)
                any |= field->level->landscape.materials[y * 37 + x] != MATERIAL_NONE;
        if (probe(field, NULL, PROBE_BODY, box) != any)
            ck_abort_msg("the box at %d,%d disagrees", box.left, box.top);
    }
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, a_probe_agrees_with_its_pixels_anywhere);
}
