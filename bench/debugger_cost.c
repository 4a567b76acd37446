/* What moving about costs an hour into a run. bench/debugger-cost runs this. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/array.h"
#include "base/microseconds.h"
#include "debug/debugger.h"
#include "sim/random.h"
#include "stopwatch.h"
#include "ui/debugger/debugger_screen.h"

enum { HOUR_TICS = 90000, SEEKS = 300, STEPS = 300, LONG_RUN_HOURS = 10 };

/* Callgrind counts within these two, so they have to stay functions of their own. */
void batch_step_back(struct debugger *debugger, struct reply *reply);
void screen_step_back(const struct client *client, struct cells *cells);

__attribute__((noinline)) void batch_step_back(struct debugger *debugger, struct reply *reply)
{
    debugger_run(debugger, "back tic", reply);
}

/* The key, the update and the painting of every pane. */
__attribute__((noinline)) void screen_step_back(const struct client *client, struct cells *cells)
{
    client->handle(client->context, &(struct input_event){.kind = INPUT_KEY, .key = ','}, 0);
    client->update(client->context, 0);
    client->paint(client->context, cells);
}

static void step_on_screen(struct timeline *timeline)
{
    struct art *art = art_load();
    struct debugger_screen *screen =
        debugger_screen_new(&(struct debugger_setup){.timeline = timeline, .art = art});
    struct client client = debugger_screen_enter(screen, NOBODY);
    struct cells cells = {0};
    cells_resize(&cells, 140, 45);
    while (client.update(client.context, 0).wake_at != CLIENT_NEVER)
        continue;
    client.paint(client.context, &cells);
    for (int32_t i = 0; i < STEPS; i++)
        screen_step_back(&client, &cells);
    cells_free(&cells);
    debugger_screen_free(screen);
    art_free(art);
}

/* Returns the milliseconds of processor time that it took. */
static double go_to(struct debugger *debugger, int32_t tic, struct reply *reply)
{
    char line[32];
    snprintf(line, sizeof line, "goto %d", tic);
    clock_t start = clock();
    debugger_run(debugger, line, reply);
    return milliseconds_since(start);
}

static void time_seeks(struct debugger *debugger, struct reply *reply)
{
    uint32_t generator = 1;
    double total = 0;
    double worst = 0;
    for (int32_t i = 0; i < SEEKS; i++) {
        double taken = go_to(debugger, random_between(&generator, 0, HOUR_TICS), reply);
        total += taken;
        worst = taken > worst ? taken : worst;
    }
    printf("seek anywhere in the hour: mean %.2f ms, worst %.2f ms of %d\n", total / SEEKS, worst,
           SEEKS);
    go_to(debugger, LONG_RUN_HOURS * HOUR_TICS, reply);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("after %d hours: history %.1f MiB, whole process at most %.1f MiB\n", LONG_RUN_HOURS,
           (double)timeline_memory(debugger->cursor.timeline) / (1 << 20),
           (double)usage.ru_maxrss / 1024);
}

/* The longest that the screen keeps the terminal's loop from looking for a key or a signal. */
struct patience {
    struct client client;
    struct cells cells;
    double worst;
};

/* One turn of the loop, after any key. Says whether there is more to do. */
static bool take_turn(struct patience *patience, uint32_t key)
{
    const struct client *client = &patience->client;
    clock_t start = clock();
    int64_t now = (int64_t)start * SECOND / CLOCKS_PER_SEC;
    if (key) {
        client->handle(client->context, &(struct input_event){.kind = INPUT_KEY, .key = key}, now);
        client->update(client->context, now); /* as play's screen does after each key */
    }
    struct client_status status = client->update(client->context, now);
    if (status.changed || key)
        client->paint(client->context, &patience->cells);
    double taken = milliseconds_since(start);
    patience->worst = taken > patience->worst ? taken : patience->worst;
    return status.wake_at != CLIENT_NEVER;
}

static void enter_command(struct patience *patience, const char *line)
{
    const struct client *client = &patience->client;
    client->handle(client->context, &(struct input_event){.kind = INPUT_KEY, .key = ':'}, 0);
    for (; *line; line++)
        client->handle(client->context,
                       &(struct input_event){.kind = INPUT_KEY, .key = (uint8_t)*line}, 0);
    take_turn(patience, PRESS_ENTER);
}

static void run_command(struct patience *patience, const char *line)
{
    enter_command(patience, line);
    while (take_turn(patience, 0))
        continue;
}

/* Each is cut short by a key, and then run whole. */
static void time_keys(struct timeline *timeline)
{
    static const char *const commands[] = {
        "why 9999",       "history 0",   "blame 3 3",  "expect actor[9999].x == 0",
        "save /dev/null", "back ending", "goto 20000", "shift 1 1",
    };
    enum { TURNS_BEFORE_KEY = 50 };
    struct art *art = art_load();
    struct debugger_screen *screen =
        debugger_screen_new(&(struct debugger_setup){.timeline = timeline, .art = art});
    struct patience patience = {.client = debugger_screen_enter(screen, NOBODY)};
    cells_resize(&patience.cells, 140, 45);
    take_turn(&patience, 'l');
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        patience.worst = 0;
        run_command(&patience, "goto 90000");
        enter_command(&patience, commands[i]);
        for (int32_t turn = 0; turn < TURNS_BEFORE_KEY; turn++)
            take_turn(&patience, 0);
        take_turn(&patience, 'z');
        run_command(&patience, "goto 90000");
        run_command(&patience, commands[i]);
        printf("%-26s a key waits at most %.1f ms\n", commands[i], patience.worst);
    }
    cells_free(&patience.cells);
    debugger_screen_free(screen);
    art_free(art);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: debugger_cost seeks|steps|keys|solution LEVEL\n", stderr);
        return 2;
    }
    /* The last is `steps`, from the end of the level's solution. */
    bool has_solution = strcmp(argv[1], "solution") == 0;
    struct problems problems = {0};
    struct loaded_run run;
    if (has_solution ? !loaded_run_open_solution(&run, argv[2], NULL, &problems)
                     : !loaded_run_open(&run, argv[2], NULL, NULL, &problems)) {
        fprintf(stderr, "%s\n", problems_first(&problems));
        return 2;
    }
    struct debugger *debugger = debugger_new(&(struct debugger_options){0});
    struct reply reply = {0};
    debugger_adopt(debugger, run);
    go_to(debugger, HOUR_TICS, &reply);
    if (strcmp(argv[1], "seeks") == 0) {
        time_seeks(debugger, &reply);
    } else if (strcmp(argv[1], "keys") == 0) {
        go_to(debugger, 0, &reply);
        debugger_run(debugger, "do point off", &reply);
        time_keys(run.timeline);
    } else {
        for (int32_t i = 0; i < STEPS; i++)
            batch_step_back(debugger, &reply);
        go_to(debugger, HOUR_TICS, &reply);
        step_on_screen(run.timeline);
    }
    reply_clear(&reply);
    debugger_free(debugger);
    return 0;
}
