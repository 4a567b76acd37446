/* Choosing among the packs that are installed, are the player's own, or were opened lately. */
#ifndef WEASELS_UI_MENUS_PACK_LIST_H
#define WEASELS_UI_MENUS_PACK_LIST_H

#include "ui/app/app.h"

void pack_list_open(struct app *app);

#endif
