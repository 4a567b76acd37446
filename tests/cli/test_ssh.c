/* The arcade through a real sshd, with real ssh clients. */
#include "arcade/sample_arcade.h"
#include "support/sshd.h"
#include "ui/game.h"

enum { PLAYERS = 4, WATCHER = PLAYERS + 1 };

static struct sshd sshd;

static void set_up(void)
{
    sample_arcade_write("greeting = Mind the weasels.\n");
    ck_assert(sshd_start(&sshd, GAME, scratch_path(""), WATCHER));
}

static void tear_down(void)
{
    sshd_stop(&sshd);
}

static struct pty *connect_as(int32_t number, struct point size)
{
    char host[32];
    snprintf(host, sizeof host, "player%d", number);
    return pty_start(
        (struct pty_options){.command = PTY_LIST("ssh", "-F", sshd.config, host), .size = size});
}

static struct pty *enrol(int32_t number, struct point size)
{
    struct pty *pty = connect_as(number, size);
    char keys[32];
    snprintf(keys, sizeof keys, "Rival %d\r", number);
    pty_wait_for(pty, "Mind the weasels.");
    pty_type(pty, keys);
    pty_wait_for(pty, "Playing now");
    return pty;
}

/* Takes the pty over, and gives what the client printed. It lasts until the next call. */
static const char *output_of(struct pty *pty, int status)
{
    static char output[4096];
    ck_assert_msg(pty_wait_for_exit(pty) == status, "%s", pty_output(pty));
    snprintf(output, sizeof output, "%s", pty_output(pty));
    pty_free(pty);
    return output;
}

#define SSH(...)                                                                                   \
    pty_start((struct pty_options){.command = PTY_LIST("ssh", "-F", sshd.config, __VA_ARGS__)})

START_TEST(players_win_while_one_watches_and_all_are_on_the_board)
{
    struct pty *players[PLAYERS];
    for (int32_t i = 0; i < PLAYERS; i++) {
        players[i] = enrol(1 + i, (struct point){80, 24});
        pty_type(players[i], "\r\r");
        pty_wait_for(players[i], "PAUSED");
    }
    struct pty *watcher = enrol(WATCHER, (struct point){120, 40});
    pty_click(watcher, pty_wait_for(watcher, "Rival 2 "));
    pty_wait_for(watcher, "WATCHING  Rival 2  Warm welcome");
    for (int32_t i = 0; i < PLAYERS; i++)
        pty_type(players[i], "\r== ");
    for (int32_t i = 0; i < PLAYERS; i++)
        pty_wait_for(players[i], "Ranked");
    pty_wait_for(watcher, "WON");
    pty_type(players[1], "r");
    pty_wait_for(watcher, "PAUSED");
    for (int32_t i = 0; i < PLAYERS; i++)
        pty_free(players[i]);
    pty_wait_for(watcher, "can no longer be watched");
    pty_free(watcher);

    const char *board = output_of(SSH("player5", "scores", FIRST_LEVEL), 0);
    for (int32_t number = 1; number <= WATCHER; number++) {
        char nickname[32];
        snprintf(nickname, sizeof nickname, "Rival %d", number);
        ck_assert_int_eq(strstr(board, nickname) != NULL, number != WATCHER);
    }
    struct pty *again = connect_as(1, (struct point){80, 24});
    pty_wait_for(again, "1/2");
    ck_assert(pty_shows(again, " Rival 1 "));
    pty_quit(again);
    assert_file_has("arcade/visits.log", "from=127.0.0.1 player=1 nickname=\"Rival 1\"");
}
END_TEST

START_TEST(no_other_command_runs_and_nothing_is_forwarded)
{
    assert_contains(output_of(SSH("player1", "touch", scratch_path("made")), 2), "scores [LEVEL]");
    ck_assert_ptr_null(get_file("made"));
    char sockets[2 * PATH_MAX];
    snprintf(sockets, sizeof sockets, "%s:%s", scratch_path("far"), scratch_path("near"));
    assert_contains(
        output_of(SSH("-N", "-o", "ExitOnForwardFailure=yes", "-R", sockets, "player1"), 255),
        "forwarding failed");
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, set_up, tear_down);
    add_test(suite, players_win_while_one_watches_and_all_are_on_the_board);
    add_test(suite, no_other_command_runs_and_nothing_is_forwarded);
}
