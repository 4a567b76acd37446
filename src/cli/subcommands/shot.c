/* weasels shot */
#include <signal.h>

#include "cli/common/setup.h"
#include "cli/subcommands/subcommand.h"
#include "profile/catalogue.h"
#include "view/paint/art.h"
#include "view/paint/canvas_png.h"
#include "view/picture.h"

static int write_picture(const struct sim *sim, const struct options *options)
{
    struct art *art = art_load();
    struct canvas canvas = {0};
    struct camera camera = camera_whole(picture_extent(sim), max32(1, options->zoom));
    struct picture_options plain = {0};
    struct painter painter = {.canvas = &canvas, .art = art, .camera = &camera, .options = &plain};
    picture_draw(&painter, sim);

    /* A limit on the size of files is then an error, and leaves no draft behind. */
    signal(SIGXFSZ, SIG_IGN);
    char cause[200];
    bool written =
        canvas_write_png(&canvas, max32(1, options->scale), options->output, cause, sizeof cause);
    canvas_free(&canvas);
    art_free(art);
    return written ? EXIT_FINE : cli_fail("%s: %s", options->output, cause);
}

static int run_shot(const struct options *options)
{
    if (!options->output)
        return cli_fail("shot needs a file to write: -o FILE.png");
    if (catalogue_file_holds_levels(options->output))
        return cli_fail("%s names a level or a pack; a picture's name ends in .png",
                        options->output);
    struct setup setup;
    frame_count at = max32(0, options->until);
    int status = EXIT_BAD_INPUT;
    if (setup_open_as_told(&setup, options, at)) {
        struct sim *sim = setup_start(&setup);
        while (sim->state->frame < at && !sim_is_over(sim))
            sim_run_frame(sim);
        status = write_picture(sim, options);
        sim_free(sim);
    }
    setup_close(&setup);
    return status;
}

const struct subcommand shot_subcommand = {
    .name = "shot",
    .arguments = "LEVEL -o FILE",
    .summary = "write a PNG of a whole level",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(REPLAY) | OPTION_BIT(SOLUTION) | OPTION_BIT(AT) | OPTION_BIT(OUTPUT) |
               OPTION_BIT(ZOOM) | OPTION_BIT(SCALE),
    .run = run_shot,
};
