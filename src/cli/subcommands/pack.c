/* weasels pack */
#include <signal.h>
#include <stdlib.h>

#include "base/must.h"
#include "cli/subcommands/subcommand.h"
#include "cli/subcommands/verify.h"
#include "lookup/pack_form.h"
#include "packs/pack_contents.h"
#include "profile/catalogue.h"

static int verify_and_write(const struct options *options, const struct pack_folder *pack,
                            const struct pack_files *files)
{
    int status = verify_paths(options, &pack->path, 1);
    struct problems problems = {0};
    if (status == EXIT_FINE && !pack_contents_write(files, options->output, &problems))
        status = EXIT_BAD_INPUT;
    cli_report(&problems);
    return status;
}

static int pack_folder(const struct options *options, const char *path)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    struct pack_folder *pack = must(pack_folder_open(path, &problems));
    struct pack_files files = {0};
    bool sound = folder_has_pack_ini(pack->path) && pack_contents_gather(pack, &files, &problems) &&
                 problems.count == 0;
    cli_report(&problems);
    cli_report(&warnings);
    int status = sound ? verify_and_write(options, pack, &files) : EXIT_BAD_INPUT;
    if (status == EXIT_FINE)
        cli_say("%s: %s, with %zu level%s in %zu files", options->output, pack->title, pack->count,
                pack->count == 1 ? "" : "s", files.count);
    else
        cli_fail("%s was not written", options->output);
    pack_files_close(&files);
    pack_folder_free(pack);
    return status;
}

static int run_pack(const struct options *options)
{
    if (!options->output || !text_ends_with(options->output, ".zip"))
        return cli_fail("say which zip to write, with -o FILE.zip");
    /* Past a limit on file size, it should fail as on a full disk, and so leave no draft. */
    signal(SIGXFSZ, SIG_IGN);
    char *path = must(catalogue_find(options->arguments[0]));
    int status = path_is_folder(path) || pack_form_of(path) == PACK_FORM_INI
                     ? pack_folder(options, path)
                     : cli_fail("%s: there is no folder there", path);
    free(path);
    return status;
}

const struct subcommand pack_subcommand = {
    .name = "pack",
    .arguments = "DIR -o FILE.zip",
    .summary = "verify a folder's levels, and zip them to share",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .options = OPTION_BIT(OUTPUT) | OPTION_BIT(LATE) | OPTION_BIT(JOBS),
    .run = run_pack,
};
