/* Shows the pages of a pack's story, over whatever comes after them. */
#ifndef WEASELS_UI_PLAY_SCREEN_STORY_H
#define WEASELS_UI_PLAY_SCREEN_STORY_H

#include "ui/app/app.h"

/* These take any level's name, and do nothing if there are no such pages. */
void story_open_before(struct app *app, const char *level_name);
void story_open_ending(struct app *app, const char *level_name);

bool story_has_ending(const char *level_name);

#endif
