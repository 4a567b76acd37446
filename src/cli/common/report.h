/* Exit statuses and messages. File names and text from files pass through these. */
#ifndef WEASELS_CLI_COMMON_REPORT_H
#define WEASELS_CLI_COMMON_REPORT_H

#include "text/problems.h"

enum exit_status { EXIT_FINE, EXIT_FAILED_CHECK, EXIT_BAD_INPUT };

/* Prints "weasels: MESSAGE" on standard error, as plain text, and gives EXIT_BAD_INPUT. */
PRINTF_LIKE(1) int cli_fail(const char *format, ...);

/* Prints on standard output, as plain text, and ends the line. */
PRINTF_LIKE(1) void cli_say(const char *format, ...);

/* Prints them on standard error, and clears them. */
void cli_report(struct problems *problems);

#endif
