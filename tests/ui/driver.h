/* Drives the game's screens with no terminal, on a clock of the test's own. */
#ifndef WEASELS_TESTS_UI_DRIVER_H
#define WEASELS_TESTS_UI_DRIVER_H

#include <string.h>

#include "support/suite.h"
#include "ui/play/run/play.h"

struct driver {
    struct app *app;
    struct client client;
    struct client_status status;
    struct cells cells;
    int64_t now;
    int32_t pictures;
    char *text;
};

/* Puts the player's folders in the test's scratch folder. */
void use_scratch_home(void);

/* Writes a file under the scratch folder, making its folders. */
const char *put_file(const char *name, const char *text);

/* To be freed. NULL if there is no such file under the scratch folder. */
char *get_file(const char *name);

/* An app at 80x24 with no screen yet, in the scratch home. */
struct driver *driver_new(void);
void driver_free(struct driver *driver);

/* Makes the text the player's level "own/test", and plays it. */
struct play *driver_play(struct driver *driver, const char *level_text);

/* The same, and puts its briefing away. */
struct play *driver_play_without_banner(struct driver *driver, const char *level_text);

/* Updates, and paints if anything has changed. */
void driver_settle(struct driver *driver);
void driver_send(struct driver *driver, struct input_event event);
void driver_press(struct driver *driver, uint32_t key);
void driver_type(struct driver *driver, const char *keys);
/* The same, with that many microseconds after each key. */
void driver_tap(struct driver *driver, const char *keys, int64_t gap);
void driver_paste(struct driver *driver, const char *text);
void driver_mouse(struct driver *driver, enum input_kind kind, enum mouse_button button,
                  struct point cell);
void driver_click(struct driver *driver, struct point cell);
void driver_resize(struct driver *driver, struct point size);

/* Lets time pass, waking the app whenever it asks. */
void driver_wait(struct driver *driver, int64_t microseconds);

/* For what a thread is working on: lets real time pass too, until the text is on screen, or gone.
 */
void driver_await(struct driver *driver, const char *text);
void driver_await_end_of(struct driver *driver, const char *text);

/* The screen's text, with pixels as spaces. It lasts until the next call. */
const char *driver_text(struct driver *driver);

/* Fails the test if the text is not on screen. */
struct point driver_find(struct driver *driver, const char *text);

/* "12 place mine 1 2; 14 ...", by tic. It lasts until the next call. */
const char *inputs_text(const struct play *play);

#define assert_shows(driver, part) assert_contains(driver_text(driver), part)
#define assert_hides(driver, part)                                                                 \
    ck_assert_msg(!strstr(driver_text(driver), (part)), "\"%s\" is on screen", (part))

#endif
