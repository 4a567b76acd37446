/* Plays or debugs the level as it stands, saved or not. */
#ifndef WEASELS_UI_EDIT_STATE_TRIAL_H
#define WEASELS_UI_EDIT_STATE_TRIAL_H

#include "ui/edit/state/editor.h"

/* The level as it stands, for the caller to free. NULL if it has mistakes, of which the author is
 * told. */
struct level *trial_level(struct editor *editor);

/* Both start from the moment that the editor shows. The debugger also has the rest of that run. */
void trial_play(struct editor *editor);
void trial_debug(struct editor *editor);

/* Plays another text for the level, from its start. A win is not offered. */
void trial_play_text(struct editor *editor, char *text);

/* Shows those inputs being played. */
void trial_watch(struct editor *editor, struct input_span inputs);

/* For a win that was not played in a trial. */
void trial_note_win(struct editor *editor, const struct level *level, struct input_span inputs,
                    int32_t score, frame_count ended_at);

/* The editor is on top again. A win is offered as the level's replay and par. */
void trial_return(struct editor *editor);

/* One that was not kept can be offered again, until the level changes. */
bool trial_has_win_to_offer(const struct editor *editor);
void trial_offer_win(struct editor *editor);

#endif
