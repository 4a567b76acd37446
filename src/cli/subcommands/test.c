/* weasels test */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/scripted.h"
#include "cli/subcommands/subcommand.h"
#include "cli/subcommands/test_json.h"
#include "cli/subcommands/test_junit.h"
#include "cli/subcommands/test_tap.h"
#include "profile/catalogue.h"

/* What goes to standard output. */
struct test_format {
    void (*begin)(void); /* or NULL */
    void (*print)(const struct test_result *result, size_t number);
    void (*sum_up)(const struct test_tally *tally);
};

static const struct test_format tap_format = {test_tap_begin, test_tap_print, test_tap_sum_up};
static const struct test_format json_format = {NULL, test_json_print, test_json_sum_up};

struct testing {
    const struct test_format *format;
    struct junit *junit; /* or NULL */
    struct test_tally tally;
};

static void take_result(void *context, const struct test_result *result)
{
    struct testing *testing = context;
    testing->format->print(result, testing->tally.points);
    if (testing->junit)
        junit_add(testing->junit, result);
}

static void run_script(struct testing *testing, const char *path)
{
    if (testing->junit)
        junit_begin_script(testing->junit);
    struct debugger *debugger = scripted_debugger(path, false);
    batch_test(debugger, path, &testing->tally, (struct test_listener){take_result, testing});
    debugger_free(debugger);
    if (testing->junit)
        junit_end_script(testing->junit, path);
}

static int write_report(struct junit *junit, const char *path)
{
    /* The report may go where standard output does. */
    fflush(stdout);
    /* A limit on the size of files is then an error, and leaves no draft behind. */
    signal(SIGXFSZ, SIG_IGN);
    if (junit_write(junit, path))
        return EXIT_FINE;
    return cli_fail("cannot write the report to %s: %s", path, strerror(errno));
}

static int run_scripts(const struct path_list *scripts, const struct options *options)
{
    struct testing testing = {.format = options->json ? &json_format : &tap_format,
                              .junit = options->junit ? junit_new() : NULL};
    if (testing.format->begin)
        testing.format->begin();
    for (size_t i = 0; i < scripts->count; i++)
        run_script(&testing, scripts->items[i]);
    testing.format->sum_up(&testing.tally);
    int status = scripted_exit_status(testing.tally.gravest);
    if (testing.junit) {
        status = max32(status, write_report(testing.junit, options->junit));
        junit_free(testing.junit);
    }
    return status;
}

/* `--junit *.wtest` takes the first script for the report, so the ending is enough. */
static bool names_an_input(const char *path)
{
    return text_ends_with(path, ".wtest") || text_ends_with(path, ".replay") ||
           catalogue_path_is_for_levels(path);
}

static bool would_replace_an_input(const char *report, const struct path_list *scripts)
{
    for (size_t i = 0; i < scripts->count; i++)
        if (path_is_same_file(report, scripts->items[i]))
            return true;
    char *target = realpath(report, NULL);
    bool is_input = names_an_input(report) || (target && names_an_input(target));
    free(target);
    return is_input;
}

static int run_test(const struct options *options)
{
    struct path_list scripts = {0};
    int status = EXIT_FINE;
    for (int i = 0; i < options->argument_count; i++) {
        size_t count = scripts.count;
        if (!path_list_gather(&scripts, options->arguments[i], ".wtest"))
            status = cli_fail("%s: %s", options->arguments[i], strerror(errno));
        else if (scripts.count == count)
            status = cli_fail("%s holds no .wtest scripts", options->arguments[i]);
    }
    if (options->junit && would_replace_an_input(options->junit, &scripts))
        status =
            cli_fail("%s names a script, a replay, a level or a pack; a report's name ends in .xml",
                     options->junit);
    if (status == EXIT_FINE)
        status = run_scripts(&scripts, options);
    path_list_free(&scripts);
    return status;
}

const struct subcommand test_subcommand = {
    .name = "test",
    .arguments = "PATH...",
    .summary = "run .wtest scripts, and print TAP or JSON",
    .fewest_arguments = 1,
    .most_arguments = INT_MAX,
    .options = OPTION_BIT(JSON) | OPTION_BIT(JUNIT),
    .run = run_test,
};
