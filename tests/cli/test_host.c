/* `weasels host`: real visits on a pty, and the operator's commands. */
#include <signal.h>
#include <stdlib.h>

#include "arcade/sample_arcade.h"
#include "base/array.h"
#include "base/must.h"
#include "support/packs.h"
#include "support/program.h"
#include "text/paths.h"
#include "ui/game.h"

static char output[8192];

static struct pty *connect_as(const char *key)
{
    char line[100];
    snprintf(line, sizeof line, "publickey ssh-ed25519 %s\n", key);
    setenv("SSH_USER_AUTH", scratch_file(key, line), true);
    return pty_start(
        (struct pty_options){.command = PTY_LIST(GAME, "host", scratch_path("arcade"))});
}

static struct pty *enrol(const char *nickname)
{
    struct pty *pty = connect_as(nickname);
    pty_wait_for(pty, "nickname");
    pty_type(pty, nickname);
    pty_type(pty, "\r");
    pty_wait_for(pty, "Playing now");
    return pty;
}

static void open_level(struct pty *pty)
{
    pty_type(pty, "\r\r");
    pty_wait_for(pty, "PAUSED");
}

static void win(struct pty *pty)
{
    pty_type(pty, "\r=== ");
    pty_wait_for(pty, "You won!");
}

static void hang_up(struct pty *pty)
{
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_free(pty);
}

static void assert_ends_with(struct pty *pty, const char *words)
{
    pty_wait_for_exit(pty);
    assert_contains(pty_output(pty), words);
    pty_free(pty);
}

static int ask(const char *command)
{
    setenv("SSH_ORIGINAL_COMMAND", command, true);
    int status = program_run("host arcade </dev/null", output, sizeof output);
    unsetenv("SSH_ORIGINAL_COMMAND");
    return status;
}

START_TEST(scores_are_printed_with_no_terminal)
{
    sample_arcade_write("");
    struct pty *ada = enrol("Ada");
    open_level(ada);
    win(ada);
    hang_up(ada);
    ck_assert_int_eq(ask("scores"), 0);
    assert_contains(output, "15 points             1 level, 1 first      Ada");
    static const char *const names[] = {FIRST_LEVEL, "FIELDS/First", "first", "warm welcome"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char command[64];
        snprintf(command, sizeof command, " scores  %s", names[i]);
        ck_assert_int_eq(ask(command), 0);
        assert_contains(output, "    1  1 tool in 0:0");
    }
    ck_assert_int_eq(ask("scores " SECOND_LEVEL), 0);
    assert_contains(output, "Nobody is ranked yet");
    assert_file_has("arcade/visits.log", "nickname=\"Ada\" seconds=");
}
END_TEST

static const char *const paths[] = {
    "arcade/players/1/weasels/levels/secret.level",
    "own/../../../1/weasels/levels/secret",
    "../arcade/players/1/weasels/levels/secret",
    "levels/fields/first.level",
    "own/secret",
    "\033]0;title\007",
};

START_TEST(scores_takes_no_path)
{
    sample_arcade_write("");
    put_file("arcade/players/1/weasels/levels/secret.level", FLAME_LEVEL);
    put_file("weasels/levels/secret.level", FLAME_LEVEL);
    char command[100];
    snprintf(command, sizeof command, "scores %s", paths[_i]);
    ck_assert_int_eq(ask(command), 2);
    assert_contains(output, "no level here is called");
    ck_assert_ptr_null(strchr(output, '\033'));
}
END_TEST

static const char *const other_commands[] = {"",           "sh",       "players",
                                             "scoresheet", "scp -t .", "--help"};

START_TEST(any_other_command_gets_a_line_of_help)
{
    sample_arcade_write("");
    ck_assert_int_eq(ask(other_commands[_i]), 2);
    assert_contains(output, "ssh HOST scores");
    ck_assert_str_eq(strchr(output, '\n'), "\n");
}
END_TEST

START_TEST(the_debugger_names_no_file)
{
    sample_arcade_write("");
    struct pty *ada = enrol("Ada");
    open_level(ada);
    pty_type(ada, "d:source /etc/passwd\r");
    pty_wait_for(ada, "switched off");
    hang_up(ada);
}
END_TEST

START_TEST(a_killed_visit_keeps_its_run_frees_its_seat_and_is_logged)
{
    sample_arcade_write("most-players = 1\n");
    struct pty *ada = enrol("Ada");
    assert_ends_with(connect_as("Bea"), "The arcade is full");
    open_level(ada);
    pty_type(ada, "\r");
    game_wait_for_file(ada, "arcade/players/1/weasels/runs/1.replay", "place");
    pty_signal(ada, SIGKILL);
    pty_wait_for_exit(ada);
    pty_free(ada);

    ada = connect_as("Ada");
    pty_wait_for(ada, "Resume");
    pty_quit(ada);
    char *log = get_file("arcade/visits.log");
    const char *line = log;
    static const char *const endings[] = {"try again later.\n", "killed\n", "quit\n"};
    for (size_t i = 0; i < COUNT_OF(endings); i++, line = strchr(line, '\n') + 1)
        ck_assert_ptr_eq(strstr(line, endings[i]) + strlen(endings[i]), strchr(line, '\n') + 1);
    ck_assert_str_eq(line, "");
    free(log);
}
END_TEST

START_TEST(one_key_cannot_fill_the_arcade)
{
    sample_arcade_write("logins-each = 1\n");
    struct pty *ada = enrol("Ada");
    assert_ends_with(connect_as("Ada"), "as many logins");
    pty_quit(enrol("Bea"));
    pty_quit(ada);
}
END_TEST

START_TEST(an_idle_visit_is_saved_and_ended)
{
    sample_arcade_write("");
    pty_quit(enrol("Ada"));
    sample_arcade_write("idle-seconds = 1\n");
    struct pty *ada = connect_as("Ada");
    if (_i)
        pty_resize(ada, (struct point){10, 5});
    assert_ends_with(ada, "no key was pressed");
    assert_file_has("arcade/visits.log", " idle\n");
}
END_TEST

#define ENDLESS_LEVEL FLAT_FIELD("Endless", "goal = none\n[objects]\ncat = 20 59 right\n")

START_TEST(the_debugger_is_held_to_the_processor_time)
{
    sample_arcade_write("processor-seconds = 2\n");
    put_file("levels/" FIRST_LEVEL ".level", ENDLESS_LEVEL);
    struct pty *ada = enrol("Ada");
    open_level(ada);
    pty_type(ada, "d:break 1 == 2\r:goto 9000000\r");
    assert_ends_with(ada, "all the processor time");
    assert_file_has("arcade/visits.log", "out of processor time");
}
END_TEST

/* ASan reserves far more than any cap. */
#ifndef __SANITIZE_ADDRESS__
START_TEST(the_editor_is_held_to_the_memory)
{
    sample_arcade_write("memory-mib = 48\n");
    FILE *level = must(fopen(put_file("arcade/players/1/weasels/levels/vast.level", ""), "w"));
    fputs("[level]\nsize = 4096 1024\ngoal = none\n[objects]\n", level);
    for (int32_t i = 0; i < 9000; i++)
        fprintf(level, "weasel = %d 600 right\n", 20 + i % 4000);
    fclose(level);
    struct pty *ada = enrol("Ada");
    pty_click(ada, pty_wait_for(ada, "Your levels"));
    pty_type(ada, "epd");
    assert_ends_with(ada, "more memory than this arcade allows");
    pty_quit(enrol("Bea"));
    assert_file_has("arcade/visits.log", " out of memory\n");
}
END_TEST
#endif

static const struct {
    const char *lines, *complaint;
} bad_rules[] = {
    {"most-player = 3\n", "host.ini:3: unknown key 'most-player'"},
    {"idle-seconds = -1\n", "idle-seconds"},
    {"disk-mib = 20 GiB\n", "GiB"},
    {"memory-mib = 8\n", "needs 48"},
    {"format = 2\n", "newer"},
};

START_TEST(a_faulty_host_ini_lets_nobody_in)
{
    sample_arcade_write(bad_rules[_i].lines);
    assert_gives("host arcade check", 2, bad_rules[_i].complaint);
    ck_assert_int_eq(ask("scores"), 2);
    assert_file_has("arcade/visits.log", bad_rules[_i].complaint);
}
END_TEST

START_TEST(a_new_arcade_gets_a_host_ini_that_reads_as_the_usual_rules)
{
    assert_gives("host new/arcade players", 2, "holds no arcade");
    assert_gives("host new/arcade check", 0, "is ready");
    struct problems problems = {0};
    struct document *document = document_load(scratch_path("new/arcade/host.ini"), 1, &problems);
    struct house_rules rules = {.greeting = ""}, usual = house_rules_usual();
    house_rules_read(&rules, must(document));
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_mem_eq(&rules, &usual, sizeof rules);
    document_free(document);
}
END_TEST

static void publish(struct pty *pty)
{
    pty_click(pty, pty_wait_for(pty, "Your levels"));
    pty_type(pty, "\r");
    pty_wait_for(pty, "PAUSED");
    win(pty);
    pty_type(pty, "qpy");
    pty_wait_for(pty, "Published");
}

START_TEST(the_operator_renames_and_removes_levels)
{
    sample_arcade_write("");
    put_file("arcade/players/1/weasels/levels/mine.level", FLAME_LEVEL);
    struct pty *ada = enrol("Ada");
    publish(ada);
    hang_up(ada);
    assert_gives("host arcade levels", 0, "     1  Ada               Warm welcome");
    assert_gives("host arcade rename-level 1 'a ; b'", 2, "one line");
    assert_gives("host arcade rename-level 'warm welcome' 'Cold feet'", 0, "is now Cold feet");
    assert_gives("host arcade scores 'Cold feet'", 0, "Cold feet\nNobody");
    assert_gives("host arcade scores made_here/1", 0, "Cold feet");
    assert_gives("host arcade uninstall made_here", 2, "no pack of that name");
    assert_gives("host arcade remove-level 2", 2, "no published level");
    assert_gives("host arcade remove-level 1", 0, "Removed level 1");
    ck_assert_uint_eq(count_files("arcade/packs", ""), 0);
    assert_file_has("arcade/players/1/weasels/levels/mine.level", "Warm welcome");
}
END_TEST

START_TEST(the_operator_renames_and_removes_a_player_who_is_here)
{
    sample_arcade_write("");
    put_file("arcade/players/1/weasels/levels/mine.level", FLAME_LEVEL);
    struct pty *ada = enrol("Ada"), *bea = enrol("Bea");
    publish(ada);
    assert_gives("host arcade players", 0, "here now    Bea");
    assert_gives("host arcade rename-player ada BEA", 2, "already");
    assert_gives("host arcade rename-player ada Cy", 0, "Ada is now Cy");
    pty_wait_for(bea, "Cy  ");
    assert_gives("host arcade remove-player Ada", 2, "No player has");
    assert_gives("host arcade remove-player cy", 0, "Removed Cy");
    assert_ends_with(ada, "has ended this visit");
    ck_assert_uint_eq(count_files("arcade/players", ""), 0);
    ck_assert_uint_eq(count_files("arcade/packs", ""), 0);
    pty_quit(bea);
}
END_TEST

START_TEST(a_pack_is_installed_for_all)
{
    sample_arcade_write("");
    sample_zip("caves.zip", SAMPLE_FILES({"pack.ini", .text = SAMPLE_INI("")},
                                         {"sump.level", .text = FLAME_LEVEL},
                                         {"sump.replay", .text = FLAME_SOLUTION}));
    assert_gives("host arcade install caves.zip", 0, "Installed caves");
    struct pty *ada = enrol("Ada");
    pty_click(ada, pty_wait_for(ada, "Packs"));
    pty_wait_for(ada, "Caves");
    open_level(ada);
    win(ada);
    hang_up(ada);
    assert_gives("host arcade scores caves/sump", 0, "Ada");
    assert_gives("host arcade scores", 0, "Ada");
    assert_gives("host arcade uninstall caves", 0, "Removed caves");
    assert_gives("host arcade scores", 0, "Nobody");
}
END_TEST

START_TEST(a_level_of_a_numbered_pack_is_watched_and_ranked)
{
    sample_arcade_write("");
    sample_zip("rooms.zip", SAMPLE_FILES({"hall.c2m", .title = "The hall"}));
    assert_gives("host arcade install rooms.zip", 0, "Installed rooms");
    struct pty *ada = enrol("Ada"), *bea = enrol("Bea");
    pty_click(ada, pty_wait_for(ada, "Packs"));
    open_level(ada);
    pty_wait_for(bea, "The hall");
    pty_type(bea, "w");
    pty_wait_for(bea, "PAUSED");
    pty_type(ada, "d:insert 1 hold right\r:insert 30 hold none\rd ");
    pty_wait_for(ada, "Ranked 1st of 1 here, and 1st");
    pty_wait_for(bea, "WON");
    hang_up(bea);
    hang_up(ada);
    ck_assert_int_eq(ask("scores rooms:1"), 0);
    assert_contains(output, "Ada");
}
END_TEST

void add_tests(struct suite *suite)
{
    add_test(suite, scores_are_printed_with_no_terminal);
    add_loop_test(suite, scores_takes_no_path, 0, COUNT_OF(paths));
    add_loop_test(suite, any_other_command_gets_a_line_of_help, 0, COUNT_OF(other_commands));
    add_test(suite, the_debugger_names_no_file);
    add_test(suite, a_killed_visit_keeps_its_run_frees_its_seat_and_is_logged);
    add_test(suite, one_key_cannot_fill_the_arcade);
    add_loop_test(suite, an_idle_visit_is_saved_and_ended, 0, 2);
    add_test(suite, the_debugger_is_held_to_the_processor_time);
#ifndef __SANITIZE_ADDRESS__
    add_test(suite, the_editor_is_held_to_the_memory);
#endif
    add_loop_test(suite, a_faulty_host_ini_lets_nobody_in, 0, COUNT_OF(bad_rules));
    add_test(suite, a_new_arcade_gets_a_host_ini_that_reads_as_the_usual_rules);
    add_test(suite, the_operator_renames_and_removes_levels);
    add_test(suite, the_operator_renames_and_removes_a_player_who_is_here);
    add_test(suite, a_pack_is_installed_for_all);
    add_test(suite, a_level_of_a_numbered_pack_is_watched_and_ranked);
}
