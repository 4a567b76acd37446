/* The guide to Chip's Challenge 2. */
#ifndef WEASELS_UI_GUIDE_CC2_GUIDE_H
#define WEASELS_UI_GUIDE_CC2_GUIDE_H

#include "ui/guide/screen/guide_screen.h"

/* Each page has the name and the note that the side panel gives its thing. */
struct guide_book cc2_guide_book(struct problems *problems);

/* A topic is such a name. The demos are drawn as the map is, in glyphs or in pixels. */
void cc2_guide_open(struct app *app, const char *topic, bool in_glyphs);

#endif
