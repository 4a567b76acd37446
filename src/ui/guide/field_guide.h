/* The guide to the fields and ranches. */
#ifndef WEASELS_UI_GUIDE_FIELD_GUIDE_H
#define WEASELS_UI_GUIDE_FIELD_GUIDE_H

#include "ui/guide/screen/guide_screen.h"
#include "worlds/field/level/field_level.h"

/* With the figures of that level, and notes on all that it changes. */
struct guide_book field_guide_book(const struct field_level *level, struct problems *problems);

/* A topic is the name of a kind, a tool, a skill, a material or a state of a weasel. */
void field_guide_open(struct app *app, const struct field_level *level, const char *topic);

#endif
