/* Measures the real game through a pty: see docs/performance.md.
 * usage: terminal WEASELS WIDE-LEVEL USUAL-LEVEL SCRATCH-FOLDER [bytes|idle|start|lag] */
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "player.h"
#include "times.h"
#include "view/paint/canvas_png.h"

enum { ROWS_ABOVE = 1, ROWS_BELOW = 3 }; /* the picture */
enum { CHAFA_SAMPLES = 5, LAG_SAMPLES = 11, START_SAMPLES = 11 };

/* At 25 presses a second, the fast pan crosses the wide level in this time. */
enum { CROSSING_TIME = 9 * SECOND };

enum { TIC = SECOND / 25 };

static const struct camera_move {
    const char *name, *key, *opposite_key;
} moves[] = {{"still", NULL, NULL}, {"panning", "l", "h"}, {"panning fast", "L", "H"}};

static double median_milliseconds(int64_t *times, size_t count)
{
    times_sort(times, count);
    int64_t median = times[count / 2];
    return (double)median / MILLISECOND;
}

static void print_tally(struct tally tally)
{
    printf("%6" PRId64 " bytes a picture, %4.1f pictures a second, %4.1f%% of a core",
           tally.bytes / tally.pictures, (double)tally.pictures * SECOND / (double)tally.time,
           100.0 * (double)tally.processor_time / (double)tally.time);
}

/* The bytes that chafa needs for the picture now on the screen, without the HUD; 0 if it fails. */
static int64_t measure_chafa(const struct player *player, const char *folder)
{
    struct point size = emulator_size(player->screen);
    size.y -= ROWS_ABOVE + ROWS_BELOW;
    struct canvas canvas = {0};
    canvas_resize(&canvas, size.x, 2 * size.y);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        struct point at = {i % size.x, i / size.x};
        struct emulated_cell cell =
            emulator_cell(player->screen, (struct point){at.x, ROWS_ABOVE + at.y});
        canvas_put(&canvas, at.x, 2 * at.y, (uint8_t)cell.upper);
        canvas_put(&canvas, at.x, 2 * at.y + 1, (uint8_t)cell.lower);
    }
    char path[PATH_MAX];
    char command[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/picture.png", folder);
    bool written = canvas_write_png(&canvas, 8, path, command, sizeof command);
    canvas_free(&canvas);
    snprintf(command, sizeof command,
             "chafa -f symbols -c 256 --symbols vhalf+space --stretch -s %dx%d '%s'", size.x,
             size.y, path);
    FILE *chafa = written ? popen(command, "r") : NULL;
    int64_t bytes = 0;
    while (chafa && fgetc(chafa) != EOF)
        bytes++;
    return chafa && pclose(chafa) == 0 ? bytes : 0;
}

/* Leaves the game running, with the cursor just pushing the camera if that is to move. */
static void start_moving(struct player *player, struct player_options options,
                         const struct camera_move *move)
{
    player_start(player, options);
    player_wait_for(player, "PAUSED", true);
    player_type(player, move->key ? " LLLLLLLLLLLLLL" : " ");
    player->held_key = move->key;
    player_wait_for(player, "PAUSED", false);
}

static void measure_bytes(struct player_options options)
{
    for (const struct camera_move *move = moves; move < moves + COUNT_OF(moves); move++) {
        struct player player;
        start_moving(&player, options, move);
        player_play_for(&player, SECOND / 5);
        struct tally start = player_tally(&player);
        player_play_for(&player, 4 * SECOND);
        printf("%s %-13s", options.backend, move->name);
        struct tally tally = player_tally_since(&player, start);
        print_tally(tally);
        /* A key between two tics makes a picture of its own, which would flatter the mean. */
        printf("; %" PRId64 " bytes a tic", tally.bytes * TIC / tally.time);
        int64_t chafa_bytes = 0;
        for (int32_t i = 0; i < CHAFA_SAMPLES; i++) {
            player_wait_for_picture(&player);
            chafa_bytes += measure_chafa(&player, options.home);
        }
        if (chafa_bytes > 0)
            printf("; chafa %" PRId64 " bytes", chafa_bytes / CHAFA_SAMPLES);
        printf("\n");
        player_end(&player);
    }
}

static void measure_idle(struct player_options options)
{
    struct player player;
    player_start(&player, options);
    player_wait_for(&player, "PAUSED", true);
    player_play_for(&player, SECOND);
    struct tally start = player_tally(&player);
    player_play_for(&player, 3 * SECOND);
    struct tally idle = player_tally_since(&player, start);
    printf("%s paused for 3 s: %" PRId64 " bytes, %" PRId64 " microseconds of processor time\n",
           options.backend, idle.bytes, idle.processor_time);
    player_end(&player);
}

static void measure_start(struct player_options options)
{
    int64_t times[START_SAMPLES];
    int64_t processor_times[START_SAMPLES];
    int64_t memory = 0;
    for (size_t i = 0; i < START_SAMPLES; i++) {
        struct player player;
        player_start(&player, options);
        player_wait_for(&player, "PAUSED", true);
        while (player.tally.bytes != player.bytes_at_request)
            player_wait_for_picture(&player);
        struct tally tally = player_tally(&player);
        times[i] = tally.time;
        processor_times[i] = tally.processor_time;
        memory = player_peak_memory(&player);
        player_end(&player);
    }
    printf("%s start to a whole first picture: median %.1f ms, %.1f ms of processor time; "
           "%.1f MiB resident\n",
           options.backend, median_milliseconds(times, START_SAMPLES),
           median_milliseconds(processor_times, START_SAMPLES), (double)memory / 1024);
}

static void measure_lag_while(struct player_options options, const struct camera_move *move)
{
    struct player player;
    start_moving(&player, options, move);
    struct tally start = player_tally(&player);
    player_play_for(&player, 5 * SECOND);
    struct tally panning = player_tally_since(&player, start);
    int64_t lags[LAG_SAMPLES];
    for (size_t i = 0; i < LAG_SAMPLES; i++) {
        if (strcmp(move->key, "L") == 0 &&
            player_tally_since(&player, start).time / CROSSING_TIME % 2)
            player.held_key = move->opposite_key;
        else
            player.held_key = move->key;
        player_type(&player, " ");
        lags[i] = player_wait_for(&player, "PAUSED", true);
        player_type(&player, " ");
        player_wait_for(&player, "PAUSED", false);
        /* Uneven waits, so that keys do not fall into step with pictures. */
        player_play_for(&player, SECOND / 2 + (int64_t)i * 37 * MILLISECOND);
    }
    printf("%s %-13s", options.backend, move->name);
    print_tally(panning);
    double median = median_milliseconds(lags, LAG_SAMPLES);
    printf("; lag median %.0f ms, worst %" PRId64 " ms\n", median,
           lags[LAG_SAMPLES - 1] / MILLISECOND);
    player_end(&player);
}

static void measure_lag(struct player_options options)
{
    options.kilobits = 256;
    options.round_trip = 100 * MILLISECOND;
    measure_lag_while(options, &moves[1]);
    measure_lag_while(options, &moves[2]);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name, *title;
        void (*measure)(struct player_options options);
        bool on_usual_level;
    } parts[] = {
        {"bytes", "The wide level at 200x50 and zoom 1", measure_bytes, false},
        {"idle", "Idle", measure_idle, false},
        {"start", "A usual level at 200x50", measure_start, true},
        {"lag", "The wide level at 256 kbit/s with a round trip of 100 ms", measure_lag, false},
    };
    if (argc < 5) {
        fputs("usage: terminal WEASELS WIDE-LEVEL USUAL-LEVEL SCRATCH-FOLDER [PART]\n", stderr);
        return 2;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (argc > 5 && strcmp(argv[5], parts[i].name) != 0)
            continue;
        printf("# %s\n", parts[i].title);
        struct player_options options = {.program = argv[1],
                                         .level = argv[parts[i].on_usual_level ? 3 : 2],
                                         .home = argv[4],
                                         .zoom = parts[i].on_usual_level ? NULL : "1",
                                         .size = {200, 50}};
        options.backend = "tickit";
        parts[i].measure(options);
        options.backend = "curses";
        parts[i].measure(options);
    }
    return 0;
}
