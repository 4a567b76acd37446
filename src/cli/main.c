/* Chooses the subcommand. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "cli/options.h"

#define ON_TERMINAL (OPTION_BIT(BACKEND) | OPTION_BIT(ZOOM) | OPTION_BIT(ASCII) | OPTION_BIT(KIOSK))

struct subcommand {
    const char *name, *arguments, *summary;
    int fewest, most; /* arguments */
    uint32_t options;
    int (*run)(const struct options *options);
};

static const struct subcommand title = {"", "",          "the title screen", 0,
                                        0,  ON_TERMINAL, command_title};

static const struct subcommand subcommands[] = {
    {"play", "LEVEL", "play a level at once", 1, 1,
     ON_TERMINAL | OPTION_BIT(REPLAY) | OPTION_BIT(RECORD) | OPTION_BIT(WATCH), command_play},
    {"debug", "LEVEL", "open a level in the time-travel debugger", 1, 1,
     ON_TERMINAL | OPTION_BIT(REPLAY) | OPTION_BIT(BATCH) | OPTION_BIT(JSON), command_debug},
    {"run", "LEVEL", "run without a terminal, and print JSON Lines", 1, 1,
     OPTION_BIT(REPLAY) | OPTION_BIT(TICS) | OPTION_BIT(TRACE), command_run},
    {"verify", "[PATH...]", "show that replays win their levels, and doing nothing does not", 0,
     INT_MAX, OPTION_BIT(LATE), command_verify},
    {"check", "FILE...", "report every problem in a level or any other game file", 1, INT_MAX, 0,
     command_check},
    {"test", "PATH...", "run .wtest scripts, and print TAP", 1, INT_MAX, 0, command_test},
    {"diff", "A B [LEVEL]", "name the first frame at which two replays part", 2, 3, 0,
     command_diff},
    {"shot", "LEVEL -o FILE", "write a PNG of a whole level", 1, 1,
     OPTION_BIT(REPLAY) | OPTION_BIT(AT) | OPTION_BIT(OUTPUT) | OPTION_BIT(ZOOM) |
         OPTION_BIT(SCALE),
     command_shot},
    {"list", "", "list the installed levels", 0, 0, 0, command_list},
};

static void print_help(const struct subcommand *subcommand)
{
    if (subcommand != &title) {
        printf("usage: weasels %s %s\n%s\n%s", subcommand->name, subcommand->arguments,
               subcommand->summary, subcommand->options ? "\n" : "");
        options_describe(subcommand->options);
        return;
    }
    printf("usage: weasels [COMMAND] [OPTION...]\n\n  %-20s %s\n", "(no command)", title.summary);
    for (const struct subcommand *each = subcommands; each < subcommands + COUNT_OF(subcommands);
         each++)
        printf("  %s %-*s %s\n", each->name, 19 - (int)strlen(each->name), each->arguments,
               each->summary);
    puts("\nLEVEL is a file, or a name such as fields/01-first-steps.\n");
    options_describe(UINT32_MAX);
    puts("\nSee weasels(6), weasels-level(5) and weasels-debug(7).");
}

static const struct subcommand *find_subcommand(const char *name)
{
    const char *names[COUNT_OF(subcommands) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        names[i] = subcommands[i].name;
    int32_t index = names_find(names, name);
    if (index < 0)
        cli_fail("unknown command '%s'; did you mean '%s'? See 'weasels --help'", name,
                 names_nearest(names, name));
    return index < 0 ? NULL : &subcommands[index];
}

static int run_checked(const struct subcommand *subcommand, const struct options *options,
                       uint32_t given)
{
    for (enum option_name name = 0; name < OPTION_COUNT; name++)
        if ((given & ~subcommand->options) >> name & 1)
            return cli_fail("--%s does not go with %s; see 'weasels %s --help'",
                            option_long_name(name),
                            *subcommand->name ? subcommand->name : title.summary, subcommand->name);
    if (options->argument_count < subcommand->fewest || options->argument_count > subcommand->most)
        return cli_fail("usage: weasels %s %s", subcommand->name, subcommand->arguments);
    return subcommand->run(options);
}

int main(int argc, char **argv)
{
    struct options options;
    uint32_t given;
    if (!options_parse(argc, argv, &options, &given))
        return EXIT_BAD_INPUT;
    if (options.argument_count > 0 && text_same(options.arguments[0], "help")) {
        given |= OPTION_BIT(HELP);
        options.arguments++, options.argument_count--;
    }
    const struct subcommand *subcommand = &title;
    if (options.argument_count > 0) {
        subcommand = find_subcommand(options.arguments[0]);
        options.arguments++, options.argument_count--;
    }
    if (!subcommand)
        return EXIT_BAD_INPUT;

    int status = EXIT_FINE;
    if (given & OPTION_BIT(HELP))
        print_help(subcommand);
    else if (given & OPTION_BIT(VERSION))
        puts(PACKAGE_STRING);
    else
        status = run_checked(subcommand, &options, given);
    if (fflush(stdout) != 0 && status == EXIT_FINE)
        return cli_fail("cannot write the output: %s", strerror(errno));
    return status;
}
