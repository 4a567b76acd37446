/* What plainly cannot work is warned of, and still loads. What can work is not. */
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/fields.h"
#include "text/paths.h"
#include "view/paint/art.h"

#define DOORS "[objects]\nentrance = 20 150\nexit = 400 199\n"
#define PAIR(goal) MEADOW "[level]\ngoal = breed " goal "\n[objects]\ntriceratops = 50 199 moss\n"
#define FED_PAIR(goal)                                                                             \
    PAIR(goal) "triceratops = 90 199 clay\ntree = 9 199 apple\ntree = 9 199 berry\n"
#define BURROW(rows) "[level]\nkind = burrow\n[objects]\nkeeper = 0 0 right\n[map]\n" rows
#define STAGED MEADOW "[scenes]\nstart = a.scene\n"
#define TWO_WEASELS "[scene]\n[cast]\ninitiator = 0 0\nweasel = 9 0\nweasel = -9 0\n"
#define DUST "[animation]\nsprite = dust\nsequence = 0 1\n"
#define MAKES_A_WEASEL "[scene]\n" DUST "[actions]\n1 = level make weasel 9 199\n"
#define EGG(goal, time) MEADOW "[level]\ngoal = breed " goal "\ntime = " time "\n[objects]\n"

static const struct {
    const char *level, *scene;
    const char *warning; /* or NULL */
} samples[] = {
    {MEADOW DOORS "[level]\ngoal = kill 2\nweasels = 2\n", "", NULL},
    {MEADOW DOORS "[level]\ngoal = kill 3\nweasels = 2\n", "",
     "a.level:10: warning: the goal is to kill 3, but there are only 2 weasels"},
    {MEADOW "[objects]\nentrance = 20 220\n", "", "a.level:7: warning: this entrance is buried"},
    {MEADOW "[objects]\nexit = 20 220\n", "", "this exit is buried"},
    {MEADOW "[objects]\ncat = 20 220\n", "", "this cat is buried"},
    {MEADOW "[objects]\nexit = 20 201\n", "", NULL},
    {MEADOW "[objects]\nexit = 508 100\n", "", "will fall into the water"},
    {MEADOW "[objects]\nentrance = 508 252\n", "", "is in the water"},
    {MEADOW "[level]\ngoal = kill 1\n[objects]\nweasel = 9 199\n", "", "there is no exit"},
    {MEADOW "[objects]\nweasel = 9 199\n", "", NULL},
    {FED_PAIR("amber"), "", NULL},
    {FED_PAIR("sky"), "", "sky cannot be bred"},
    {PAIR("moss") "tree = 9 199 apple\n", "", "moss cannot be bred"},
    {PAIR("moss") "tree = 9 199 apple\ntriceratops = 90 199 moss\n", "", NULL},
    {PAIR("amber") "tree = 9 199 apple\ntriceratops = 90 199 clay\n", "", "amber cannot be bred"},
    {EGG("sky", "10") "egg = 50 199 sky\nweasel = 9 199\n", "", NULL},
    {EGG("sky", "9") "egg = 50 199 sky\n", "", "sky cannot be bred in the time"},
    {EGG("sky", "9") "egg = 50 199 sky\n[scenes]\nstart = a\n",
     "[scene]\n[cast]\negg =\n" DUST "[actions]\n1 = egg trigger\n", NULL},
    {EGG("moss", "0") "egg = 50 199 sky\n", "", "moss cannot be bred from the animals"},
    {FED_PAIR("sky") "egg = 70 199 sky\n", "", NULL},
    {MEADOW "[objects]\negg = 20 220 sky\n", "", "this egg is buried"},
    {MEADOW "[objects]\negg = 508 100 sky\n", "", "will fall into the water"},
    {STAGED DOORS "[level]\ngoal = kill 1\n", MAKES_A_WEASEL, NULL},
    {STAGED DOORS "[level]\ngoal = kill 2\n", MAKES_A_WEASEL, "there is only 1 weasel"},
    {BURROW("row = ..G\n"), "", "a.level:5: warning: there is no exit"},
    {BURROW("row = .pDE\n"), "", "every exit is shut off"},
    {BURROW("row = .BE\n"), "", "every exit is shut off"},
    {BURROW("row = .pDbX\n[wires]\nwire = 1 0 2 0\n"), "", NULL},
    {BURROW("row = .T#TE\n"), "", NULL},
    {STAGED, "[scene]\n" DUST "sequence = 4 3\n", "a.scene:5: warning: 'dust' has no image 4"},
    {STAGED, "[scene]\n" DUST "sequence = 3\n", NULL},
    {STAGED, TWO_WEASELS DUST "[actions]\n1 = weasel kill\n",
     "a.scene:10: warning: the cast has more than one weasel"},
    {STAGED, TWO_WEASELS DUST "[actions]\n1 = initiator kill\n", NULL},
};

START_TEST(a_slip_is_named_once)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    scratch_file("a.scene", samples[_i].scene);
    struct level *level = level_load(scratch_file("a.level", samples[_i].level), &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    ck_assert_uint_eq(warnings.count, samples[_i].warning ? 1 : 0);
    if (samples[_i].warning)
        assert_contains(problems_first(&warnings), samples[_i].warning);
    problems_clear(&warnings);
    level_free(level);
}
END_TEST

START_TEST(no_shipped_level_has_one)
{
    struct path_list paths = {0};
    ck_assert(path_list_gather(&paths, SOURCE_DIR "/levels", ".level") && paths.count > 0);
    for (size_t i = 0; i < paths.count; i++) {
        struct problems warnings = {0};
        level_free(level_load(paths.items[i], &(struct problems){.warnings = &warnings}));
        ck_assert_msg(warnings.count == 0, "%s", problems_first(&warnings));
    }
    path_list_free(&paths);
}
END_TEST

START_TEST(the_counts_of_images_are_the_art_s)
{
    struct art *art = art_load();
    for (size_t i = 0; scene_sprite_names[i]; i++)
        ck_assert_int_eq(sprite_drawing(art_sprite(art, scene_sprite_names[i]), 1)->images,
                         scene_sprite_images[i]);
    art_free(art);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_slip_is_named_once, 0, COUNT_OF(samples));
    add_test(suite, no_shipped_level_has_one);
    add_test(suite, the_counts_of_images_are_the_art_s);
}
