/* The panel beside a level list: the chosen level's picture, result and briefing. */
#ifndef WEASELS_UI_MENUS_LEVEL_PREVIEW_H
#define WEASELS_UI_MENUS_LEVEL_PREVIEW_H

#include "profile/runs.h"
#include "ui/menus/thumbnail.h"

struct level_preview {
    const struct level_summary *summary;
    const struct thumbnail *thumbnail;
    const struct result *best; /* or NULL */
    enum standing standing;
    const struct saved_run *started; /* or NULL */
};

void level_preview_paint(const struct level_preview *preview, struct app *app, struct cells *cells,
                         struct box box);

#endif
