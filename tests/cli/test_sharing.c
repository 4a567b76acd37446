/* The commands, on packs that have a pack.ini. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "base/array.h"
#include "base/must.h"
#include "packs/pack_files.h"
#include "support/packs.h"
#include "support/program.h"
#include "text/whole_file.h"

#define REACHES_OUT(name) SAMPLE_FIELD("[scenes]\nstart = " name "\n")

static char output[1 << 16];

static void set_up(void)
{
    sample_folder(
        "p",
        SAMPLE_FILES(
            {"pack.ini", .text = SAMPLE_INI("[chapter Deep Down]\nlevel = b\nlevel = in/a\n")},
            {"b.level", .text = SAMPLE_BURROW("Burrow")}, {"b.replay", .text = SAMPLE_SOLUTION},
            {"in/a.level", .text = SAMPLE_FIELD("title = Field\n[scenes]\nstart = ../art/hi\n")},
            {"art/hi.scene", .text = SAMPLE_SCENE}, {"art/unused.scene", .text = SAMPLE_SCENE},
            {"c.c2m", .title = "Maze"}, {"ReadMe.txt", .text = "Hello"}, {"LICENSE", .text = ""},
            {"notes.txt", .text = "Private"}, {"b.level~", .text = "Old"}));
    scratch_file("secret.scene", SAMPLE_SCENE);
    ck_assert_int_eq(mkdir(scratch_path("tmp"), 0700), 0);
    setenv("TMPDIR", scratch_path("tmp"), 1);
}

static bool exists(const char *name)
{
    return access(scratch_path(name), F_OK) == 0;
}

static void install(void)
{
    assert_gives("pack p -o p.zip", 0,
                 "3 passed, 0 failed\np.zip: Caves, with 3 levels in 8 files");
    assert_gives("install p.zip", 0, "Installed caves: Caves, by Ann, with 3 levels\n");
}

START_TEST(the_zip_holds_what_the_levels_need_and_no_more)
{
    assert_gives("pack p/ -o p/p.zip", 0, "");
    struct pack_files files = {0};
    ck_assert(pack_files_open(&files, scratch_path("p/p.zip"), true, &(struct problems){0}));
    char names[200] = "";
    for (size_t i = 0; i < files.count; i++)
        text_append(names, sizeof names, "%s ", files.items[i].path);
    ck_assert_str_eq(names,
                     "art/hi.scene b.level b.replay c.c2m in/a.level LICENSE pack.ini ReadMe.txt ");
    pack_files_close(&files);
}
END_TEST

START_TEST(the_same_files_give_the_same_zip)
{
    assert_gives("pack p -o 1.zip", 0, "");
    ck_assert_int_eq(utime(scratch_path("p/b.level"), &(struct utimbuf){1, 1}), 0);
    ck_assert_int_eq(chmod(scratch_path("p/b.level"), 0700), 0);
    ck_assert_int_eq(rename(scratch_path("p"), scratch_path("q")), 0);
    setenv("TZ", "EAST-11", 1);
    assert_gives("pack q/pack.ini -o 2.zip", 0, "");
    size_t sizes[2];
    char *first = must(file_read(scratch_path("1.zip"), 1, &sizes[0], &(struct problems){0}));
    char *second = must(file_read(scratch_path("2.zip"), 1, &sizes[1], &(struct problems){0}));
    ck_assert_uint_eq(sizes[0], sizes[1]);
    ck_assert_mem_eq(first, second, sizes[0]);
    free(first);
    free(second);
}
END_TEST

static const struct {
    struct sample_file files[3];
    int status;
    const char *why;
} unfit[] = {
    {{{"b.replay", .text = "[replay]\n"}}, 1, "FAIL p/b.level: its replay does not win"},
    {{{"d.level", .text = SAMPLE_BURROW("New")}}, 1, "FAIL p/d.level: it has no replay"},
    {{{"d.level", .text = REACHES_OUT("../secret")}},
     2,
     "p/d.level:5: '../secret.scene' is outside"},
    {{{"d.level", "../secret.scene", .is_link = true}}, 2, "p/d.level: it is outside"},
    {{{"c.replay", "../secret.scene", .is_link = true}}, 2, "p/c.replay: it is outside"},
    {{{"README", "../secret.scene", .is_link = true}}, 2, "p/README: it is outside"},
    {{{"d.level", .text = REACHES_OUT(".hi")}, {".hi.scene", .text = SAMPLE_SCENE}}, 2, "hidden"},
    {{{"C.c2m", .title = "Twin"}}, 2, "two files have one name"},
    {{{"new\nline.c2m", .title = "Odd"}}, 2, "control character"},
    {{{"pack.ini", .text = SAMPLE_INI("order = z\n")}}, 2, "p/pack.ini:4: there is no level 'z'"},
};

START_TEST(nothing_is_written_unless_all_is_well)
{
    sample_folder("p", unfit[_i].files);
    assert_gives("pack p -o p.zip", unfit[_i].status, unfit[_i].why);
    ck_assert(!exists("p.zip"));
    if (unfit[_i].status == 2)
        assert_gives("check p/pack.ini", 2, unfit[_i].why);
}
END_TEST

START_TEST(a_slow_level_is_refused_in_a_folder_that_was_never_installed)
{
    char text[4000] = "[level]\nsize = 4096 1024\ngoal = none\n[scenery]\n";
    for (int i = 0; i < 40; i++)
        text_append(text, sizeof text, "ellipse = 0 0 4096 1024\n");
    scratch_file("p/slow.level", text);
    assert_gives("run p/slow.level --tics 1", 2, "the level is too slow to load: the limit");
}
END_TEST

START_TEST(a_wrong_command_is_put_right)
{
    assert_gives("pack p", 2, "-o FILE.zip");
    assert_gives("pack p -o p/b.level", 2, "-o FILE.zip");
    assert_gives("pack nothing -o p.zip", 2, "there is no folder there");
    assert_gives("pack p -o no/p.zip", 2, "no/p.zip: cannot be written");
    assert_gives("pack p/in -o p.zip", 2, "'[pack]' and 'title = My levels'");
    assert_gives("install p", 2, "p is a folder");
    assert_gives("install p/b.level", 2, "is not a zip at all");
    assert_gives("run p", 2, "this is a pack: name one of its levels");
}
END_TEST

START_TEST(a_folder_and_its_zip_are_listed_checked_and_verified_alike)
{
    assert_gives("pack p -o p.zip", 0, "");
    assert_gives("list p", 0, "Caves, by Ann\n\nDeep Down:\np/b.level  ");
    assert_gives("list p.zip", 0, "Field\n\nOther levels:\np.zip/c.c2m  ");
    assert_gives("check p p.zip", 0, "p: ok\np.zip: ok\n");
    assert_gives("verify p p.zip", 0, "ok   p.zip/b.level: won at tic");
    assert_contains(output, "6 passed, 0 failed");
    assert_gives("play p.zip", 2, "first run 'weasels install p.zip'");
    sample_zip("bad.zip", SAMPLE_FILES({"pack.ini", .text = SAMPLE_INI("x = 1")},
                                       {"a.level", .text = REACHES_OUT("../../../secret")}));
    assert_gives("check bad.zip", 2, "bad.zip/pack.ini:4: unknown key");
    assert_contains(output, "\nbad.zip/a.level:5: ");
    assert_gives("verify bad.zip", 2, "bad.zip/a.level:5: ");
    ck_assert_int_eq(rmdir(scratch_path("tmp")), 0);
}
END_TEST

START_TEST(an_installed_level_goes_by_its_name_everywhere)
{
    install();
    assert_gives("list", 0,
                 "Home ranch\ncaves/b                          Burrow\n"
                 "caves/in/a                       Field\ncaves/c.c2m                      Maze\n");
    assert_gives("list caves", 0, "Deep Down:\ncaves/b ");
    assert_gives("verify caves CAVES/B", 0, "4 passed");
    assert_gives("run caves/c.c2m --solution", 0, "\"won\"");
    scratch_file("script", "continue\nexpect outcome == won\n");
    assert_gives("debug caves/b --solution --batch script", 0, "");
    scratch_file("a.replay", "[replay]\nlevel = caves/b\n");
    assert_gives("diff a.replay a.replay", 0, "");
    assert_gives("install p.zip", 0, "Updated caves");
    assert_gives("uninstall caves", 0, "Removed caves");
    assert_gives("run caves/b", 2, "a level is a file, or a name");
    assert_gives("uninstall caves", 2, "no pack of that name is installed");
}
END_TEST

START_TEST(an_installed_cc2_pack_is_listed_by_number)
{
    sample_zip("Old Set.zip", SAMPLE_FILES({"1.c2m", .title = "One"}));
    assert_gives("install 'Old Set.zip'", 0, "Installed old-set: Old Set, with 1 level\n");
    assert_gives("list", 0, "\nold-set:1                        One, by Ann\n");
    assert_gives("list old-set", 0, "Old Set\nold-set:1 ");
    assert_gives("verify old-set old-set:1", 0, "2 passed");
    assert_gives("uninstall 'old set'", 0, "Removed old-set");
}
END_TEST

static const char *const ways_in[] = {
    "run caves/x --tics 1",
    "run weasels/packs/caves/x.level --tics 1",
    "run alias/x.level --tics 1",
    "run link.level --tics 1",
    "verify weasels",
    "check caves/x",
    "list caves",
    "shot caves/x -o a.png",
    "debug caves/x --batch /dev/null",
    "debug caves/b --batch script",
    "run caves/b --replay weasels/packs/caves/y.c2m",
};

/* The files are put there afterwards, since they would not be installed. */
START_TEST(the_fence_holds_however_a_level_is_reached)
{
    install();
    sample_folder(
        "", SAMPLE_FILES({"weasels/packs/caves/x.level", .text = REACHES_OUT("../../../secret")},
                         {"weasels/packs/caves/y.c2m", .text = REACHES_OUT("../../../secret")},
                         {"alias", "weasels/packs/caves", .is_link = true},
                         {"link.level", "weasels/packs/caves/x.level", .is_link = true},
                         {"script", .text = "load caves/x\n"}));
    program_run(ways_in[_i], output, sizeof output);
    assert_contains(output, ":5: '../../../secret.scene' is outside");
}
END_TEST

START_TEST(any_file_that_is_checked_keeps_to_its_pack)
{
    scratch_file("p/a.scene", "[scene]\n[animation]\nsprite = ../a.png\nsize = 8 8\n");
    scratch_file("p/a.variants", "[variants]\n[variant a]\nmesh = ../a.mesh\n");
    assert_gives("check p/a.scene p/a.variants", 2, "a.scene:3: '../a.png' is outside");
    assert_contains(output, "a.variants:3: '../a.mesh' is outside");
}
END_TEST

START_TEST(a_replay_in_a_pack_names_no_level_outside)
{
    scratch_file("secret.level", "the secret\n");
    scratch_file("p/b.replay", "[replay]\nlevel = ../secret.level\n[input]\n1 = hold right\n");
    assert_gives("diff p/b.replay p/b.replay", 0, "");
    unlink(scratch_path("p/pack.ini"));
    assert_gives("diff p/b.replay p/b.replay", 2, "the secret");
}
END_TEST

START_TEST(a_kiosk_keeps_own_levels_to_their_folder)
{
    sample_folder("weasels/levels", SAMPLE_FILES({"out.level", .text = REACHES_OUT("../../secret")},
                                                 {"sub/in.level", .text = REACHES_OUT("../hi")},
                                                 {"hi.scene", .text = SAMPLE_SCENE},
                                                 {"link", "../../p", .is_link = true}));
    assert_gives("debug own/out --batch /dev/null", 0, "");
    assert_gives("debug own/out --kiosk --batch /dev/null", 2, "is outside");
    assert_gives("debug own/link/b --kiosk --batch /dev/null", 2, "is outside");
    assert_gives("debug own/sub/in --kiosk --batch /dev/null", 0, "");
    scratch_file("pack.ini", SAMPLE_INI(""));
    assert_gives("debug weasels/levels/out.level --kiosk --batch /dev/null", 2, "is outside");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, NULL);
    add_test(suite, the_zip_holds_what_the_levels_need_and_no_more);
    add_test(suite, the_same_files_give_the_same_zip);
    add_loop_test(suite, nothing_is_written_unless_all_is_well, 0, COUNT_OF(unfit));
    add_test(suite, a_slow_level_is_refused_in_a_folder_that_was_never_installed);
    add_test(suite, a_wrong_command_is_put_right);
    add_test(suite, a_folder_and_its_zip_are_listed_checked_and_verified_alike);
    add_test(suite, an_installed_level_goes_by_its_name_everywhere);
    add_test(suite, an_installed_cc2_pack_is_listed_by_number);
    add_loop_test(suite, the_fence_holds_however_a_level_is_reached, 0, COUNT_OF(ways_in));
    add_test(suite, any_file_that_is_checked_keeps_to_its_pack);
    add_test(suite, a_replay_in_a_pack_names_no_level_outside);
    add_test(suite, a_kiosk_keeps_own_levels_to_their_folder);
}
