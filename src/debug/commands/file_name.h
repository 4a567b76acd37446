/* File names as commands spell them: bare, in either kind of quotes, or as %"..." with %XX escapes,
 * which can spell any name. */
#ifndef WEASELS_DEBUG_COMMANDS_FILE_NAME_H
#define WEASELS_DEBUG_COMMANDS_FILE_NAME_H

#include "debug/engine/debugger_state.h"
#include "text/words.h"

/* Of the name in quotes that the text begins with, quotes and all; or 0 if there is none. */
size_t file_name_quoted_length(const char *text);

/* One in quotes, or else up to the first of `stops`. To be freed. */
char *file_name_take(struct words *words, const char *what, const char *stops);

/* All that is left, as a path from the script's folder. NULL if the words are not sound. */
char *file_name_take_path(const struct debugger *debugger, struct words *words);

#endif
