/* Chooses the subcommand. */
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "cli/common/streams.h"
#include "cli/subcommands/subcommand.h"
#include "profile/catalogue.h"

static const struct subcommand *const subcommands[] = {
    &play_subcommand,  &edit_subcommand,    &debug_subcommand,     &run_subcommand,
    &solve_subcommand, &verify_subcommand,  &check_subcommand,     &test_subcommand,
    &diff_subcommand,  &shot_subcommand,    &convert_subcommand,   &list_subcommand,
    &pack_subcommand,  &install_subcommand, &uninstall_subcommand, &host_subcommand,
};

static void print_help(const struct subcommand *subcommand)
{
    enum { USAGE_WIDTH = 21 };
    if (subcommand != &title_subcommand) {
        printf("usage: weasels %s %s\n%s\n%s", subcommand->name, subcommand->arguments,
               subcommand->summary, subcommand->options ? "\n" : "");
        options_describe(subcommand->options);
        if (subcommand->describe)
            subcommand->describe();
        return;
    }
    printf("usage: weasels [COMMAND] [OPTION...]\n\n  %-*s %s\n", USAGE_WIDTH, "(no command)",
           title_subcommand.summary);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        const struct subcommand *each = subcommands[i];
        printf("  %s %-*s %s\n", each->name, USAGE_WIDTH - 1 - (int)strlen(each->name),
               each->arguments, each->summary);
    }
    puts("\nLEVEL is a file, a name such as fields/01-first-steps, or PACK:NUMBER.\n"
         "PACK is an installed pack's name, or a zip or a folder that has a pack.ini or\n"
         "Chip's Challenge 2 levels.\n");
    options_describe(ALL_OPTIONS);
    puts("\nSee weasels(6), weasels-level(5), weasels-pack(5), weasels-host(5) "
         "and\nweasels-debug(7).");
}

static const struct subcommand *find_subcommand(const char *name)
{
    const char *names[COUNT_OF(subcommands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        names[i] = subcommands[i]->name;
    int32_t index = names_find(names, name);
    if (index < 0)
        cli_fail("unknown command '%s'; did you mean '%s'? See 'weasels --help'", name,
                 names_nearest(names, name));
    return index < 0 ? NULL : subcommands[index];
}

static int run_checked(const struct subcommand *subcommand, const struct options *options)
{
    for (enum option_name name = 0; name < OPTION_COUNT; name++)
        if (options_have(options->given, name) && !options_have(subcommand->options, name))
            return cli_fail(
                "--%s does not go with %s; see 'weasels %s --help'", option_long_name(name),
                *subcommand->name ? subcommand->name : subcommand->summary, subcommand->name);
    if (options->argument_count < subcommand->fewest_arguments ||
        options->argument_count > subcommand->most_arguments)
        return cli_fail("usage: weasels %s %s", subcommand->name, subcommand->arguments);
    if (options->solution && options->replay)
        return cli_fail("give --replay or --solution, but not both");
    catalogue_fence_own_levels(options->kiosk);
    return subcommand->run(options);
}

static const char *take_argument(struct options *options)
{
    const char *first = options->arguments[0];
    options->arguments++;
    options->argument_count--;
    return first;
}

int main(int argc, char **argv)
{
    streams_reserve();
    struct options options;
    if (!options_parse(argc, argv, &options))
        return EXIT_BAD_INPUT;
    if (options.argument_count > 0 && text_same(options.arguments[0], "help")) {
        take_argument(&options);
        options.help = true;
    }
    const struct subcommand *subcommand = &title_subcommand;
    if (options.argument_count > 0)
        subcommand = find_subcommand(take_argument(&options));
    if (!subcommand)
        return EXIT_BAD_INPUT;

    int status = EXIT_FINE;
    if (options.help)
        print_help(subcommand);
    else if (options.version)
        puts(PACKAGE_STRING);
    else
        status = run_checked(subcommand, &options);
    /* A status for a signal says more than that its terminal has gone. */
    return streams_finish() ? status : max32(status, EXIT_BAD_INPUT);
}
