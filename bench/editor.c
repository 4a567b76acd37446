/* The processor time from an edit until the editor has its routes and outcomes, and the longest
 * that a key could have had to wait meanwhile. The arguments are levels, or folders of them. */
#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "edit/draft/disk.h"
#include "edit/live/live.h"
#include "stopwatch.h"

enum span { SPAN_READY, SPAN_FINAL, SPAN_READING, SPAN_SLICE, SPAN_COUNT };

static void measure(const struct draft *draft, double milliseconds[SPAN_COUNT])
{
    struct live live = {0};
    clock_t start = clock();
    live_read(&live, draft, NULL);
    milliseconds[SPAN_READING] = milliseconds[SPAN_READY] = milliseconds_since(start);
    milliseconds[SPAN_SLICE] = 0;
    while (live_has_work(&live)) {
        bool was_ready = live_is_ready(&live);
        clock_t slice_start = clock();
        live_advance(&live);
        double slice = milliseconds_since(slice_start);
        if (slice > milliseconds[SPAN_SLICE])
            milliseconds[SPAN_SLICE] = slice;
        if (!was_ready)
            milliseconds[SPAN_READY] = milliseconds_since(start);
    }
    milliseconds[SPAN_FINAL] = milliseconds_since(start);
    live_free(&live);
}

static int by_value(const void *one, const void *other)
{
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static bool report(const char *place)
{
    struct path_list paths = {0};
    bool fine = path_list_gather(&paths, place, ".level") && paths.count > 0;
    double *figures = must_allocate(SPAN_COUNT * paths.count, sizeof *figures);
    for (size_t i = 0; fine && i < paths.count; i++) {
        struct problems problems = {0};
        struct draft *draft = draft_open(paths.items[i], "", NULL, &problems);
        double milliseconds[SPAN_COUNT] = {0};
        fine = draft && !draft->is_new;
        if (fine)
            measure(draft, milliseconds);
        for (size_t kind = 0; kind < SPAN_COUNT; kind++)
            figures[kind * paths.count + i] = milliseconds[kind];
        draft_free(draft);
        problems_clear(&problems);
    }
    printf("%-16s %6zu", path_file_name(place), paths.count);
    for (size_t kind = 0; fine && kind < SPAN_COUNT; kind++) {
        double *column = &figures[kind * paths.count];
        qsort(column, paths.count, sizeof *column, by_value);
        printf("  %7.1f %7.1f", column[paths.count / 2], column[paths.count - 1]);
    }
    puts(fine ? "" : "  cannot be read");
    free(figures);
    path_list_free(&paths);
    return fine;
}

int main(int argc, char **argv)
{
    puts("ms, median and worst:   routes, outcomes  all 30,000 tics          reading    longest "
         "slice");
    bool fine = true;
    for (int i = 1; i < argc; i++)
        fine &= report(argv[i]);
    return fine ? 0 : 1;
}
