/* The game as a terminal sees it: a stack of screens, and what they all share. */
#ifndef WEASELS_UI_APP_APP_H
#define WEASELS_UI_APP_APP_H

#include <time.h>

#include "base/microseconds.h"
#include "profile/settings.h"
#include "profile/store.h"
#include "screen/client.h"
#include "screen/hotspots.h"
#include "ui/app/held_keys.h"
#include "view/paint/art.h"

enum { PICTURE_TIME = SECOND / 25 };

struct play_mode;
struct screen;
struct visitor;

/* Only the top screen gets input and updates. It is repainted after every key, click and resize;
 * for anything else it sets the app's `changed`. Any event may come before the first paint, or
 * between a resize and the next, when there are no hotspots. */
struct screen_type {
    void (*handle)(struct screen *screen, const struct input_event *event);
    /* Optional. Catches up with the app's `now`, and gives when to wake next, or CLIENT_NEVER. */
    int64_t (*update)(struct screen *screen);
    void (*paint)(struct screen *screen, struct cells *cells);
    /* Optional. It is on top again. */
    void (*resume)(struct screen *screen);
    /* Saves what it must. It is called however the game ends. */
    void (*free)(struct screen *screen);
    bool floats; /* the screen beneath is painted first */
};

/* The first member of every screen. */
struct screen {
    const struct screen_type *type;
    struct app *app;
    struct screen *beneath;
    bool closed;
};

struct app {
    const struct play_mode *const *modes; /* one for every world, and then NULL */
    struct art *art;
    struct notices notices;
    struct store store;
    struct settings settings;
    bool kiosk;              /* nothing may read or write a file of the player's choosing */
    struct visitor *visitor; /* in an arcade; or NULL */
    int32_t zoom;            /* asked for on the command line, or 0 */

    bool failed; /* something that the command line asked for was not done */

    int64_t now;
    time_t (*read_calendar)(time_t *); /* `time`, which a test may replace */
    struct point size;                 /* in cells; 80 by 24 until the terminal says otherwise */
    struct display display;            /* as of the last picture */
    bool changed;
    struct held_keys held_keys; /* screens are told of presses, and never of releases */
    struct hotspots hotspots;   /* the top screen adds these as it paints */
    struct screen *top;
    int64_t notice_until; /* when the notices have been up for long enough, or 0 */
};

/* Loads the art and the player's settings. */
struct app *app_new(const struct play_mode *const *modes);
/* The player's folders have changed: takes up the new ones, and their settings. */
void app_change_player(struct app *app);
/* Closes every screen. */
void app_close(struct app *app);
void app_free(struct app *app);

struct client app_client(struct app *app);

/* Makes a zeroed screen of `size` bytes, puts it on top, and returns it. */
__attribute__((returns_nonnull)) void *app_open(struct app *app, const struct screen_type *type,
                                                size_t size);

/* It is freed once the present call into it has returned. The game ends with its last screen. */
void screen_close(struct screen *screen);

/* The `free` of a screen that owns nothing else. */
void screen_free(struct screen *screen);

/* The `update` of a screen that floats over one which has work to go on with. */
int64_t screen_update_beneath(struct screen *screen);

/* Closes every screen, likewise. */
void app_quit(struct app *app);

#endif
