/* Every screen under events that come faster than it is painted, and under pasted text. */
#include <stdlib.h>

#include "base/array.h"
#include "term/size_guard.h"
#include "ui/driver.h"
#include "ui/levels.h"
#include "ui/menus/title.h"
#include "ui/play/screen/launch.h"
#include "view/paint/noise.h"

#define OWN "data/weasels/levels/"

/* The title's menu begins with three runs, and the row for the rest. */
#define TO_OWN_LEVELS "jjjjjjjjjj\r"

static const struct route {
    const char *level; /* to start at once, or NULL */
    const char *keys;
    const char *sign; /* that shows where they lead */
} routes[] = {
    {NULL, "", "Home ranch"},
    {NULL, "?", "How to play"},
    {NULL, "jjj\r", "Unfinished runs"},
    {NULL, "kkk\r", "Back end"},
    {NULL, "kkk\rjjjjjjj\r", "press a key"},
    {NULL, TO_OWN_LEVELS, "0 of 4 won"},
    {NULL, TO_OWN_LEVELS "\r", "Start again"},
    {"own/flame", "", "PAUSED"},
    {"own/flame", "i", "Keep trying"},
    {"own/flame", "m", "Field guide"},
    {"own/flame", ">>>>>>", "You lost"},
    {"own/flame", "d", "Inspector"},
    {"own/wide", "", "2▸"},
    {"own/ranch", "c", "Family tree"},
    {"own/ranch", "b", "of 11 known"},
    {"own/burrow", "", "Eggs"},
    {"own/burrow", "d", "Inspector"},
};

static struct driver *driver;

static void send_unpainted(struct input_event event)
{
    driver->client.handle(driver->client.context, &event, driver->now);
}

static void follow(const struct route *route)
{
    put_file(OWN "burrow.level", BURROW_LEVEL);
    put_file(OWN "flame.level", FLAME_LEVEL);
    put_file(OWN "ranch.level", RANCH_LEVEL);
    put_file(OWN "wide.level", WIDE_LEVEL);
    for (int32_t i = 1; i <= 4; i++) {
        char name[64];
        snprintf(name, sizeof name, "data/weasels/runs/%d.replay", i);
        put_file(name, "[replay]\nlevel = own/burrow\nend = 4\n");
    }
    setenv("WEASELS_LEVELS", SOURCE_DIR "/levels", 1);
    driver = driver_new();
    driver->app->kiosk = true; /* so that no chance command writes a file */
    title_open(driver->app);
    if (route->level)
        ck_assert_ptr_nonnull(launch(driver->app, route->level, NULL, START_PAUSED));
    for (const char *key = route->keys; *key; key++) {
        send_unpainted((struct input_event){.kind = INPUT_KEY, .key = (uint8_t)*key});
        driver->client.update(driver->client.context, driver->now);
    }
}

static void paint(void)
{
    driver->app->changed = true;
    driver_settle(driver);
}

struct dice {
    int32_t seed, throws;
};

static int32_t roll(struct dice *dice, size_t sides)
{
    return noise_below(dice->seed, dice->throws++, (int32_t)sides);
}

static struct input_event any_event(struct dice *dice)
{
    static const char keys[] = "hjklHJKL\r\r\t0123gfxpcbt =-,.<>uriizdmn?\033q";
    static const struct point sizes[] = {{40, 12}, {80, 24}, {41, 50}, {200, 13},
                                         {1, 1},   {2, 30},  {90, 3},  {13, 7}};
    struct input_event event = {.kind = (enum input_kind)roll(dice, INPUT_SUSPEND + 1)};
    if (roll(dice, 3) == 0)
        event.kind = INPUT_KEY;
    event.key = (uint8_t)keys[roll(dice, strlen(keys))];
    if (roll(dice, 4) == 0)
        event.key = PRESS_UP + (uint32_t)roll(dice, PRESS_F12 - PRESS_UP + 1);
    event.button = (enum mouse_button)roll(dice, MOUSE_RIGHT + 1);
    /* A click may have been made in a window that was larger. */
    event.cell.x = roll(dice, (size_t)driver->cells.columns + 10);
    event.cell.y = roll(dice, (size_t)driver->cells.rows + 3);
    if (event.kind == INPUT_RESIZE) {
        event.cell = sizes[roll(dice, COUNT_OF(sizes))];
        cells_resize(&driver->cells, event.cell.x, event.cell.y);
    }
    return event;
}

enum { STORMS_EACH = 8, STORM_LENGTH = 120 };

START_TEST(every_screen_takes_any_event_unpainted)
{
    struct dice dice = {.seed = _i};
    follow(&routes[_i / STORMS_EACH]);
    for (int32_t i = 0; i < STORM_LENGTH && driver->app->top; i++) {
        send_unpainted(any_event(&dice));
        driver->now += roll(&dice, SECOND / 10);
        if (roll(&dice, 4) == 0)
            driver->client.update(driver->client.context, driver->now);
        /* In a window that is too small, the terminal paints a notice of its own. */
        if (roll(&dice, 15) == 0 && driver->cells.columns >= TERMINAL_MIN_COLUMNS &&
            driver->cells.rows >= TERMINAL_MIN_ROWS)
            paint();
    }
    ck_assert(!driver->app->notices.save_failed);
    /* Whichever screen it has come to, its hints are there once it is painted. */
    driver_resize(driver, (struct point){80, 24});
    const char *text = driver_text(driver);
    ck_assert(!driver->app->top || text[strspn(text, " \n")]);
    driver_free(driver);
}
END_TEST

START_TEST(a_paste_presses_no_key)
{
    follow(&routes[_i]);
    paint();
    assert_shows(driver, routes[_i].sign);
    const struct screen *top = driver->app->top;
    char *before = strdup(driver_text(driver));
    driver_paste(driver, "a quick note\njj\tdr 1\n");
    ck_assert_ptr_eq(driver->app->top, top);
    /* The debugger has a prompt, which takes it. */
    if (strcmp(routes[_i].keys, "d") != 0)
        ck_assert_str_eq(driver_text(driver), before);
    free(before);
    driver_free(driver);
}
END_TEST

START_TEST(a_click_after_a_resize_does_not_hit_what_used_to_be_there)
{
    follow(&routes[0]);
    paint();
    struct point quit = driver_find(driver, "Quit");
    send_unpainted((struct input_event){.kind = INPUT_RESIZE, .cell = {200, 50}});
    send_unpainted((struct input_event){.kind = INPUT_MOUSE_PRESS, .cell = quit});
    ck_assert_ptr_nonnull(driver->app->top);
    driver_free(driver);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, every_screen_takes_any_event_unpainted, 0, COUNT_OF(routes) * STORMS_EACH);
    add_loop_test(suite, a_paste_presses_no_key, 0, COUNT_OF(routes));
    add_test(suite, a_click_after_a_resize_does_not_hit_what_used_to_be_there);
}
