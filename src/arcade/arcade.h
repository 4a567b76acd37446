/* An arcade's folder, which the processes of all its visitors share: see docs/ssh.md. */
#ifndef WEASELS_ARCADE_ARCADE_H
#define WEASELS_ARCADE_ARCADE_H

#include "arcade/house_rules.h"
#include "arcade/records/database.h"

struct arcade {
    char *folder; /* absolute; NULL if it cannot be used */
    struct house_rules rules;
    struct database *database;
};

/* Makes the folder if need be. From here on the process's installed packs are the arcade's, and it
 * has no player's files. On false there is a problem. Close it either way. */
bool arcade_open(struct arcade *arcade, const char *folder, struct problems *problems);
void arcade_close(struct arcade *arcade);

bool arcade_is_in(const char *folder);

/* Of something in its folder; to be freed. */
PRINTF_LIKE(2) char *arcade_path(const struct arcade *arcade, const char *format, ...);

/* All that a player has but for their records; to be freed. */
char *arcade_player_folder(const struct arcade *arcade, int64_t id);

/* Whether the level of that name is the same for everybody, and so can be ranked and watched. */
bool arcade_shares_level(const char *name);

#endif
