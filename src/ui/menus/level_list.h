/* Choosing a level: a campaign's list, with a picture and the player's best result. */
#ifndef WEASELS_UI_MENUS_LEVEL_LIST_H
#define WEASELS_UI_MENUS_LEVEL_LIST_H

#include "ui/app/app.h"
#include "ui/menus/campaign.h"

/* Takes the campaign over. A pack that is not installed is noted among those opened lately. */
void level_list_open(struct app *app, struct campaign campaign);

#endif
