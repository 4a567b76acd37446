/* What a full home ranch costs at 80x24. Fails if watching it takes over a twentieth of a core, or
 * if an hour costs much more than ten times what its first six minutes do.
 * usage: paddock WEASELS SAVE SCRATCH-FOLDER, with the levels in WEASELS_LEVELS */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "player.h"
#include "stopwatch.h"
#include "text/whole_file.h"
#include "ui/modes.h"
#include "ui/play/screen/launch.h"
#include "ui/ranch/home.h"
#include "worlds/field/ranch/paddock.h"

enum { MOST_PERCENT = 5, MOST_TIMES = 12 };

struct bench {
    const char *program, *save, *home;
};

static _Noreturn void give_up(const char *cause)
{
    fprintf(stderr, "%s\n", cause);
    exit(EXIT_FAILURE);
}

/* Each run saves over it. */
static void restore_save(const struct bench *bench)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/weasels/ranch.ini", bench->home);
    struct problems problems = {0};
    size_t size;
    char *text = file_read(bench->save, USUAL_FILE_MIB, &size, &problems);
    FILE *out = text && store_make_folders(path) ? fopen(path, "w") : NULL;
    if (!out || fwrite(text, 1, size, out) != size || fclose(out) != 0)
        give_up("cannot copy the save");
    free(text);
}

static double percent_of_core(struct player *player, const char *held_key)
{
    enum { SWEEP = 5 * SECOND };
    struct tally before = player_tally(player);
    player->held_key = held_key;
    player_play_for(player, SWEEP);
    player->held_key = held_key ? "h" : NULL;
    player_play_for(player, SWEEP);
    struct tally played = player_tally_since(player, before);
    if (played.pictures < 5 * played.time / SECOND)
        give_up("the ranch is not running");
    return 100 * (double)played.processor_time / (double)played.time;
}

/* The real game on a pty. */
static bool is_light(const struct bench *bench, const char *backend, const char *zoom)
{
    restore_save(bench);
    struct player player;
    player_start(&player, (struct player_options){.program = bench->program,
                                                  .level = HOME_RANCH_LEVEL,
                                                  .backend = backend,
                                                  .home = bench->home,
                                                  .zoom = zoom,
                                                  .size = {80, 24}});
    player_wait_for(&player, "PAUSED", true);
    player_type(&player, " ");
    player_wait_for(&player, "PAUSED", false);
    double watched = percent_of_core(&player, NULL);
    double swept = percent_of_core(&player, "l");
    player_end(&player);
    printf("full paddock at 1:%s, %-6s: %.1f%% of a core, and %.1f%% as the cursor sweeps it\n",
           zoom, backend, watched, swept);
    return watched <= MOST_PERCENT;
}

static int64_t false_now = SECOND;

static time_t read_false_calendar(time_t *copy)
{
    time_t now = (time_t)(1800000000 + false_now / SECOND);
    if (copy)
        *copy = now;
    return now;
}

/* Wakes the game whenever it asks, and paints whatever changes. */
static void run_until(struct client client, struct cells *cells, int64_t end)
{
    while (false_now < end) {
        struct client_status status = client.update(client.context, false_now);
        if (status.changed)
            client.paint(client.context, cells);
        false_now = status.wake_at < end ? status.wake_at : end;
    }
}

static void check_is_full(const struct field *field)
{
    int32_t trees = field_count_objects(field, KIND_TREE);
    if (paddock_count(field) != 18 || trees != 17 || field_count_objects(field, KIND_EGG) != 4 ||
        field_count_objects(field, KIND_FRUIT) != trees * field->tuning.tree_fruit)
        give_up("the paddock is not full");
}

/* All of the game but the terminal, on a false clock. */
static bool is_steady(const struct bench *bench)
{
    const int64_t six_minutes = INT64_C(360) * SECOND;
    restore_save(bench);
    setenv("XDG_DATA_HOME", bench->home, true);
    setenv("XDG_CONFIG_HOME", bench->home, true);
    struct app *app = app_new(play_modes);
    app->now = false_now;
    app->read_calendar = read_false_calendar;
    struct play *play = launch(app, HOME_RANCH_LEVEL, NULL, START_PAUSED);
    if (!play)
        give_up(app->notices.text);
    check_is_full(field_of(play_sim(play)));
    play->pace.paused = false;
    struct cells cells = {0};
    cells_resize(&cells, 80, 24);

    clock_t start = clock();
    double first = 0;
    double whole = 0;
    printf("full paddock, each six minutes in seconds:");
    for (int32_t part = 0; part < 10; part++) {
        run_until(app_client(app), &cells, false_now + six_minutes);
        double before = whole;
        whole = milliseconds_since(start);
        first = part == 0 ? whole : first;
        printf(" %.1f", (whole - before) / 1000);
    }
    putchar('\n');
    check_is_full(field_of(play_sim(play)));
    if (sim_tic(play_sim(play)) < 3599 * FIELD_TICS_PER_SECOND)
        give_up("the ranch did not run for the hour");
    printf("full paddock: six minutes take %.2f s and an hour %.2f s, %.1f times as much\n",
           first / 1000, whole / 1000, whole / first);
    cells_free(&cells);
    app_free(app);
    return whole <= MOST_TIMES * first;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fprintf(stderr, "usage: %s WEASELS SAVE SCRATCH-FOLDER\n", argv[0]);
        return 2;
    }
    setlocale(LC_ALL, "C.UTF-8");
    const struct bench bench = {argv[1], argv[2], argv[3]};
    bool fine = is_steady(&bench);
    for (int32_t i = 0; i < 4; i++)
        fine &= is_light(&bench, i % 2 ? "curses" : "tickit", i / 2 ? "2" : "1");
    return fine ? 0 : 1;
}
