/* What an arcade's visitors are doing, in words. */
#ifndef WEASELS_UI_ARCADE_ACTIVITIES_H
#define WEASELS_UI_ARCADE_ACTIVITIES_H

#include "arcade/live/presence.h"

/* The title of the level that is being played, or "at the ranch". */
const char *activity_words(const struct presence *presence);

#endif
