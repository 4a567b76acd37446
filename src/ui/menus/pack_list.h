/* Choosing among the packs that the player has opened lately. */
#ifndef WEASELS_UI_MENUS_PACK_LIST_H
#define WEASELS_UI_MENUS_PACK_LIST_H

#include "ui/app/app.h"

void pack_list_open(struct app *app);

#endif
