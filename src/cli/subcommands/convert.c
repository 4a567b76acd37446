/* weasels convert */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "formats/level_saving.h"
#include "formats/recording.h"
#include "formats/solution.h"
#include "text/paths.h"

struct conversion {
    const struct setup *source;
    const char *output;
    char *replay_output; /* the file beside the output that would be taken for its solution */
    bool has_other_replay;
    struct problems problems, warnings;
};

/* The run at its win, or else where its replay stops. */
static struct sim *play_out(struct conversion *conversion)
{
    const struct replay *replay = conversion->source->replay;
    struct sim *sim = setup_start(conversion->source);
    sim_run_until(sim, max32(replay->end, inputs_last_frame(sim->inputs)));
    struct sim *later = must(sim_clone(sim));
    sim_run_until(later, min32(sim->state->frame + PATIENCE_TICS * FRAMES_PER_TIC, LAST_FRAME));
    if (later->state->outcome == OUTCOME_WON)
        sim_copy(sim, later);
    else
        problems_warn(&conversion->problems, replay->path, 0, "the replay does not win");
    sim_free(later);
    return sim;
}

static bool write_with_take(struct conversion *conversion)
{
    const struct level *level = conversion->source->level;
    const struct level_writer *writer = level_writer_for(level);
    struct sim *run = play_out(conversion);
    struct take *take = must(writer->start_take(level, run->inputs, run->state->frame));
    writer->advance_take(take, LAST_FRAME);
    bool is_saved = level_save_own_form(level, take, conversion->output, &conversion->problems);
    writer->free_take(take);
    sim_free(run);
    return is_saved;
}

static bool write_own_form(struct conversion *conversion)
{
    const struct setup *source = conversion->source;
    if (source->replay && (conversion->has_other_replay || !source->level->solution))
        return write_with_take(conversion);
    if (!source->replay && access(conversion->replay_output, F_OK) == 0)
        problems_warn(&conversion->problems, conversion->output, 0,
                      "it has no replay, so %s will be taken for its solution",
                      conversion->replay_output);
    return level_save_own_form(source->level, NULL, conversion->output, &conversion->problems);
}

/* Whether the file has no inputs but the first so many of the source's replay. */
static bool is_part_of_source(const char *path, const struct setup *source)
{
    if (!source->replay)
        return false;
    struct problems ignored = {0};
    struct replay *old = replay_load(path, source->level->world, &ignored);
    bool is_part = old && inputs_begin_with(replay_inputs(source->replay), replay_inputs(old));
    replay_free(old);
    problems_clear(&ignored);
    return is_part;
}

/* Nobody named that file, and it may be the only copy of a run. */
static bool set_other_replay_aside(struct conversion *conversion)
{
    const char *other = conversion->replay_output;
    if (access(other, F_OK) != 0 || is_part_of_source(other, conversion->source))
        return true;
    char *aside = must(path_unused_old(other));
    bool is_moved = rename(other, aside) == 0;
    if (is_moved)
        problems_warn(&conversion->problems, other, 0,
                      "it is not this level's solution, so it is now %s", aside);
    else
        problems_add(&conversion->problems, other, 0,
                     "it is not this level's solution, but cannot be moved: %s", strerror(errno));
    free(aside);
    return is_moved;
}

static bool write_replay(struct conversion *conversion)
{
    struct sim *run = play_out(conversion);
    struct recording recording = {.sim = run, .level_name = conversion->output};
    bool is_saved = recording_save(&recording, conversion->replay_output);
    if (!is_saved)
        problems_add(&conversion->problems, conversion->replay_output, 0, "cannot be written: %s",
                     strerror(errno));
    sim_free(run);
    return is_saved;
}

/* Whether the output's .replay is the source's file, or the file that holds its own solution. */
static bool replay_output_is_input(const struct conversion *conversion)
{
    const struct setup *source = conversion->source;
    char *beside = must(path_with_ending(source->path, ".replay"));
    bool is_input =
        path_is_same_file(conversion->replay_output, source->path) ||
        (!source->level->solution && path_is_same_file(conversion->replay_output, beside));
    free(beside);
    return is_input;
}

static bool write_text(struct conversion *conversion)
{
    const struct setup *source = conversion->source;
    bool is_in_place = source->replay && strcmp(source->replay->path, source->path) != 0 &&
                       path_is_same_file(source->replay->path, conversion->replay_output);
    if (!is_in_place && replay_output_is_input(conversion)) {
        problems_add(&conversion->problems, conversion->replay_output, 0,
                     "it belongs to the input, and would be replaced; give -o another name");
        return false;
    }
    if (!level_save_text(source->level, conversion->output, &conversion->problems))
        return false;
    if (is_in_place)
        return true;
    return set_other_replay_aside(conversion) && (!source->replay || write_replay(conversion));
}

static int convert(const struct setup *source, const struct options *options)
{
    const char *output = options->output;
    const struct level_reader *form = own_form_named_by(output);
    if (!level_writer_for(source->level) || (form && form->world != source->level->world))
        return cli_fail("%s is a %s level; only cc2 levels can be converted", source->path,
                        source->level->world->name);
    if (path_is_same_file(output, source->path) ||
        (source->replay && path_is_same_file(output, source->replay->path)))
        return cli_fail("%s is the input; give -o another name", output);

    /* A limit on the size of files is then an error, and leaves no draft behind. */
    signal(SIGXFSZ, SIG_IGN);
    struct conversion conversion = {source, output, must(path_with_ending(output, ".replay")),
                                    .has_other_replay = options->replay != NULL};
    conversion.problems.warnings = &conversion.warnings;
    bool is_written = form ? write_own_form(&conversion) : write_text(&conversion);
    cli_report(&conversion.warnings);
    cli_report(&conversion.problems);
    free(conversion.replay_output);
    return is_written ? EXIT_FINE : EXIT_BAD_INPUT;
}

static int run_convert(const struct options *options)
{
    if (!options->output)
        return cli_fail("convert needs a file to write: -o FILE.level or -o FILE.c2m");
    if (!own_form_named_by(options->output) && !text_ends_with(options->output, ".level"))
        return cli_fail("%s must end in .level, for text, or in .c2m", options->output);
    struct setup source;
    const char *input = options->arguments[0];
    bool is_open = options->replay ? setup_open(&source, input, options->replay, LAST_FRAME)
                                   : setup_open_with_solution(&source, input);
    int status = is_open ? convert(&source, options) : EXIT_BAD_INPUT;
    setup_close(&source);
    return status;
}

const struct subcommand convert_subcommand = {
    .name = "convert",
    .arguments = "LEVEL -o FILE",
    .summary = "write a cc2 level and its solution as text or .c2m",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(REPLAY) | OPTION_BIT(OUTPUT),
    .run = run_convert,
};
