#include "lookup/folders.h"

#include <stdlib.h>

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

char *player_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}
