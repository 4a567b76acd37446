/* The title screen. */
#ifndef WEASELS_UI_MENUS_TITLE_H
#define WEASELS_UI_MENUS_TITLE_H

#include "ui/app/app.h"

void title_open(struct app *app);

#endif
