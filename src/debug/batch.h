/* Runs scripts without a terminal, as a batch or as tests. Mistakes go to standard error. */
#ifndef WEASELS_DEBUG_BATCH_H
#define WEASELS_DEBUG_BATCH_H

#include "debug/debugger.h"

/* Prints each reply, as text or as one line of JSON, and returns the gravest status among them.
 * It stops, with an error, if a reply cannot be written. */
enum reply_status batch_run(struct debugger *debugger, const char *path, bool json);

/* Start it zeroed. */
struct tally {
    size_t points, failures, warnings;
    enum reply_status gravest;
};

/* Prints a TAP point for each `expect`, and a failed one if the script is faulty or has none.
 * Warnings are TAP comments. */
void batch_test(struct debugger *debugger, const char *path, struct tally *tally);

#endif
