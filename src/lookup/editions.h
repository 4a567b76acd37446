/* Earlier editions of the game's levels, kept so that what was recorded on one plays as it did.
 * Release N's text of CAMPAIGN/NAME is .editions/N/CAMPAIGN/NAME.level in the levels folder, which
 * no list shows. Strings that are returned are to be freed. */
#ifndef WEASELS_LOOKUP_EDITIONS_H
#define WEASELS_LOOKUP_EDITIONS_H

#include "formats/replay_file.h"

/* `*level` was loaded from `*path`. If the replay, which may be NULL, was recorded not on that but
 * on an earlier edition of it, this frees the two and puts that edition's in their place. */
void edition_choose(struct level **level, char **path, const struct replay *replay);

/* "CAMPAIGN/NAME" if the file is an earlier edition, or else NULL. */
char *edition_level_name(const char *path);

#endif
