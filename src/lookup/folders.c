#include "lookup/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/paths.h"

static char *xdg_folder(const char *variable, const char *usual_within_home)
{
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/')
        return path_format("%s/weasels", chosen);
    const char *home = getenv("HOME");
    return home && home[0] ? path_format("%s/%s/weasels", home, usual_within_home) : NULL;
}

char *player_data_folder(void)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

static char *data_subfolder(const char *name)
{
    char *player = player_data_folder();
    char *folder = player ? path_format("%s/%s", player, name) : NULL;
    free(player);
    return folder;
}

char *own_levels_folder(void)
{
    return data_subfolder("levels");
}

char *installed_packs_folder(void)
{
    const char *chosen = getenv(PACKS_VARIABLE);
    return chosen && chosen[0] == '/' ? strdup(chosen) : data_subfolder("packs");
}

char *player_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

bool folders_make(const char *path, int32_t *made)
{
    char *folder = strdup(path);
    int cause = folder ? 0 : ENOMEM;
    for (char *slash = folder; !cause && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool is_missing = access(folder, F_OK) != 0;
        if (is_missing && mkdir(folder, 0700) != 0)
            cause = errno == EEXIST ? 0 : errno;
        else if (is_missing && made)
            ++*made;
        *slash = '/';
    }
    free(folder);
    errno = cause;
    return !cause;
}
