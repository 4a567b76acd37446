/* A panel over the play screen, with some text and a few choices. */
#ifndef WEASELS_UI_PLAY_SCREEN_DIALOG_H
#define WEASELS_UI_PLAY_SCREEN_DIALOG_H

#include <assert.h>

#include "ui/play/run/play.h"

enum { MOST_CHOICES = 6, DIALOG_TEXT_SIZE = 2048 };

struct dialog_choice {
    const char *label;
    enum control control;           /* its shortcut, or CONTROL_NONE */
    void (*act)(struct play *play); /* if NULL, the play screen gets the control */
};

struct dialog {
    const char *title;
    char headline[160];
    struct pen headline_pen;
    char text[DIALOG_TEXT_SIZE];
    char footnote[160]; /* in gold */
    struct dialog_choice choices[MOST_CHOICES];
    int32_t choice_count;
    bool is_verdict; /* it goes as soon as the level is no longer over */
};

static inline void dialog_offer(struct dialog *dialog, const char *label, enum control control,
                                void (*act)(struct play *play))
{
    assert(dialog->choice_count < MOST_CHOICES);
    dialog->choices[dialog->choice_count++] = (struct dialog_choice){label, control, act};
}

/* Pauses the level. Escape only puts the dialog away, and the keys that move time go through it. */
void dialog_open(struct play *play, const struct dialog *dialog);

#endif
