/* Changing the settings and the keys. Each change is saved at once. */
#ifndef WEASELS_UI_MENUS_SETTINGS_SCREEN_H
#define WEASELS_UI_MENUS_SETTINGS_SCREEN_H

#include "ui/app/app.h"

void settings_screen_open(struct app *app);

#endif
