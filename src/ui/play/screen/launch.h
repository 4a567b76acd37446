/* Starts levels by name. On NULL the player has been told what is wrong. */
#ifndef WEASELS_UI_PLAY_SCREEN_LAUNCH_H
#define WEASELS_UI_PLAY_SCREEN_LAUNCH_H

#include "ui/play/screen/play_screen.h"

/* `replay_path` may be NULL. */
struct play *launch(struct app *app, const char *name, const char *replay_path,
                    enum play_start start);

/* Goes on with a run that was left. */
struct play *launch_run(struct app *app, const struct saved_run *run);

/* Plays the level's solution. */
struct play *launch_solution(struct app *app, const char *name);

/* Plays the text of a replay, whose win is not the player's. */
struct play *launch_entry(struct app *app, const char *name, const char *replay_text);

#endif
