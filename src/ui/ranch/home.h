/* A visit to the home ranch, which lasts from one run to the next and keeps real time. */
#ifndef WEASELS_UI_RANCH_HOME_H
#define WEASELS_UI_RANCH_HOME_H

#include "profile/catalogue.h"
#include "ui/play/run/mode.h"

/* If the request is for the home ranch, puts the save in its level and gives the hook that keeps
 * it. Otherwise gives a zeroed one. */
struct save_hook home_ranch_save_hook(struct app *app, const struct play_request *request);

/* Whether another copy of the game has opened the ranch since, so that this one saves nothing. */
bool home_ranch_is_taken(const struct play *play);

#endif
