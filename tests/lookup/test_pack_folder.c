/* Reading a pack.ini. */
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "lookup/pack_folder.h"
#include "support/packs.h"
#include "support/suite.h"

static struct problems problems;
static struct pack_folder *pack;

static void set_up(void)
{
    sample_folder("",
                  SAMPLE_FILES({"p/10.level", .text = ""}, {"p/9.level", .text = ""},
                               {.path = "p/c.c2m"}, {"p/d/My way.level", .text = ""},
                               {"p/9.replay", .text = ""}, {"p/.git/x.level", .text = ""},
                               {"p/inner/pack.ini", .text = ""}, {"p/inner/x.level", .text = ""},
                               {"out/x.level", .text = ""}, {"p/link", "../out", .is_link = true}));
}

static void tear_down(void)
{
    pack_folder_free(pack);
    problems_clear(&problems);
}

/* "9 [Heading] 10 " */
static const char *arranged_by(const char *ini)
{
    static char text[200];
    pack = must(pack_folder_open(scratch_file("p/pack.ini", ini), &problems));
    text[0] = '\0';
    for (size_t i = 0; i < pack->count; i++) {
        if (pack_folder_heading_before(pack, i))
            text_append(text, sizeof text, "[%s] ", pack_folder_heading_before(pack, i));
        text_append(text, sizeof text, "%s ", pack->levels[i].name);
    }
    return text;
}

static const struct {
    const char *ini, *order;
    int32_t place;
} sound[] = {
    {SAMPLE_INI(""), "9 10 c.c2m d/My way ", USUAL_PLACE},
    {SAMPLE_INI("order = 3\n"), "9 10 c.c2m d/My way ", 3},
    {SAMPLE_INI("order = 10\nplace = 0\n"), "10 9 c.c2m d/My way ", 0},
    {SAMPLE_INI("order = c 10.level\n"), "c.c2m 10 9 d/My way ", USUAL_PLACE},
    {SAMPLE_INI("order = D\\my way, ./C.C2M,\norder = \"10\", \"9\"\n"), "d/My way c.c2m 10 9 ",
     USUAL_PLACE},
    {SAMPLE_INI("[chapter Deep Down]\nlevel = c\nlevel = 10\n[Chapter \"Über\"]\nlevel = 9\n"),
     "[Deep Down] c.c2m 10 [Über] 9 [Other levels] d/My way ", USUAL_PLACE},
    {"[chapter A]\nlevel = 9, 10\n[chapter B]\nlevel = c, d/My way\n" SAMPLE_INI("order = 10 9\n"),
     "[A] 10 9 [B] c.c2m d/My way ", USUAL_PLACE},
    {"\xEF\xBB\xBF[PACK]\r\n\tTitle=\"Caves\" ; mine\r\nAUTHOR = Ann\r\n\r\n[chapter  A "
     "]\r\nLEVEL=c",
     "[A] c.c2m [Other levels] 9 10 d/My way ", USUAL_PLACE},
};

START_TEST(the_levels_are_put_in_order)
{
    ck_assert_str_eq(arranged_by(sound[_i].ini), sound[_i].order);
    ck_assert_msg(problems.count == 0, "%s", problems_first(&problems));
    ck_assert_str_eq(pack->title, "Caves");
    ck_assert_str_eq(pack->author, "Ann");
    ck_assert_int_eq(pack->place, sound[_i].place);
}
END_TEST

#define TEN "0123456789"

static const struct {
    const char *ini, *problem;
} faulty[] = {
    {"", ":1: there is no [pack] section"},
    {"[pack]\nformat = 2\n", ":2: format: format 2 is newer"},
    {"\n[pack]\n", ":2: a pack needs a title"},
    {SAMPLE_INI("autor = x\n"), ":4: unknown key 'autor'; did you mean 'author'?"},
    {SAMPLE_INI("[chaptre A]\n"), ":4: unknown section"},
    {SAMPLE_INI("chapters = A, B\n"), ":4: 'chapters' is no key of [pack]: write"},
    {SAMPLE_INI("order = d/My wax\n"), "'d/My wax' in the pack; did you mean 'd/My way'?"},
    {SAMPLE_INI("order = 9, ../out/x\n"), ":4: '../out/x' is outside the pack"},
    {SAMPLE_INI("order = /no/such\n"), ":4: '/no/such' is outside the pack"},
    {SAMPLE_INI("order = link/x\n"), ":4: there is no level 'link/x'"},
    {SAMPLE_INI("order =\n"), ":4: a level's name is missing"},
    {SAMPLE_INI("order = 2\nplace = 3\n"), ":5: place: the place among packs is given on line 4"},
    {SAMPLE_INI("place = first\n"), ":4: place: the place among packs"},
    {SAMPLE_INI("[chapter]\nlevel = 9\n"), ":4: a chapter needs a title"},
    {SAMPLE_INI("[chapter A]\nlevel = 9\n[chapter B]\nlevel = 9\n"),
     ":7: the level '9' is named on line 5"},
    {SAMPLE_INI("title = x" TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN),
     ":4: the title is too long: the limit is 100"},
};

START_TEST(a_slip_is_named_with_its_line_and_hides_no_level)
{
    arranged_by(faulty[_i].ini);
    ck_assert_uint_eq(problems.count, 1);
    assert_contains(problems_first(&problems), faulty[_i].problem);
    ck_assert_uint_eq(pack->count, 4);
}
END_TEST

START_TEST(a_pack_ini_that_is_a_link_is_not_read)
{
    sample_folder("", SAMPLE_FILES({"out/pack.ini", .text = SAMPLE_INI("")},
                                   {"p/pack.ini", "../out/pack.ini", .is_link = true}));
    pack = must(pack_folder_open(scratch_path("p/"), &problems));
    assert_contains(problems_first(&problems), "is a link");
    ck_assert_str_eq(pack->title, "p");
}
END_TEST

START_TEST(the_shipped_campaigns_put_every_level_in_a_chapter)
{
    struct path_list files = {0};
    ck_assert(path_list_gather(&files, SOURCE_DIR "/levels", PACK_INI));
    ck_assert_uint_eq(files.count, 4);
    for (size_t i = 0; i < files.count; i++) {
        pack_folder_free(pack);
        pack = must(pack_folder_open(files.items[i], &problems));
        for (size_t j = 0; j < pack->count; j++)
            ck_assert((pack->levels[j].chapter == NO_CHAPTER) ==
                      (strcmp(pack->levels[j].name, "home") == 0));
    }
    ck_assert_uint_eq(problems.count, 0);
    path_list_free(&files);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, the_levels_are_put_in_order, 0, COUNT_OF(sound));
    add_loop_test(suite, a_slip_is_named_with_its_line_and_hides_no_level, 0, COUNT_OF(faulty));
    add_test(suite, a_pack_ini_that_is_a_link_is_not_read);
    add_test(suite, the_shipped_campaigns_put_every_level_in_a_chapter);
}
