/* Runs scripts without a terminal, as a batch or as tests. Mistakes go to standard error. */
#ifndef WEASELS_DEBUG_BATCH_H
#define WEASELS_DEBUG_BATCH_H

#include "debug/debugger.h"
#include "debug/test_result.h"

/* Prints each reply, as text or as one line of JSON, and returns the gravest status among them.
 * It stops, with an error, if a reply cannot be written. */
enum reply_status batch_run(struct debugger *debugger, const char *path, bool json);

struct test_listener {
    /* The result, and all that it points to, lasts only for the call. */
    void (*take)(void *context, const struct test_result *result);
    void *context;
};

/* Counts, and then hands over, each warning, a point for each `expect`, and a faulty one if the
 * script goes wrong or has none. */
void batch_test(struct debugger *debugger, const char *path, struct test_tally *tally,
                struct test_listener listener);

#endif
