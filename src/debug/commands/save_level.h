/* `save` to a level's own form, which then carries the run as its solution. */
#ifndef WEASELS_DEBUG_COMMANDS_SAVE_LEVEL_H
#define WEASELS_DEBUG_COMMANDS_SAVE_LEVEL_H

#include "debug/commands/actions.h"
#include "formats/level_saving.h"

/* `form` is the one that the path names. It is refused if the level is of another world. */
void save_in_own_form(struct debugger *debugger, const struct level_reader *form, const char *path,
                      struct reply *reply);

#endif
