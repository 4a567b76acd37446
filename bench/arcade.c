/* An arcade under load, through a real sshd: see docs/performance.md.
 * usage: bench/arcade PROGRAM FOLDER PLAYERS WATCHERS SECONDS */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/live/seats.h"
#include "base/microseconds.h"
#include "base/must.h"
#include "clients.h"
#include "formats/replay_file.h"
#include "profile/catalogue.h"
#include "times.h"
#include "usage.h"

enum { MOST_LAG = 100 * MILLISECOND, MOST_KIB = 20 << 10 };
enum { LONGEST_WIN_SECONDS = 40, OVERTIME = 120 * SECOND, MOST_LAGS = 1 << 16 };
enum { KEY_GAP = SECOND / 4, RUNNING_TIME = 2 * SECOND, PAUSED_TIME = SECOND / 5 };

struct field {
    const char *name;
    int32_t number; /* in the level list */
    struct replay *solution;
};

/* At the top left of the HUD. Its third cell tells " PAUSED " and "  WON   " from the rest. */
enum chip { CHIP_RUNNING, CHIP_PAUSED, CHIP_WON };

struct contestant {
    struct ssh_client *client;
    const struct field *field;
    int64_t moves_at, toggles_at;
    int64_t toggled_at; /* while the effect is awaited; or 0 */
    enum chip before;
    int32_t moves, wins;
};

static struct clients clients;
static struct contestant players[MOST_CLIENTS];
static int64_t lags[MOST_LAGS];
static size_t lag_count;

/* Any key of a player with the laser pointer would take the run over. */
static bool suits(const struct level *level, const struct replay *solution)
{
    for (size_t i = 0; i < solution->input_count; i++)
        if (strcmp(solution->inputs[i].command.verb->name, "point") == 0)
            return false;
    struct sim *sim = must(sim_start(level));
    sim->inputs = replay_inputs(solution);
    sim_run_until(sim, LONGEST_WIN_SECONDS * level->world->tics_per_second * FRAMES_PER_TIC);
    bool wins = sim->state->outcome == OUTCOME_WON;
    sim_free(sim);
    return wins;
}

static int32_t choose_fields(const struct path_list *names, struct field *fields)
{
    int32_t count = 0, number = 0;
    for (size_t i = 0; i < names->count && count < MOST_CLIENTS; i++) {
        const char *name = names->items[i];
        if (strncmp(name, "fields/", strlen("fields/")) != 0)
            continue;
        struct problems problems = {0};
        struct level *level = must(catalogue_load(name, &problems));
        fields[count] =
            (struct field){name, ++number, must(catalogue_load_solution(name, level, &problems))};
        if (suits(level, fields[count].solution))
            count++;
        else
            replay_free(fields[count].solution);
        level_free(level);
    }
    if (count == 0) {
        fputs("no field suits\n", stderr);
        exit(EXIT_FAILURE);
    }
    return count;
}

static struct ssh_client *enrol(void)
{
    struct ssh_client *client = clients_connect(&clients, NULL);
    clients_wait_for(&clients, client, "nickname");
    client_type(client, "P%03d\r", clients.count);
    clients_wait_for(&clients, client, "Playing now");
    return client;
}

/* The moves are typed into the debugger beforehand, since under load no key could be timed. */
static void prepare(struct contestant *player, const struct field *field)
{
    *player = (struct contestant){enrol(), .field = field};
    client_type(player->client, "\r%d\r", field->number);
    clients_wait_for(&clients, player->client, "PAUSED");
    client_type(player->client, "0d");
    for (size_t i = 0; i < field->solution->input_count; i++) {
        const struct input *input = &field->solution->inputs[i];
        client_type(player->client, ":insert %s %s\r", clock_format(input->frame).text,
                    command_format(&input->command).text);
        clients_pump(&clients, microseconds_now() + 10 * (int64_t)MILLISECOND);
    }
    clients_wait_for(&clients, player->client, "DEBUG");
    client_type(player->client, "d");
    clients_wait_for(&clients, player->client, "PAUSED");
}

static void start_watching(int32_t steps)
{
    struct ssh_client *client = enrol();
    clients_wait_for(&clients, client, "w watch");
    client_type(client, "w");
    for (int32_t i = 0; i < steps; i++)
        client_type(client, "\t");
    clients_wait_for(&clients, client, "PAUSED");
}

static enum chip chip_of(const struct ssh_client *client)
{
    uint32_t glyph = emulator_cell(client->screen, (struct point){2, 0}).glyph;
    return glyph == 'A' ? CHIP_PAUSED : glyph == 'W' ? CHIP_WON : CHIP_RUNNING;
}

static void go_round_again(struct contestant *player, int64_t now)
{
    struct point at;
    player->toggled_at = 0;
    if (now < player->moves_at)
        return;
    player->moves_at = now + KEY_GAP;
    if (emulator_find(player->client->screen, "Watch it again", &at)) {
        player->wins++;
        player->moves_at = player->toggles_at = now + RUNNING_TIME;
        client_click(player->client, at);
    } else if (emulator_find(player->client->screen, "Space go on", NULL)) {
        client_type(player->client, " "); /* it was paused just as the closing scene began */
    }
}

static void play_on(struct contestant *player, int64_t now)
{
    enum chip chip = chip_of(player->client);
    if (chip == CHIP_WON) {
        go_round_again(player, now);
        return;
    }
    if (player->toggled_at && chip != player->before) {
        if (lag_count < MOST_LAGS)
            lags[lag_count++] = now - player->toggled_at;
        player->toggled_at = 0;
        player->toggles_at = now + (chip == CHIP_PAUSED ? PAUSED_TIME : RUNNING_TIME);
    }
    if (!player->toggled_at && now >= player->toggles_at) {
        player->toggled_at = now;
        player->before = chip;
        client_type(player->client, " ");
    }
    if (now >= player->moves_at) {
        player->moves_at = now + KEY_GAP;
        client_type(player->client, player->moves++ / 8 % 2 ? "h" : "l");
    }
}

/* Until the time is up and each has won. */
static void play(int32_t count, int64_t time)
{
    int64_t began = microseconds_now();
    for (int32_t i = 0; i < count; i++)
        players[i].moves_at = players[i].toggles_at = began + (int64_t)RUNNING_TIME * i / count;
    for (bool is_over = false; !is_over;) {
        clients_pump(&clients, microseconds_now() + 5 * (int64_t)MILLISECOND);
        int64_t now = microseconds_now();
        is_over = now >= began + time;
        for (int32_t i = 0; i < count; i++) {
            play_on(&players[i], now);
            is_over &= players[i].wins > 0 || now >= began + time + OVERTIME;
        }
    }
}

struct load {
    int64_t time, games, sshds, clients, pictures; /* so far */
    int64_t game_kib, sshd_kib;                    /* of the largest */
};

static struct load measure(const struct crowd *crowd)
{
    struct load load = {.time = microseconds_now(), .clients = process_time(getpid())};
    for (size_t i = 0; i < crowd->count; i++) {
        pid_t game = crowd->items[i].presence.process;
        pid_t sshd = (pid_t)process_status(game, "PPid");
        load.games += process_time(game);
        load.sshds += process_time(sshd);
        load.game_kib = later(load.game_kib, process_status(game, "VmHWM"));
        load.sshd_kib = later(load.sshd_kib, process_status(sshd, "VmHWM"));
    }
    for (int32_t i = 0; i < clients.count; i++) {
        load.clients += process_time(clients.items[i].job.process);
        load.pictures += clients.items[i].pictures;
    }
    return load;
}

static double lag_at(size_t percentile)
{
    size_t index = (lag_count - 1) * percentile / 100;
    return (double)lags[index] / MILLISECOND;
}

static bool report(struct load before, struct load after, size_t visits)
{
    double time = (double)(after.time - before.time);
    times_sort(lags, lag_count);
    printf("%zu visits for %.0f s, at %.1f pictures a second each\n", visits, time / SECOND,
           (double)(after.pictures - before.pictures) * SECOND / time / (double)visits);
    printf("key lag over %zu keys: median %.1f ms, 90%% %.1f ms, 99%% %.1f ms, worst %.1f ms\n",
           lag_count, lag_at(50), lag_at(90), lag_at(99), lag_at(100));
    printf("most resident: a game %.1f MiB, its sshd %.1f MiB\n", (double)after.game_kib / 1024,
           (double)after.sshd_kib / 1024);
    printf("cores used: games %.2f, sshd %.2f, clients and their screens %.2f\n",
           (double)(after.games - before.games) / time, (double)(after.sshds - before.sshds) / time,
           (double)(after.clients - before.clients) / time);
    return lag_at(50) * MILLISECOND < MOST_LAG && after.game_kib > 0 && after.game_kib <= MOST_KIB;
}

static bool is_on_board(int32_t index)
{
    char command[128], nickname[16];
    snprintf(command, sizeof command, "scores %s", players[index].field->name);
    snprintf(nickname, sizeof nickname, "P%03d", index + 1);
    struct ssh_client *client = clients_connect(&clients, command);
    for (bool has_ended = false; !has_ended;) {
        has_ended = job_state(&client->job) == JOB_ENDED;
        clients_pump(&clients, microseconds_now() + 20 * (int64_t)MILLISECOND);
    }
    bool is_there = emulator_find(client->screen, nickname, NULL);
    clients_close(&clients);
    return is_there;
}

static bool check_boards(int32_t count)
{
    int32_t won = 0, ranked = 0, wins = 0;
    for (int32_t i = 0; i < count; i++) {
        wins += players[i].wins;
        won += players[i].wins > 0;
        ranked += is_on_board(i);
    }
    printf("%d wins by %d of %d players, of whom %d are on their level's board\n", wins, won, count,
           ranked);
    return won == count && ranked == count;
}

int main(int argc, char **argv)
{
    enum { ARGUMENTS = 6 };
    int32_t count = argc == ARGUMENTS ? (int32_t)strtol(argv[3], NULL, 10) : 0;
    int32_t watchers = argc == ARGUMENTS ? (int32_t)strtol(argv[4], NULL, 10) : 0;
    if (count < 1 || watchers < 0 || count + watchers > MOST_CLIENTS) {
        fputs("usage: bench/arcade PROGRAM FOLDER PLAYERS WATCHERS SECONDS\n", stderr);
        return EXIT_FAILURE;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    struct problems problems = {0};
    struct arcade arcade;
    char *folder = must(path_format("%s/arcade", argv[2]));
    if (!arcade_open(&arcade, folder, &problems) ||
        !sshd_start(&clients.sshd, argv[1], argv[2], count + watchers)) {
        fprintf(stderr, "%s\n", problems.count ? problems_first(&problems) : "sshd did not start");
        exit(EXIT_FAILURE);
    }
    struct path_list names = {0};
    struct field fields[MOST_CLIENTS];
    catalogue_list(&names);
    int32_t field_count = choose_fields(&names, fields);
    printf("%d players on %d fields, and %d watchers\n", count, min32(count, field_count),
           watchers);
    for (int32_t i = 0; i < count; i++)
        prepare(&players[i], &fields[i % field_count]);
    for (int32_t i = 0; i < watchers; i++)
        start_watching(i * count / watchers);

    struct crowd crowd = {0};
    crowd_read(&crowd, &arcade, SEATS_OCCUPIED);
    struct load before = measure(&crowd);
    play(count, strtol(argv[5], NULL, 10) * SECOND);
    bool is_fine = lag_count > 0 && report(before, measure(&crowd), crowd.count);
    clients_close(&clients);
    is_fine &= check_boards(count);
    sshd_stop(&clients.sshd);

    for (int32_t i = 0; i < field_count; i++)
        replay_free(fields[i].solution);
    path_list_free(&names);
    free(crowd.items);
    arcade_close(&arcade);
    free(folder);
    return is_fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
