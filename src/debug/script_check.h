/* Finds the mistakes in a test script, for `weasels check`. */
#ifndef WEASELS_DEBUG_SCRIPT_CHECK_H
#define WEASELS_DEBUG_SCRIPT_CHECK_H

#include "text/problems.h"

/* Rehearses it, writing no file. Whether an `expect` holds is not judged. `problems` must take
 * warnings. */
void script_check(const char *path, struct problems *problems);

#endif
