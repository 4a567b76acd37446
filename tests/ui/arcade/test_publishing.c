/* An arcade's own campaign. */
#include <stdlib.h>

#include "arcade/live/visitor.h"
#include "arcade/publishing.h"
#include "support/packs.h"
#include "text/quota.h"
#include "ui/arcade/patron.h"

#define OWN_FOLDER "arcade/players/1/weasels/levels/"

static struct driver *author_of(const char *level)
{
    struct driver *ada = patron_called("Ada");
    put_file(OWN_FOLDER "mine.level", level);
    choose(ada, "Your levels");
    return ada;
}

static void win_and_publish(struct driver *author)
{
    driver_type(author, "\r\033");
    win_with_flame(author);
    driver_type(author, "qpy");
}

START_TEST(a_level_that_its_maker_has_won_can_be_played_by_all)
{
    struct driver *bea, *ada = author_of(FLAME_LEVEL);
    bea = patron_called("Bea");
    driver_type(as(ada), "py");
    assert_shows(ada, "win it first");
    driver_type(ada, "\033");
    win_and_publish(ada);
    assert_shows(ada, "Everybody can now play");

    choose(as(bea), MADE_HERE_TITLE);
    assert_shows(bea, "By Ada");
    driver_type(bea, "\r\033");
    win_with_flame(bea);
    assert_shows(bea, "Ranked 1st of 1 here");
    assert_hides(bea, "overall");
}
END_TEST

START_TEST(a_win_of_another_version_does_not_do)
{
    struct driver *ada = author_of(FLAME_LEVEL);
    driver_type(ada, "\r\033");
    win_with_flame(ada);
    put_file(OWN_FOLDER "mine.level", FLAME_LEVEL "mine = 1\n");
    put_file(OWN_FOLDER "mine.replay", FLAME_SOLUTION);
    driver_type(ada, "qpy");
    assert_shows(ada, "win it first");
    ck_assert_uint_eq(count_files("arcade/packs", ""), 0);
}
END_TEST

START_TEST(a_win_in_the_editor_does)
{
    struct driver *ada = author_of(FLAME_LEVEL);
    driver_type(ada, "ep\033");
    win_with_flame(ada);
    driver_type(ada, "q\033q");
    put_file(OWN_FOLDER "other.level", FLAME_LEVEL "mine = 0\n");
    driver_type(ada, "q");
    choose(ada, "Your levels");
    driver_type(ada, "2ep\033");
    win_with_flame(ada);
    driver_type(ada, "q\033q1py");
    assert_shows(ada, "Everybody can now play");
}
END_TEST

#define WITH_SCENE(name) FLAME_LEVEL "[scenes]\nstart = " name "\n"

START_TEST(the_files_that_it_names_go_with_it_and_no_others)
{
    put_file(OWN_FOLDER "hello.scene", SAMPLE_SCENE);
    put_file(OWN_FOLDER "private.scene", SAMPLE_SCENE);
    struct driver *ada = author_of(WITH_SCENE("hello.scene"));
    win_and_publish(ada);
    ck_assert_uint_eq(count_files("arcade/packs", ".scene"), 1);
    driver_type(ada, "\033xy");
    ck_assert_uint_eq(count_files("arcade/packs", ""), 0);
    ck_assert_uint_eq(count_files(OWN_FOLDER, ""), 1);
    assert_shows(ada, "no levels here yet");
}
END_TEST

START_TEST(a_named_file_cannot_pass_for_a_level)
{
    put_file(OWN_FOLDER "other.level", SAMPLE_SCENE);
    struct driver *ada = author_of(WITH_SCENE("other.level"));
    win_and_publish(ada);
    assert_shows(ada, "Not published");
    ck_assert_uint_eq(count_files("arcade/packs", ""), 0);
}
END_TEST

START_TEST(a_level_cannot_name_another_players_file)
{
    put_file("arcade/players/2/weasels/levels/theirs.scene", SAMPLE_SCENE);
    struct driver *ada = author_of(WITH_SCENE("../../../2/weasels/levels/theirs.scene"));
    driver_type(ada, "py");
    assert_shows(ada, "Not published");
    driver_type(ada, "\033\r");
    assert_hides(ada, "PAUSED");
}
END_TEST

START_TEST(publishing_again_replaces_it_and_the_cap_counts_it_once)
{
    patrons_arcade()->rules.caps[CAP_PUBLISHED] = 1;
    struct driver *ada = author_of(FLAME_LEVEL);
    put_file(OWN_FOLDER "second.level", FLAME_LEVEL);
    win_and_publish(ada);
    driver_type(ada, "\0331");
    put_file(OWN_FOLDER "mine.level", FLAME_LEVEL "mine = 0\n");
    win_and_publish(ada);
    assert_shows(ada, "Everybody can now play");
    char *copy = get_file("arcade/packs/" MADE_HERE "/1/level.level");
    assert_contains(copy, "mine = 0");
    free(copy);

    driver_type(ada, "\0332");
    win_and_publish(ada);
    assert_shows(ada, "as many there as a player may");
    driver_type(ada, "\0331pw\0332py");
    assert_shows(ada, "Everybody can now play");
    ck_assert_uint_eq(count_files("arcade/packs", ".level"), 1);
}
END_TEST

START_TEST(levels_cannot_take_the_room_that_progress_needs)
{
    patrons_arcade()->rules.caps[CAP_DISK_KIB] = 128;
    struct driver *ada = author_of(FLAME_LEVEL);
    /* There is room for the copy, but not for its replay. */
    static char filler[88 << 10];
    scratch_bytes(OWN_FOLDER "filler", filler, sizeof filler);
    driver_type(ada, "cwarm\r\r");
    assert_shows(ada, "quota");
    driver_type(ada, "\033\033");
    ck_assert_int_eq(folder_kib(scratch_path(OWN_FOLDER)), 92);
    patron_leave(ada);
    ada = patron_called("Ada");
    open_first_level(ada);
    win_with_flame(ada);
    ck_assert(!ada->app->notices.save_failed);
}
END_TEST

static void run_pragma(const char *sql)
{
    database_begin(patrons_arcade()->database, DATABASE_READ);
    database_run(patrons_arcade()->database, sql, NULL);
    ck_assert_pstr_eq(database_end(patrons_arcade()->database), NULL);
}

START_TEST(a_withdrawal_that_the_database_refuses_changes_nothing)
{
    struct driver *ada = author_of(FLAME_LEVEL);
    win_and_publish(ada);
    run_pragma("PRAGMA query_only = ON");
    driver_type(ada, "\033xy");
    assert_shows(ada, "Not withdrawn");
    ck_assert_uint_eq(count_files("arcade/packs", ".level"), 1);
    ck_assert_uint_eq(count_files(OWN_FOLDER, ".level"), 1);
    run_pragma("PRAGMA query_only = OFF");
    driver_type(ada, "\033pw");
    ck_assert(!path_is_folder(scratch_path("arcade/packs/" MADE_HERE)));
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, patrons_open, patrons_close);
    add_test(suite, a_level_that_its_maker_has_won_can_be_played_by_all);
    add_test(suite, a_win_of_another_version_does_not_do);
    add_test(suite, a_win_in_the_editor_does);
    add_test(suite, the_files_that_it_names_go_with_it_and_no_others);
    add_test(suite, a_named_file_cannot_pass_for_a_level);
    add_test(suite, a_level_cannot_name_another_players_file);
    add_test(suite, publishing_again_replaces_it_and_the_cap_counts_it_once);
    add_test(suite, levels_cannot_take_the_room_that_progress_needs);
    add_test(suite, a_withdrawal_that_the_database_refuses_changes_nothing);
}
