/* Starts levels by name. Strings that are returned are the caller's to free. */
#ifndef WEASELS_UI_PLAY_LAUNCH_H
#define WEASELS_UI_PLAY_LAUNCH_H

#include "ui/play/play.h"

/* The name under which the level list shows a file, or else its absolute path. */
char *level_name_of(const char *path);

static inline bool level_name_is_listed(const char *name)
{
    return name[0] != '/';
}

/* The one after it in its campaign, or NULL. */
char *level_name_after(const char *name);

/* The winning replay that comes with a level, or NULL. */
char *level_solution_path(const char *name);

/* NULL, and a problem, if it cannot be loaded. */
struct level *level_load_named(const char *name, struct problems *problems);

/* `replay_path` may be NULL. On NULL the player has been told what is wrong. */
struct play *launch(struct app *app, const char *name, const char *replay_path,
                    enum play_start start);

#endif
