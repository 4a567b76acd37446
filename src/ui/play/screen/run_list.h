/* Offers the runs that were left unfinished, to resume or to forget. */
#ifndef WEASELS_UI_PLAY_SCREEN_RUN_LIST_H
#define WEASELS_UI_PLAY_SCREEN_RUN_LIST_H

#include "ui/app/app.h"

/* Those of every level. */
void run_list_open(struct app *app);

/* Starts a level, but if it has been started before, asks first whether to resume. `replaced`, if
 * not NULL, is closed once the level is under way. */
void start_or_offer_to_resume(struct app *app, const char *level_name, struct screen *replaced);

#endif
