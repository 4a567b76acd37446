/* The guide to the burrows. */
#ifndef WEASELS_UI_GUIDE_BURROW_GUIDE_H
#define WEASELS_UI_GUIDE_BURROW_GUIDE_H

#include "ui/guide/screen/guide_screen.h"

struct guide_book burrow_guide_book(struct problems *problems);

/* A topic is the name in a legend. */
void burrow_guide_open(struct app *app, const char *topic);

#endif
