/* What is refused in props, names, casts and actions, and what counts in a digest. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/level_file.h"
#include "support/staging.h"
#include "worlds/field/format/scene_file.h"

static struct problems problems;

static void set_up(void)
{
    write_art("my strip.png", "rrggbb\nrrggbb\n");
    write_art("other.png", "www\n");
    scratch_file("words.png", "Not a picture.");
}

static void tear_down(void)
{
    problems_clear(&problems);
}

static struct level *load(const char *sections)
{
    char *text = path_format(MEADOW "%s\n", sections);
    struct level *level = level_load(scratch_file("a.level", text), &problems);
    free(text);
    return level;
}

static void assert_refused(const char *sections, const char *cause)
{
    ck_assert_ptr_null(load(sections));
    assert_contains(problems_first(&problems), cause);
}

#define STRIP "[animation b]\nsprite = my strip.png\n"

static const struct {
    const char *cast, *actions, *cause;
} bad_scenes[] = {
    {STRIP "sequence = 0", "", "a.scene:8: 'my strip.png' needs the size of one image"},
    {STRIP "size = 4 2\nsequence = 0", "", "is 6 by 2, which a size of 4 by 2 does not divide"},
    {STRIP "size = 2 3\nsequence = 0", "", "does not divide"},
    {STRIP "size = 0 2\nsequence = 0", "", "a.scene:9: size: the width must be"},
    {STRIP "size = 2 2\nsequence = 0 3", "",
     "a.scene:10: 'my strip.png' has no image 3; at 2 by 2 its images are 0 to 2"},
    {"[animation b]\nsprite = lost.png\nsize = 1 1\nsequence = 0", "", "lost.png': No such file"},
    {"[animation b]\nsprite = words.png\nsize = 1 1\nsequence = 0", "", "is not a PNG"},
    {"[animation b]\nsprite = troll\nsequence = 0", "", "or else a file that ends in .png"},
    {"[animation b]\nsprite = dust\nsize = 8 8\nsequence = 0", "", "only a sprite from a PNG"},
    {"weasel = as a\ncat = as A", "", "already called 'A'"},
    {"weasel = as cat\ncat =", "", "already called 'cat'"},
    {"weasel = named Bert as a\nweasel = as b named Bert", "", "'Bert' is already in the cast"},
    {"weasel = as narrator", "", "actions already have a 'narrator'"},
    {"initiator = named Bert", "", "use 'as NAME'"},
    {"weasel = Bert", "", "'named NAME' or 'as NAME', in that order, not 'Bert'"},
    {"mine =", "0 = mine walk 5",
     "an object can only turn, say, trigger, off, on, move, remove, make"},
    {"cat =", "0 = cat off", "an actor can only wound"},
    {"", "0 = level say Hello", "the level can only make, add or cut"},
    {"fan =", "0 = fan trigger", "the fan has nothing to trigger; that is for a mine, dynamite"},
    {"cat =", "2 = cat turn\n1 = cat free", "a.scene:9: an earlier action has let 'cat' out"},
    {"", "2 = level make cat 1 1 as puss\n1 = puss turn",
     "a.scene:10: the target at this point in the scene cannot be 'puss'"},
    {"", "0 = level make troll 1 1", "what to make cannot be 'troll'"},
    {"", "0 = level make egg 1 1", "the variant is missing"},
    {"cat =\ncat =\ncat =\ncat =\ncat =\ncat =\ncat =\ncat =", "0 = level make cat 1 1 as z",
     "the limit is 8"},
    {"", "0 = level add blob 1 1 1 1", "the shape cannot be 'blob'"},
    {"", "0 = level add rect 1 1 1 1 back", "cannot draw on the backdrop"},
    {"",
     "0 = level cut 0 0 9999 9999\n0 = level cut 0 0 9999 9999\n0 = level cut 0 0 9999 9999\n"
     "0 = level cut 0 0 9999 9999\n0 = level cut 0 0 1 1",
     "a.scene:13: the scene's shapes are too big"},
};

START_TEST(a_bad_scene_is_refused_in_a_level_and_alone)
{
    write_scene("a.scene", bad_scenes[_i].cast, bad_scenes[_i].actions);
    assert_refused("[scenes]\nstart = a", bad_scenes[_i].cause);
    problems_clear(&problems);
    struct document *document = document_load(scratch_path("a.scene"), 1, &problems);
    struct scene scene;
    scene_read(document, &scene);
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), bad_scenes[_i].cause);
    scene_free(&scene);
    document_free(document);
}
END_TEST

static const struct {
    const char *sections, *cause;
} bad_levels[] = {
    {"prop = lost.png 1 1", "a.level:6: cannot read the image"},
    {"prop = other.png 1", "Y is missing"},
    {"prop = elm 1 1", "or else a file that ends in .png"},
    {"[objects]\ncat = 1 1 named", "the name is missing"},
    {"[objects]\ncat = 1 1 named Old Tom", "a name is one word"},
    {"[objects]\ncat = 1 1 named \"Tom\"", "without quotes"},
    {"[objects]\ncat = 1 1 named none", "cannot be a name"},
    {"[objects]\ncat = 1 1 named Sixteen-letters!", "the limit is 15 bytes"},
    {"[objects]\ncat = 1 1 named Tom\nfan = 1 1 named TOM",
     "a.level:8: fan: something else is already named"},
    {"[objects]\negg = 1 1 puce", "the variant cannot be 'puce'"},
    {"[scenes]\nstart = casts",
     "a.level:7: this scene casts the cat named 'Tom', but nothing has that name"},
    {"[scenes]\nstart = casts\n[objects]\nfan = 1 1 named Tom", "that is the name of the fan"},
    {"[scenes]\nstart = makes\n[objects]\nfan = 1 1 named Tom", "gives the name 'Tom' to its cat"},
    {"[scenes]\nstart = lays", "lays.scene:9: the variant cannot be 'puce'"},
};

static void write_naming_scenes(void)
{
    write_scene("casts.scene", "cat = named Tom", "");
    write_scene("makes.scene", "", "0 = level make cat 1 1 named Tom");
    write_scene("lays.scene", "", "0 = level make egg 1 1 puce");
}

START_TEST(a_bad_level_is_refused)
{
    write_naming_scenes();
    assert_refused(bad_levels[_i].sections, bad_levels[_i].cause);
}
END_TEST

START_TEST(a_scene_can_cast_what_a_later_one_makes)
{
    write_naming_scenes();
    struct field *field = field_from(MEADOW "[scenes]\nwon = casts\nstart = makes\n", "");
    ck_assert_str_eq(field_level_name(field->level, field->level->scenes[0].cast[0].name), "Tom");
}
END_TEST

/* Each line ends with its number. */
static char *many_lines(const char *heading, const char *line, int32_t count)
{
    size_t size = strlen(heading) + (size_t)count * (strlen(line) + 8) + 1;
    char *text = calloc(size, 1);
    text_append(text, size, "%s", heading);
    for (int32_t i = 1; i <= count; i++)
        text_append(text, size, "%s%d\n", line, i);
    return text;
}

static const struct {
    const char *heading, *line;
    int32_t count;
    const char *cause;
} excesses[] = {
    {"[objects]\n", "cat = 1 1 named c", MOST_GIVEN_NAMES + 1, "too many names: the limit is 1000"},
    {"[objects]\n", "egg = 1 1 sky named e", MOST_PET_NAMES, "animals' names: the limit is 256"},
    {"[scenes]\n", "repeat-area = 1 1 1 1 sparkle ; ", MOST_REPEATING_AREAS + 1, "the limit is 32"},
};

START_TEST(a_limit_is_named)
{
    char *sections = many_lines(excesses[_i].heading, excesses[_i].line, excesses[_i].count);
    assert_refused(sections, excesses[_i].cause);
    free(sections);
}
END_TEST

START_TEST(the_limits_of_a_scene_are_named)
{
    char *text = many_lines("", "0 = level cut 0 0 1 ", 257);
    write_scene("a.scene", "", text);
    assert_refused("[scenes]\nstart = a", "too many shapes: the limit is 256");
    problems_clear(&problems);
    memset(text, 'r', 257);
    memcpy(text + 257, "\n", 2);
    write_art("my strip.png", text);
    write_scene("a.scene", STRIP "size = 1 1\nsequence = 0", "");
    assert_refused("[scenes]\nstart = a", "has 257 images: the limit is 256");
    free(text);
}
END_TEST

START_TEST(the_limits_of_art_are_named)
{
    static char text[2049 * 1024 + 1];
    for (int32_t i = 0; i <= MOST_ARTWORKS; i++) {
        char file[16] = "";
        text_append(file, sizeof file, "%d.png", i);
        write_art(file, "r\n");
        text_append(text, sizeof text, "prop = %s 1 1\n", file);
    }
    assert_refused(text, "too many PNG files: the limit is 256");
    problems_clear(&problems);
    for (size_t i = 0; i + 1 < sizeof text; i++)
        text[i] = i % 2049 == 2048 ? '\n' : '.';
    write_art("half.png", text);
    assert_refused("prop = half.png 1 1\nprop = 0.png 1 1\nprop = ./half.png 1 1",
                   "a.level:8: there is too much art");
    problems_clear(&problems);
    char *pile = many_lines("", "prop = half.png 1 ", 9);
    assert_refused(pile, "a.level:14: the props cover too much");
    free(pile);
}
END_TEST

START_TEST(a_prop_is_spelt_in_many_ways_and_read_once)
{
    struct field *field =
        field_from(MEADOW "prop = my strip.png 5 6 left\nprop = \"my strip.png\",5,6,LEFT\n"
                          "prop = oak 5 6 # as in other.png\n",
                   "");
    const struct prop *props = field->level->props;
    ck_assert_int_eq(field->level->gallery.count, 1);
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_ptr_eq(props[i].artwork, field->level->gallery.items[0]);
        ck_assert(props[i].at.x == 5 && props[i].at.y == 6 && props[i].dir == LEFT);
    }
    ck_assert_ptr_null(props[2].artwork);
    ck_assert_int_eq(props[2].line, 8);
}
END_TEST

START_TEST(art_is_opened_through_the_scope)
{
    write_scene("a.scene", "[animation b]\nsprite = ../x.png\nsize = 1 1\nsequence = 0", "");
    char *folder = strdup(scratch_path("."));
    struct file_scope scope = {.folder = folder};
    const char *path = scratch_file("a.level", MEADOW "prop = ../y.png 1 1\n[scenes]\nstart = a\n");
    ck_assert_ptr_null(level_load_within(&scope, path, &problems));
    ck_assert_uint_eq(problems.count, 2);
    assert_contains(problems.messages[0], "'../y.png' " OUT_OF_SCOPE);
    assert_contains(problems.messages[1], "'../x.png' " OUT_OF_SCOPE);
    write_scene("a.scene", "[animation b]\nsprite = ../sizeless.png\nsequence = 0", "");
    ck_assert_ptr_null(level_load_within(&scope, scratch_path("a.level"), &problems));
    assert_contains(problems.messages[problems.kept - 1], "'../sizeless.png' " OUT_OF_SCOPE);
    free(folder);
}
END_TEST

static const struct level *dressed(const char *prop, const char *sprite, const char *sequence)
{
    char level[256] = "", animation[128] = "";
    text_append(level, sizeof level, MEADOW "%s\n[scenes]\nstart = a\n", prop);
    text_append(animation, sizeof animation, "[animation b]\nsprite = %s\nsequence = %s", sprite,
                sequence);
    write_scene("a.scene", animation, "");
    return field_from(level, "")->sim.level;
}

START_TEST(art_is_in_no_digest_but_its_timing_is)
{
    const struct level *bare = dressed("", "none", "0");
    const struct level *others[] = {
        dressed("prop = other.png 9 9", "my strip.png\nsize = 2 2", "0"),
        dressed("prop = my strip.png 1 1", "other.png\nsize = 1 1", "0")};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert(others[i]->digest == bare->digest &&
                  others[i]->sources_digest == bare->sources_digest);
    ck_assert_uint_ne(dressed("", "other.png\nsize = 1 1", "0 0")->sources_digest,
                      bare->sources_digest);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_bad_scene_is_refused_in_a_level_and_alone, 0, COUNT_OF(bad_scenes));
    add_loop_test(suite, a_bad_level_is_refused, 0, COUNT_OF(bad_levels));
    add_test(suite, a_scene_can_cast_what_a_later_one_makes);
    add_loop_test(suite, a_limit_is_named, 0, COUNT_OF(excesses));
    add_test(suite, the_limits_of_a_scene_are_named);
    add_test(suite, the_limits_of_art_are_named);
    add_test(suite, a_prop_is_spelt_in_many_ways_and_read_once);
    add_test(suite, art_is_opened_through_the_scope);
    add_test(suite, art_is_in_no_digest_but_its_timing_is);
}
