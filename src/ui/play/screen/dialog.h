/* A panel over the play screen, with some text and a few choices. */
#ifndef WEASELS_UI_PLAY_SCREEN_DIALOG_H
#define WEASELS_UI_PLAY_SCREEN_DIALOG_H

#include <assert.h>

#include "ui/app/menu.h"
#include "ui/play/run/play.h"
#include "ui/play/run/score_table.h"

enum { MOST_CHOICES = 6, DIALOG_TEXT_SIZE = 2048 };

struct dialog_choice {
    const char *label;
    enum control control;           /* its shortcut, or CONTROL_NONE */
    void (*act)(struct play *play); /* if NULL, the play screen gets the control */
};

struct dialog_choices {
    struct dialog_choice items[MOST_CHOICES];
    int32_t count;
};

struct dialog {
    const char *title;
    char headline[160];
    struct pen headline_pen;
    char text[DIALOG_TEXT_SIZE];
    char footnote[160];        /* in gold */
    struct score_table scores; /* shown if it has rows; the dialog takes it over */
    struct dialog_choices choices;
    bool is_verdict; /* it goes as soon as the level is no longer over */
};

static inline void dialog_offer(struct dialog_choices *choices, const char *label,
                                enum control control, void (*act)(struct play *play))
{
    assert(choices->count < MOST_CHOICES);
    choices->items[choices->count++] = (struct dialog_choice){label, control, act};
}

/* Pauses the level. Escape only puts the dialog away, and the keys that move time go through it. */
void dialog_open(struct play *play, const struct dialog *dialog);

/* The rest is for a screen that paints its own words above such choices. */

/* Closes the screen, and does what was chosen. */
void dialog_choose(struct screen *screen, struct play *play, struct dialog_choice choice);
/* The same for a control, if it is a choice's shortcut or goes through dialogs. */
void dialog_shortcut(struct screen *screen, struct play *play, const struct dialog_choices *choices,
                     enum control control);

/* Beside the world if the mode has room there, and otherwise the whole window. */
struct box dialog_room(const struct play *play, const struct cells *cells);
/* At the foot of a panel's inside. */
struct box dialog_choices_box(const struct dialog_choices *choices, struct box inside);
void dialog_paint_choice(const struct app *app, const struct dialog_choices *choices,
                         struct menu_row *row);

#endif
