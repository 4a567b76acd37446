#include "cli/common/report.h"

#include <stdarg.h>
#include <stdio.h>

static void print_line(FILE *stream, const char *format, va_list arguments)
{
    char line[4096];
    vsnprintf(line, sizeof line, format, arguments);
    text_disarm(line);
    fprintf(stream, "%s\n", line);
}

int cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("weasels: ", stderr);
    print_line(stderr, format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

void cli_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, format, arguments);
    va_end(arguments);
}

void cli_report(struct problems *problems)
{
    fflush(stdout);
    for (size_t i = 0; i < problems->kept; i++)
        fprintf(stderr, "%s\n", problems->messages[i]);
    if (problems->count > problems->kept)
        cli_fail("and %zu more problems", problems->count - problems->kept);
    problems_clear(problems);
}
