/* Plays or debugs the level as it stands, saved or not. */
#ifndef WEASELS_UI_EDIT_STATE_TRIAL_H
#define WEASELS_UI_EDIT_STATE_TRIAL_H

#include "ui/edit/state/editor.h"

/* Both start from the moment that the editor shows. The debugger also has the rest of that run. */
void trial_play(struct editor *editor);
void trial_debug(struct editor *editor);

/* Plays another text for the level, from its start. A win is not offered. */
void trial_play_text(struct editor *editor, char *text);

/* Offers the trial's win as the level's replay and par, if there was one. */
void trial_offer_win(struct editor *editor);

#endif
