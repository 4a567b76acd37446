/* How hard a level is, as the list and the preview show it. */
#ifndef WEASELS_UI_MENUS_DIFFICULTY_H
#define WEASELS_UI_MENUS_DIFFICULTY_H

#include "ui/app/menu.h"

/* At the strip's right: a pip for each step, lit as far as the difficulty, from 1 to HARDEST. */
void difficulty_paint(struct strip *strip, int32_t difficulty, bool is_chosen);

/* "Easy" */
const char *difficulty_name(int32_t difficulty);

#endif
