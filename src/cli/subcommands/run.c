/* weasels run */
#include <stdio.h>

#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "cli/subcommands/trace.h"

/* A level that has no clock may never end. */
enum { PATIENCE_TICS = 90000 };

static frame_count default_end(const struct sim *sim)
{
    frame_count last_input = inputs_last_frame(sim->inputs);
    frame_count time_up = level_time_up(sim->level);
    return clock_frame(min32(clock_tic(max32(last_input, time_up)) + PATIENCE_TICS, LAST_TIC),
                       FRAME_THIRD);
}

static void run_traced(struct sim *sim, frame_count last)
{
    struct trace trace = {0};
    trace_print_state(&trace, sim);
    while (sim->state->frame < last && !sim_has_ended(sim) && !ferror(stdout)) {
        sim_run_frame(sim);
        trace_print_state(&trace, sim);
    }
    trace_free(&trace);
}

static int run_level(const struct options *options)
{
    struct setup setup;
    bool bounded = options->until >= 0;
    bool opened = setup_open_as_told(&setup, options, bounded ? options->until : LAST_FRAME);
    if (opened) {
        struct sim *sim = setup_start(&setup);
        frame_count last = bounded ? options->until : default_end(sim);
        if (options->trace)
            run_traced(sim, last);
        else
            sim_run_until(sim, last);
        if (!bounded && !sim_has_ended(sim))
            cli_fail("the level has not ended; use --tics to run it for longer");
        trace_print_result(sim);
        sim_free(sim);
    }
    setup_close(&setup);
    return opened ? EXIT_FINE : EXIT_BAD_INPUT;
}

const struct subcommand run_subcommand = {
    .name = "run",
    .arguments = "LEVEL",
    .summary = "run without a terminal, and print JSON Lines",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(REPLAY) | OPTION_BIT(SOLUTION) | OPTION_BIT(TICS) | OPTION_BIT(TRACE),
    .run = run_level,
};
