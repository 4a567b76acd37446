/* Prints an arcade's scoreboards. */
#ifndef WEASELS_CLI_HOST_SCORES_H
#define WEASELS_CLI_HOST_SCORES_H

#include "arcade/arcade.h"

/* That of a level, by its name or title, or with NULL the overall one. `asked` may come from
 * anyone: it is never taken for a path. Gives the exit status. */
int scores_print(const struct arcade *arcade, const char *asked);

#endif
