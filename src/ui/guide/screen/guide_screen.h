/* The field guide's screen, for a book of any world. */
#ifndef WEASELS_UI_GUIDE_SCREEN_GUIDE_SCREEN_H
#define WEASELS_UI_GUIDE_SCREEN_GUIDE_SCREEN_H

#include "ui/guide/book/book.h"
#include "ui/guide/screen/stage.h"
#include "ui/play/run/play.h"

/* Takes the book, and opens it at the topic's page. With a NULL or unknown topic, at its first. */
void guide_open(struct app *app, struct guide_book book, struct guide_style style,
                const char *topic);

/* The guide's hint, which keeps its place at the right of the HUD's last row. */
void guide_paint_hint(const struct play *play, struct strip *hints);

#endif
