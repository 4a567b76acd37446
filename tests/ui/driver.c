#include "ui/driver.h"

#include <stdlib.h>
#include <time.h>
#include <wchar.h>

#include "base/must.h"
#include "text/whole_file.h"
#include "ui/modes.h"
#include "ui/play/screen/launch.h"

void use_scratch_home(void)
{
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), true);
}

const char *put_file(const char *name, const char *text)
{
    ck_assert(store_make_folders(scratch_path(name)));
    return scratch_file(name, text);
}

char *get_file(const char *name)
{
    struct problems problems = {0};
    size_t size;
    char *text = file_read(scratch_path(name), USUAL_FILE_MIB, &size, &problems);
    problems_clear(&problems);
    return text;
}

struct driver *driver_new(void)
{
    use_scratch_home();
    struct driver *driver = must_allocate(1, sizeof *driver);
    driver->app = app_new(play_modes);
    driver->client = app_client(driver->app);
    driver->now = SECOND;
    driver->app->now = driver->now;
    driver->cells.display.pans_cheaply = true;
    cells_resize(&driver->cells, 80, 24);
    return driver;
}

void driver_free(struct driver *driver)
{
    app_free(driver->app);
    cells_free(&driver->cells);
    free(driver->text);
    free(driver);
}

struct play *driver_play(struct driver *driver, const char *level_text)
{
    put_file("data/weasels/levels/test.level", level_text);
    struct play *play = launch(driver->app, "own/test", NULL, START_PAUSED);
    ck_assert_msg(play, "%s", driver->app->notices.text);
    driver_settle(driver);
    return play;
}

struct play *driver_play_without_banner(struct driver *driver, const char *level_text)
{
    struct play *play = driver_play(driver, level_text);
    driver_press(driver, PRESS_ESCAPE);
    return play;
}

void driver_settle(struct driver *driver)
{
    driver->status = driver->client.update(driver->client.context, driver->now);
    if (driver->status.changed && !driver->status.finished) {
        driver->client.paint(driver->client.context, &driver->cells);
        driver->pictures++;
    }
}

void driver_send(struct driver *driver, struct input_event event)
{
    driver->client.handle(driver->client.context, &event, driver->now);
    driver_settle(driver);
}

void driver_press(struct driver *driver, uint32_t key)
{
    driver_send(driver, (struct input_event){.kind = INPUT_KEY, .key = key});
}

void driver_type(struct driver *driver, const char *keys)
{
    while (*keys)
        driver_press(driver, text_next(&keys));
}

void driver_tap(struct driver *driver, const char *keys, int64_t gap)
{
    while (*keys) {
        driver_press(driver, text_next(&keys));
        driver_wait(driver, gap);
    }
}

void driver_paste(struct driver *driver, const char *text)
{
    while (*text)
        driver_send(driver, (struct input_event){.kind = INPUT_PASTE, .key = text_next(&text)});
}

void driver_mouse(struct driver *driver, enum input_kind kind, enum mouse_button button,
                  struct point cell)
{
    driver_send(driver, (struct input_event){.kind = kind, .button = button, .cell = cell});
}

void driver_click(struct driver *driver, struct point cell)
{
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, cell);
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_LEFT, cell);
}

void driver_resize(struct driver *driver, struct point size)
{
    cells_resize(&driver->cells, size.x, size.y);
    driver_send(driver, (struct input_event){.kind = INPUT_RESIZE, .cell = size});
}

void driver_wait(struct driver *driver, int64_t microseconds)
{
    int64_t end = driver->now + microseconds;
    while (driver->status.wake_at <= end) {
        ck_assert_msg(driver->status.wake_at > driver->now, "the app asks to wake in the past");
        driver->now = driver->status.wake_at;
        driver_settle(driver);
    }
    driver->now = end;
}

static void await_showing(struct driver *driver, const char *text, bool shows)
{
    enum { GLANCE = SECOND / 4, REAL_NANOSECONDS = 2000000 };
    while ((strstr(driver_text(driver), text) != NULL) != shows) {
        nanosleep(&(struct timespec){.tv_nsec = REAL_NANOSECONDS}, NULL);
        driver_wait(driver, GLANCE);
    }
}

void driver_await(struct driver *driver, const char *text)
{
    await_showing(driver, text, true);
}

void driver_await_end_of(struct driver *driver, const char *text)
{
    await_showing(driver, text, false);
}

const char *driver_text(struct driver *driver)
{
    size_t size;
    free(driver->text);
    FILE *out = must(open_memstream(&driver->text, &size));
    for (int32_t y = 0; y < driver->cells.rows; y++) {
        for (int32_t x = 0; x < driver->cells.columns; x++) {
            const struct cell *cell = cells_at(&driver->cells, x, y);
            if (cell->glyph != GLYPH_WIDE_TAIL)
                fprintf(out, "%lc", (wint_t)(cell->pen.style & CELL_PIXELS ? ' ' : cell->glyph));
        }
        fputc('\n', out);
    }
    fclose(out);
    return driver->text;
}

struct point driver_find(struct driver *driver, const char *text)
{
    const char *screen = driver_text(driver);
    const char *found = strstr(screen, text);
    ck_assert_msg(found, "\"%s\" is not in \"%s\"", text, screen);
    struct point at = {0, 0};
    while (screen < found)
        at = text_next(&screen) == '\n' ? (struct point){0, at.y + 1}
                                        : (struct point){at.x + 1, at.y};
    return at;
}

const char *inputs_text(const struct play *play)
{
    static char text[1024];
    struct input_span inputs = timeline_inputs(play->timeline);
    text[0] = '\0';
    for (size_t i = 0; i < inputs.count; i++)
        text_append(text, sizeof text, "%s%d %s", i ? "; " : "", clock_tic(inputs.items[i].frame),
                    command_format(&inputs.items[i].command).text);
    return text;
}
