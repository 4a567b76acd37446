/* The keys that the card and the recipe book share. */
#ifndef WEASELS_UI_RANCH_PAGE_KEYS_H
#define WEASELS_UI_RANCH_PAGE_KEYS_H

#include "ui/app/app.h"
#include "ui/widgets/strip.h"

/* Gives 1 for the next page, -1 for the one before, and else 0. Escape, Enter, the key for leaving
 * and `opener` close the screen. */
int32_t page_keys_handle(struct screen *screen, const struct input_event *event,
                         enum control opener);

void page_keys_paint_hints(struct strip *strip, bool several);

#endif
