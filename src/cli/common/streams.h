/* The standard streams, which may be closed, or may lose what is written to them. */
#ifndef WEASELS_CLI_COMMON_STREAMS_H
#define WEASELS_CLI_COMMON_STREAMS_H

#include <stdbool.h>

/* Keeps a closed stream's number from going to the next file opened. Using it still fails. */
void streams_reserve(void);

/* Closes standard output. On false some of it was lost, and that has been reported. */
bool streams_finish(void);

#endif
