/* Installs and removes packs, and says what has happened. */
#ifndef WEASELS_CLI_COMMON_INSTALLING_H
#define WEASELS_CLI_COMMON_INSTALLING_H

enum pack_audience { FOR_PLAYER, FOR_ARCADE };

/* Both give the exit status. An install's `name` may be NULL. */
int packs_install(const char *path, const char *name, enum pack_audience audience);
int packs_uninstall(const char *name, enum pack_audience audience);

#endif
