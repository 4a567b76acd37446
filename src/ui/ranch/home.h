/* The home ranch, whose herd lasts from one run to the next. */
#ifndef WEASELS_UI_RANCH_HOME_H
#define WEASELS_UI_RANCH_HOME_H

#include "ui/play/run/play.h"

#define HOME_RANCH_LEVEL "ranch/home"

/* If the request is for the home ranch, puts the saved herd in its level and gives the hook that
 * saves it. Otherwise gives a zeroed one. */
struct save_hook home_ranch_save_hook(struct app *app, const struct play_request *request);

#endif
