/* Reads a player's command, as replays and the debugger spell it. */
#ifndef WEASELS_FORMATS_COMMAND_TEXT_H
#define WEASELS_FORMATS_COMMAND_TEXT_H

#include "sim/world.h"
#include "text/words.h"

/* Takes all the words. On false their complaint says what was expected. With a NULL world, the
 * commands of every world are known. */
bool command_parse(struct words *words, const struct world *world, struct command *command);

#endif
