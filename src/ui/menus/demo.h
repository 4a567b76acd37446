/* Levels that play themselves, one after another, behind the title screen. */
#ifndef WEASELS_UI_MENUS_DEMO_H
#define WEASELS_UI_MENUS_DEMO_H

#include "formats/replay_file.h"
#include "ui/app/app.h"
#include "ui/menus/campaign.h"
#include "ui/play/run/pace.h"

/* Start it zeroed. */
struct demo {
    int32_t turn; /* which level is next, counting round and round */
    struct level *level;
    struct replay *replay;
    struct sim *sim; /* NULL if no level could be loaded */
    struct point focus;
    struct pace pace;
};

/* Gives when to wake next, or CLIENT_NEVER. */
int64_t demo_update(struct demo *demo, struct app *app, const struct campaign *campaign);

/* Fills a canvas of that size. */
void demo_draw(const struct demo *demo, const struct app *app, struct canvas *canvas,
               struct extent size);
void demo_close(struct demo *demo);

#endif
