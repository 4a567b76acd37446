/* Where the player's files go. Each path is to be freed, and is NULL without a home. */
#ifndef WEASELS_PROFILE_FOLDERS_H
#define WEASELS_PROFILE_FOLDERS_H

#include <stdbool.h>
#include <stdint.h>

#define PACKS_VARIABLE "WEASELS_PACKS"

/* $XDG_DATA_HOME/weasels, and its `levels`; and its `packs`, or else $WEASELS_PACKS. */
char *player_data_folder(void);
char *own_levels_folder(void);
char *installed_packs_folder(void);

/* $XDG_CONFIG_HOME/weasels */
char *player_config_folder(void);

/* Makes the folders that a file's path needs, and adds how many to `made`, which may be NULL. On
 * false, errno says why. */
bool folders_make(const char *path, int32_t *made);

#endif
