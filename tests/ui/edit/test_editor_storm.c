/* Random input, in any window that is painted, on levels with and without mistakes. Whatever it
 * does, undo leads back to the same bytes. */
#include <stdlib.h>

#include "base/array.h"
#include "sim/random.h"
#include "ui/edit/editing.h"

enum { SEEDS = 16, EVENTS = 700 };

static uint32_t state;

static int32_t below(size_t count)
{
    return (int32_t)(random_scramble(++state) % count);
}

static uint32_t any_key(void)
{
    /* Nothing that leaves, saves or plays. */
    static const char typed[] = "aaaAbBcDefFgGimnOorRsStTuUvVwWxXyzZ[]/!?<>,.0129 "
                                "-hjklHJKLhjkl\r\r\r\r\r\r\r\t\t\033\033\033\177";
    return (uint32_t)typed[below(strlen(typed))];
}

static void send_any(void)
{
    static const enum input_kind kinds[] = {INPUT_MOUSE_MOVE, INPUT_MOUSE_PRESS,
                                            INPUT_MOUSE_DRAG, INPUT_MOUSE_RELEASE,
                                            INPUT_WHEEL_UP,   INPUT_WHEEL_DOWN};
    static const struct point sizes[] = {{80, 24},  {80, 24}, {80, 24},
                                         {160, 48}, {40, 12}, {41, 50}};
    int32_t roll = below(100);
    struct point cell = {below((size_t)driver->cells.columns), 0};
    cell.y = below((size_t)driver->cells.rows);
    uint32_t key = hotspots_key(&driver->app->hotspots, cell);
    if (roll < 70)
        driver_press(driver, any_key());
    else if (roll > 98)
        driver_resize(driver, sizes[below(COUNT_OF(sizes))]);
    else if (!key || key >= PRESS_NOTHING) {
        enum input_kind kind = kinds[below(COUNT_OF(kinds))];
        driver_mouse(driver, kind, below(4) ? MOUSE_LEFT : MOUSE_RIGHT, cell);
    }
}

static bool is_open(void)
{
    for (const struct screen *screen = driver->app->top; screen; screen = screen->beneath)
        if (screen == &edited->screen)
            return true;
    return false;
}

static void mistype(char *text)
{
    static const char slips[] = "\n\n  =;[]-0199x#@";
    for (int32_t count = 1 + below(6); count > 0; count--) {
        int32_t at = below(strlen(text));
        text[at] = slips[below(strlen(slips))];
    }
}

START_TEST(undo_leads_back_from_anything)
{
    state = (uint32_t)_i << 20;
    char *text = template_text((enum template_kind)(_i % TEMPLATE_COUNT), "test");
    if (_i >= SEEDS / 2)
        mistype(text);
    edit(text);
    for (int32_t i = 0; i < EVENTS; i++) {
        send_any();
        /* The menu can leave. */
        if (!is_open())
            edit(text);
    }
    while (driver->app->top != &edited->screen) {
        screen_close(driver->app->top);
        driver_settle(driver);
    }
    edited->mode->stop(edited, false);
    ck_assert_str_eq(*editor_text(edited), edited->draft->files[DRAFT_LEVEL].settled);
    while (draft_undo(edited->draft))
        continue;
    assert_text(text);
    free(text);
}
END_TEST

void add_tests(struct suite *suite)
{
    use_fixture(suite, editing_set_up, editing_tear_down);
    add_loop_test(suite, undo_leads_back_from_anything, 0, SEEDS);
}
