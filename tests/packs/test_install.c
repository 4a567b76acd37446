/* Installing and uninstalling, with zips both friendly and not. */
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "packs/install.h"
#include "packs/installed_name.h"
#include "packs/pack_limits.h"
#include "packs/staging.h"
#include "profile/catalogue.h"
#include "sim/level.h"
#include "support/packs.h"
#include "support/suite.h"

#define PACKS "home/data/weasels/packs"
#define INI                                                                                        \
    {                                                                                              \
        "pack.ini", .text = SAMPLE_INI("")                                                         \
    }
#define LEVEL                                                                                      \
    {                                                                                              \
        "a.level", .text = SAMPLE_BURROW("One")                                                    \
    }

static struct problems problems;
static struct installed_pack pack;

static void set_up(void)
{
    setenv("XDG_DATA_HOME", scratch_path("home/data"), 1);
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", 1);
}

static void tear_down(void)
{
    problems_clear(&problems);
    installed_pack_free(&pack);
}

static enum install_result install_as(const char *zip, const char *name)
{
    char *path = must(strdup(zip));
    tear_down();
    enum install_result result = pack_install(path, name, &pack, &problems);
    free(path);
    return result;
}

static enum install_result install(const struct sample_file *files)
{
    return install_as(sample_zip("p.zip", files), NULL);
}

static bool uninstall(const char *name)
{
    tear_down();
    return pack_uninstall(name, &pack, &problems);
}

/* Hidden ones too: "a b ". */
static const char *names_in(const char *folder)
{
    static char text[300];
    struct dirent **entries = NULL;
    int count = scandir(scratch_path(folder), &entries, NULL, alphasort);
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[strspn(entries[i]->d_name, ".")])
            text_append(text, sizeof text, "%s ", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return text;
}

static void assert_refused(const char *zip, const char *why)
{
    ck_assert_int_eq(install_as(zip, NULL), INSTALL_REFUSED);
    assert_contains(problems_first(&problems), why);
    ck_assert_ptr_null(strstr(problems_first(&problems), STAGING_PREFIX));
    ck_assert_str_eq(names_in(""), "p.zip ");
}

static void assert_title(const char *name, const char *title)
{
    struct level *level = catalogue_load(name, &problems);
    ck_assert_msg(level, "%s", problems_first(&problems));
    ck_assert_str_eq(level->title, title);
    level_free(level);
}

#define FORTY "0123456789012345678901234567890123456789"

static const struct {
    struct sample_file files[5];
    const char *why;
} hostile[] = {
    {{INI, LEVEL, {"../../../../../x", .text = ""}}, "leaves the pack"},
    {{INI, LEVEL, {"a\\..\\..\\x", .text = ""}}, "leaves the pack"},
    {{INI, LEVEL, {"/x", .text = ""}}, "leaves the pack"},
    {{INI, LEVEL, {"C:\\x", .text = ""}}, "leaves the pack"},
    {{INI, LEVEL, {"up", "..", .is_link = true}, {"up/x", .text = ""}}, "'up' is a link"},
    {{INI, LEVEL, {"A.LEVEL", .text = ""}}, "two files have one name"},
    {{INI, LEVEL, {"./a.level", .text = ""}}, "two files have one name"},
    {{INI, LEVEL, {"a.level/x", .text = ""}}, "'a.level/x' cannot be written"},
    {{INI, LEVEL, {"a\033[2J", .text = ""}}, "'a?[2J' has a control character"},
    {{INI, LEVEL, {"a\xC2\x9B", .text = ""}}, "has a control character"},
    {{INI, LEVEL, {"1/2/3/4/5/6/7/8/9/x", .text = ""}}, "the limit is 8 folders"},
    {{INI, LEVEL, {FORTY FORTY FORTY FORTY FORTY "x", .text = ""}}, "the limit is 200 bytes"},
    {{INI, LEVEL, {"bomb", .zeros = (MOST_ENTRY_MIB << 20) + 1}}, "the limit is 16 MiB"},
    {{INI, {"a.level", .text = SAMPLE_FIELD("[scenery]\nimage = /no/such.png\n")}},
     "p.zip/a.level:5: '/no/such.png' is outside"},
    {{INI, {"a.c2m", .text = SAMPLE_FIELD("variants = ../x\n")}}, "a.c2m:4: '../x' is outside"},
    {{INI, LEVEL, {"a.replay", .text = "junk"}}, "p.zip/a.replay:1:"},
    {{{"pack.ini", .text = SAMPLE_INI("order = ../a\n")}, LEVEL}, "pack.ini:4: '../a' is outside"},
    {{INI}, "there is no .level or .c2m file"},
    {{LEVEL}, "it has no pack.ini"},
    {{{"a/pack.ini", .text = ""}, {"b/pack.ini", .text = ""}}, "more than one pack"},
    {{{"g.c2g", .text = "\nmap \"a.c2m\"\nmap \"..\\b.c2m\""}, {.path = "a.c2m"}},
     "leaves the pack"},
    {{{"a.c2m", .text = "junk"}}, "p.zip/a.c2m"},
};

START_TEST(a_hostile_zip_is_refused_and_leaves_nothing)
{
    assert_refused(sample_zip("p.zip", hostile[_i].files), hostile[_i].why);
}
END_TEST

static const struct {
    size_t count;
    struct sample_file file;
    const char *why;
} crowds[] = {
    {MOST_ZIP_ENTRIES, {"txt", .text = ""}, "too many files: the limit is 5000"},
    {1001, {"level", .text = SAMPLE_BURROW("One")}, "too many levels: the limit is 1000"},
    {4, {"bin", .zeros = MOST_ENTRY_MIB << 20}, "the limit is 64 MiB in all"},
    {200, {"level", .text = "[level]\nsize = 4096 1024\ngoal = none\n"}, "levels are too slow"},
};

START_TEST(too_much_is_refused_with_the_limit_named)
{
    struct path_list names = {0};
    struct sample_file *files = must_allocate(crowds[_i].count + 2, sizeof *files);
    files[0] = (struct sample_file)INI;
    for (size_t i = 1; i <= crowds[_i].count; i++) {
        ck_assert(path_list_add(&names, path_format("%zu.%s", i, crowds[_i].file.path)));
        files[i] = crowds[_i].file;
        files[i].path = names.items[i - 1];
    }
    assert_refused(sample_zip("p.zip", files), crowds[_i].why);
    path_list_free(&names);
    free(files);
}
END_TEST

START_TEST(a_level_that_is_slow_to_load_is_refused)
{
    char text[4000] = "[level]\nsize = 4096 1024\ngoal = none\n[scenery]\n";
    for (int i = 0; i < 40; i++)
        text_append(text, sizeof text, "ellipse = 0 0 4096 1024\n");
    assert_refused(sample_zip("p.zip", SAMPLE_FILES(INI, {"a.level", .text = text})),
                   "the level is too slow to load: the limit");
}
END_TEST

/* Where a field is in the last entry of the zip's directory, and what is written over it. */
static const struct {
    size_t offset;
    const char bytes[5], *why;
} lies[] = {
    {24, "\x10\0\0\0", "its size is not what the zip says"},
    {24, "\0\0\x20\0", "its size is not what the zip says"},
    {20, "\0\0\0\x10", "its files overlap"},
    {16, "junk", "cannot be unpacked"},
    {46, "a.le", "two files have one name"},
};

START_TEST(a_zip_that_lies_is_refused)
{
    size_t size;
    const char *path = sample_zip("p.zip", SAMPLE_FILES(INI, LEVEL, {"b.level", .zeros = 1 << 20}));
    char *bytes = must(file_read(path, 1, &size, &problems));
    char *entry = bytes + size - 4;
    while (memcmp(entry, "PK\1\2", 4) != 0)
        entry--;
    memcpy(entry + lies[_i].offset, lies[_i].bytes, 4);
    assert_refused(scratch_bytes("p.zip", bytes, size), lies[_i].why);
    free(bytes);
}
END_TEST

static const char *const spellings[][5] = {
    {"pack.ini", "in/a.level", "in/a.replay", "art/hi.scene", "junk.wtest"},
    {"My pack/pack.ini", "My pack/in/a.level", "My pack/in/a.replay", "My pack/art/hi.scene",
     "__MACOSX/My pack/in/._a.level"},
    {"a\\b\\pack.ini", "a\\b\\in\\a.level", "a\\b\\in\\a.replay", "a\\b\\art\\hi.scene",
     "a\\b.level"},
    {"P/PACK.INI", "p/IN/A.LEVEL", "P/in/a.Replay", "P/ART/HI.SCENE", "P/.hidden/b.level"},
};

START_TEST(a_zip_installs_the_same_however_it_was_made)
{
    const char *const *names = spellings[_i];
    ck_assert_int_eq(
        install(SAMPLE_FILES(
            {names[0], .text = SAMPLE_INI("order = in/a\n")},
            {names[1], .text = SAMPLE_FIELD("title = One\n[scenes]\nstart = ../art/hi\n")},
            {names[2], .text = "[replay]\n"}, {names[3], .text = SAMPLE_SCENE},
            {names[4], .text = "junk"})),
        INSTALL_ADDED);
    ck_assert_uint_eq(pack.level_count, 1);
    ck_assert_str_eq(names_in(PACKS), "caves ");
    ck_assert(text_same(names_in(PACKS "/caves"), "art in pack.ini "));
    assert_title("caves/in/a", "One");
    ck_assert(catalogue_has_solution("caves/in/a", &(struct level){0}));
}
END_TEST

START_TEST(a_new_version_replaces_the_old_only_if_it_is_sound)
{
    install_as(sample_zip("p.zip", SAMPLE_FILES(INI, LEVEL, {"old", .text = ""})), "mine");
    ck_assert_int_eq(install(SAMPLE_FILES(INI, {"a.level", .text = "junk"})), INSTALL_REFUSED);
    assert_title("mine/a", "One");
    ck_assert_int_eq(install(SAMPLE_FILES(INI, {"a.level", .text = SAMPLE_BURROW("Two")})),
                     INSTALL_REPLACED);
    assert_title("mine/a", "Two");
    ck_assert_str_eq(names_in(PACKS), "mine ");
    ck_assert_str_eq(names_in(PACKS "/mine"), "a.level pack.ini ");
}
END_TEST

START_TEST(another_pack_of_the_same_name_replaces_nothing_and_shares_no_progress)
{
    install(SAMPLE_FILES(INI, LEVEL));
    ck_assert_int_eq(install(SAMPLE_FILES({"pack.ini", .text = SAMPLE_INI("author = Bob\n")},
                                          {"a.level", .text = SAMPLE_BURROW("Two")})),
                     INSTALL_REFUSED);
    assert_contains(problems_first(&problems),
                    "another pack, 'Caves' by Ann, is installed as caves");
    assert_title("caves/a", "One");
    char *anns = catalogue_lasting_name("caves/a");
    ck_assert(uninstall("caves"));
    ck_assert_int_eq(install_as(scratch_path("p.zip"), NULL), INSTALL_ADDED);
    char *bobs = catalogue_lasting_name("caves/a");
    ck_assert_str_ne(anns, bobs);
    free(anns);
    free(bobs);
}
END_TEST

START_TEST(no_pack_takes_a_name_that_is_the_games)
{
    install(SAMPLE_FILES({"pack.ini", .text = "[pack]\ntitle = FIELDS\n"},
                         {"01-first-steps.level", .text = SAMPLE_BURROW("One")}));
    assert_title("fields-pack/01-first-steps", "One");
    static const char *const names[] = {"own", "fields", "packs", "../levels", ".", "", "a/b"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_int_eq(install_as(scratch_path("p.zip"), names[i]), INSTALL_REFUSED);

    sample_folder(PACKS "/fields", SAMPLE_FILES(INI, LEVEL));
    sample_folder(PACKS "/own", SAMPLE_FILES(INI, LEVEL));
    ck_assert_ptr_null(catalogue_load("fields/a", &problems));
    ck_assert_ptr_null(catalogue_load("own/a", &problems));
}
END_TEST

START_TEST(a_title_gives_a_plain_name)
{
    static const char *const cases[][2] = {
        {"Ann's  Caves, vol. 2!", "anns-caves-vol-2"},
        {"../../etc", "etc"},
        {"?", "levels"},
        {"Own", "own-pack"},
        {"Été — 洞窟", "été-洞窟"},
        {FORTY " more", FORTY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *name = installed_name_from(cases[i][0]);
        ck_assert_str_eq(name, cases[i][1]);
        free(name);
    }
}
END_TEST

START_TEST(a_cc2_pack_keeps_the_progress_that_its_zip_had)
{
    struct sample_file script = {_i ? "w/g.c2g" : NULL, .text = "game \"G\"\nmap \"A.c2m\""};
    sample_zip("p.zip", SAMPLE_FILES({"w/a.c2m", .title = "One"}, script));
    char *by_path = catalogue_lasting_name(scratch_path("p.zip:1"));
    ck_assert_int_eq(install_as(scratch_path("p.zip"), NULL), INSTALL_ADDED);
    ck_assert_int_eq(install_as(scratch_path("p.zip"), NULL), INSTALL_REPLACED);
    unlink(scratch_path("p.zip"));
    assert_title("p:1", "One");
    char *installed = catalogue_lasting_name("p:1");
    ck_assert_str_eq(installed, by_path);
    free(installed);
    free(by_path);
}
END_TEST

START_TEST(uninstall_removes_only_a_pack)
{
    install(SAMPLE_FILES(INI, LEVEL));
    sample_folder("home/data/weasels",
                  SAMPLE_FILES({"levels/a.level", .text = ""},
                               {"packs/link", "../levels", .is_link = true},
                               {"packs/caves/link", "../../levels", .is_link = true}));
    const char *const names[] = {"..", ".", "", "../levels", "caves/..", "link/", "own", "fields"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert(!uninstall(names[i]));
    ck_assert(!uninstall(scratch_path("home/data/weasels/levels")));
    ck_assert_str_eq(names_in(PACKS), "caves link ");
    ck_assert(uninstall("CAVES") && uninstall("link"));
    ck_assert_str_eq(names_in(PACKS), "");
    ck_assert_str_eq(names_in("home/data/weasels/levels"), "a.level ");
}
END_TEST

/* The signal is made to wait beforehand, as if it had come once the work had begun. */
START_TEST(an_interrupted_install_leaves_nothing)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    signal(SIGHUP, SIG_DFL);
    sigprocmask(SIG_BLOCK, &held, NULL);
    raise(SIGHUP);
    assert_refused(sample_zip("p.zip", SAMPLE_FILES(INI, LEVEL)), "interrupted");
}
END_TEST

START_TEST(a_signal_takes_effect_once_the_staging_folder_is_gone)
{
    pid_t child = fork();
    if (child == 0) {
        struct staging staging;
        signal(SIGTERM, SIG_DFL);
        if (staging_open(&staging, scratch_path(PACKS), STAGING_ALONE, &problems))
            raise(SIGTERM);
        staging_close(&staging);
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    ck_assert_str_eq(names_in(""), "");
}
END_TEST

START_TEST(a_full_disk_leaves_nothing)
{
    const char *zip = sample_zip("p.zip", SAMPLE_FILES(INI, LEVEL, {"big", .zeros = 2 << 20}));
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, 1 << 20});
    assert_refused(zip, "'big' cannot be written");
}
END_TEST

START_TEST(what_a_kill_left_is_cleared_and_the_old_version_put_back)
{
    sample_folder(PACKS "/" STAGING_PREFIX "aaaaaa/new", SAMPLE_FILES(INI));
    sample_folder(PACKS "/" STAGING_PREFIX "aaaaaa/replaced/caves", SAMPLE_FILES(INI, LEVEL));
    ck_assert(!uninstall("other"));
    ck_assert_str_eq(names_in(PACKS), "caves ");
    assert_title("caves/a", "One");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_loop_test(suite, a_hostile_zip_is_refused_and_leaves_nothing, 0, COUNT_OF(hostile));
    add_loop_test(suite, too_much_is_refused_with_the_limit_named, 0, COUNT_OF(crowds));
    add_test(suite, a_level_that_is_slow_to_load_is_refused);
    add_loop_test(suite, a_zip_that_lies_is_refused, 0, COUNT_OF(lies));
    add_loop_test(suite, a_zip_installs_the_same_however_it_was_made, 0, COUNT_OF(spellings));
    add_test(suite, a_new_version_replaces_the_old_only_if_it_is_sound);
    add_test(suite, another_pack_of_the_same_name_replaces_nothing_and_shares_no_progress);
    add_test(suite, no_pack_takes_a_name_that_is_the_games);
    add_test(suite, a_title_gives_a_plain_name);
    add_loop_test(suite, a_cc2_pack_keeps_the_progress_that_its_zip_had, 0, 2);
    add_test(suite, uninstall_removes_only_a_pack);
    add_test(suite, an_interrupted_install_leaves_nothing);
    add_test(suite, a_signal_takes_effect_once_the_staging_folder_is_gone);
    add_test(suite, a_full_disk_leaves_nothing);
    add_test(suite, what_a_kill_left_is_cleared_and_the_old_version_put_back);
}
