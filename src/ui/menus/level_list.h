/* Choosing a level: a campaign's list, with a picture and the player's best result. */
#ifndef WEASELS_UI_MENUS_LEVEL_LIST_H
#define WEASELS_UI_MENUS_LEVEL_LIST_H

#include "packs/pack.h"
#include "ui/app/app.h"

/* Both strings must outlast the screen. */
void level_list_open(struct app *app, const char *heading, const char *prefix);

/* Takes the pack over. */
void level_list_open_pack(struct app *app, struct pack *pack);

#endif
