#include "cli/subcommands/test_tap.h"

#include <stdio.h>
#include <string.h>

void test_tap_begin(void)
{
    puts("TAP version 13");
}

static void print_comments(const char *lines)
{
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1)
        printf("# %.*s\n", (int)strcspn(line, "\n"), line);
}

void test_tap_print(const struct test_result *result, size_t number)
{
    if (result->kind == TEST_WARNING) {
        printf("# %s\n", result->title);
        return;
    }
    printf("%s %zu - ", result->kind == TEST_PASSED ? "ok" : "not ok", number);
    /* A # would begin a directive, such as one that excuses the failure. */
    for (const char *next = result->title; *next; next++)
        putchar(*next == '#' ? '?' : *next);
    putchar('\n');
    if (result->kind == TEST_FAILED)
        print_comments(reply_text(result->reply));
}

void test_tap_sum_up(const struct test_tally *tally)
{
    printf("1..%zu\n# %zu passed, %zu failed\n", tally->points, tally->points - tally->failures,
           tally->failures);
    if (tally->warnings > 0)
        printf("# warnings above: %zu\n", tally->warnings);
}
