/* Where the player's files go. Each path is to be freed, and is NULL without a home. */
#ifndef WEASELS_PROFILE_FOLDERS_H
#define WEASELS_PROFILE_FOLDERS_H

/* $XDG_DATA_HOME/weasels. The player's own levels are in its `levels`. */
char *player_data_folder(void);

/* $XDG_CONFIG_HOME/weasels */
char *player_config_folder(void);

#endif
