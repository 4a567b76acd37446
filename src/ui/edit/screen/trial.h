/* Plays or debugs the level as it stands, saved or not. */
#ifndef WEASELS_UI_EDIT_SCREEN_TRIAL_H
#define WEASELS_UI_EDIT_SCREEN_TRIAL_H

#include "ui/edit/state/editor.h"

/* Both start from the moment that the editor shows. The debugger also has the rest of that run. */
void trial_play(struct editor *editor);
void trial_debug(struct editor *editor);

/* Offers the trial's win as the level's replay and par, if there was one. */
void trial_offer_win(struct editor *editor);

#endif
