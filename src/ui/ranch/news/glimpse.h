/* What waits at home, for the title screen. Looking changes nothing. */
#ifndef WEASELS_UI_RANCH_NEWS_GLIMPSE_H
#define WEASELS_UI_RANCH_NEWS_GLIMPSE_H

#include "ui/app/app.h"
#include "ui/widgets/figures.h"

/* Both are empty if there is no ranch yet. */
struct glimpse {
    struct figure tag;       /* "2 hatched" */
    struct short_text words; /* "2 eggs have hatched. 6 are hungry." */
};

struct glimpse glimpse_of_home(struct app *app);

#endif
