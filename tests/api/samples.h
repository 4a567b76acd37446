/* A level of each world, for tests of the public interface. */
#ifndef WEASELS_TESTS_API_SAMPLES_H
#define WEASELS_TESTS_API_SAMPLES_H

#include <stdlib.h>
#include <string.h>
#include <weasels/weasels.h>

#include "support/suite.h"

enum sample { FIELD, BURROW, CC2, SAMPLE_COUNT };
enum { FAR_TIC = 30000 };

static const struct {
    const char *name;
    const char *command; /* allowed early on, and no part of the solution then */
} samples[SAMPLE_COUNT] = {
    [FIELD] = {"fields/01-first-steps", "place mine 130 40"},
    [BURROW] = {"burrows/01-down-the-hole", "hold left"},
    [CC2] = {"cc2/01-home-farm", "hold down"},
};

static inline void use_source_levels(void)
{
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", 1);
    setenv("XDG_DATA_HOME", scratch_path(""), 1);
}

/* With its solution. */
static inline struct wz_run *open_sample(int sample, int32_t tic)
{
    struct wz_error error;
    struct wz_run *run = wz_run_open_solution(samples[sample].name, &error);
    ck_assert_msg(run, "%s", error.message);
    wz_run_seek(run, tic);
    return run;
}

static inline struct wz_value read_path(const struct wz_run *run, const char *path)
{
    struct wz_error error;
    struct wz_value value;
    ck_assert_msg(wz_run_read(run, path, &value, &error), "%s", error.message);
    return value;
}

static inline size_t count_inputs(const struct wz_run *run)
{
    size_t count = 0;
    for (struct wz_input input; wz_run_input(run, count, &input);)
        count++;
    return count;
}

#endif
