/* The note that floats over the ranch when the player comes back. */
#ifndef WEASELS_UI_RANCH_NEWS_AWAY_NOTE_H
#define WEASELS_UI_RANCH_NEWS_AWAY_NOTE_H

#include "ui/play/run/play.h"
#include "ui/ranch/news/away_words.h"

/* When it is put away, the visit begins. */
void away_note_open(struct play *play, const struct away_account *account);

/* Whether the event puts a note away. A stray key from a round of the herd does not. */
bool away_note_is_dismissal(const struct app *app, const struct input_event *event);

#endif
