/* What a search pays for each call, halfway through the solution of each level that is named. */
#include <stdio.h>
#include <weasels/weasels.h>

#include "stopwatch.h"

enum { ROUNDS = 10000, LONGEST_RUN = 30000 };

static bool clone_and_close(const struct wz_run *run)
{
    struct wz_run *clone = wz_run_clone(run, NULL);
    bool fine = clone != NULL;
    wz_run_close(clone);
    return fine;
}

/* The command is the solution's first, which may well be refused by now, but is tried in full. */
static bool try_a_move(const struct wz_run *run)
{
    struct wz_input input;
    struct wz_run *clone = wz_run_clone(run, NULL);
    bool fine = clone && wz_run_input(clone, 0, &input);
    if (fine) {
        wz_run_command(clone, input.command, NULL);
        wz_run_seek(clone, wz_run_tic(clone) + 4);
    }
    wz_run_close(clone);
    return fine;
}

static bool read_a_field(const struct wz_run *run)
{
    struct wz_value value;
    return wz_run_read(run, "actor[0].x", &value, NULL);
}

static void measure(const char *label, bool (*call)(const struct wz_run *),
                    const struct wz_run *run)
{
    clock_t start = clock();
    int rounds = 0;
    while (rounds < ROUNDS && call(run))
        rounds++;
    if (rounds == ROUNDS)
        printf("  %-28s %7.1f us\n", label, 1000 * milliseconds_since(start) / ROUNDS);
    else
        printf("  %-28s failed\n", label);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        struct wz_error error;
        struct wz_run *run = wz_run_open_solution(argv[i], &error);
        if (!run) {
            fprintf(stderr, "%s\n", error.message);
            return 2;
        }
        wz_run_seek(run, LONGEST_RUN);
        wz_run_seek(run, wz_run_tic(run) / 2);
        printf("%s, %dx%d\n", argv[i], (int)wz_run_width(run), (int)wz_run_height(run));
        measure("a clone", clone_and_close, run);
        measure("with a command and 4 tics", try_a_move, run);
        measure("reading a field", read_a_field, run);
        wz_run_close(run);
    }
    return 0;
}
