/* A small client for the terminal's tests. It shows the events that it gets.
 * usage: demo [curses|tickit|auto] [16|ascii|no-suspend|running]...
 * Arrows pan, Space starts and stops the clock, q leaves, A, S and X crash, and H hangs. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "term/demo_scene.h"
#include "term/size_guard.h"
#include "term/terminal.h"

enum { TIC = 40000 };

struct demo {
    struct point size, camera;
    int32_t tic, events, suspensions;
    int64_t next_tic_at;
    bool running, changed, finished;
    char last_event[48], pasted[32];
};

static int32_t overflow_stack(const volatile char *below)
{
    volatile char frame[4096];
    frame[0] = below[0];
    return frame[0] ? overflow_stack(frame) + frame[0] : 0;
}

static void hang(void)
{
    puts("\033[Hhanging");
    fflush(stdout);
    for (;;)
        pause();
}

static void press(struct demo *demo, uint32_t key, int64_t now)
{
    demo->camera.x += 3 * ((key == PRESS_RIGHT) - (key == PRESS_LEFT));
    demo->camera.y += (key == PRESS_DOWN) - (key == PRESS_UP);
    demo->finished |= key == 'q';
    if (key == ' ') {
        demo->running = !demo->running;
        demo->next_tic_at = now;
    }
    if (key == 'A')
        abort();
    if (key == 'S')
        demo->tic = overflow_stack("deep");
    if (key == 'X')
        raise(SIGFPE);
    if (key == 'H')
        hang();
}

static void handle(void *context, const struct input_event *event, int64_t now)
{
    static const char *const kinds[] = {"key",  "lift",    "move", "press",
                                        "drag", "release", "up",   "down"};
    struct demo *demo = context;
    demo->changed = true;
    if (event->kind == INPUT_KEY_RELEASE) {
        if (event->keycap)
            snprintf(demo->last_event, sizeof demo->last_event, "let go of %x.", event->keycap);
    } else if (event->kind == INPUT_RESIZE) {
        demo->size = event->cell;
        demo->next_tic_at = demo->next_tic_at ? demo->next_tic_at : now;
    } else if (event->kind == INPUT_SUSPEND) {
        demo->suspensions++;
        demo->running = false;
    } else if (event->kind == INPUT_PASTE) {
        text_append(demo->pasted, sizeof demo->pasted, "%c", (char)event->key);
        snprintf(demo->last_event, sizeof demo->last_event, "pasted %s.", demo->pasted);
    } else if (event->kind == INPUT_KEY) {
        snprintf(demo->last_event, sizeof demo->last_event, "#%d key %x.", ++demo->events,
                 event->key);
        press(demo, event->key, now);
    } else {
        snprintf(demo->last_event, sizeof demo->last_event, "#%d %s %d at %d,%d.", ++demo->events,
                 kinds[event->kind], event->button, event->cell.x, event->cell.y);
    }
}

static struct client_status update(void *context, int64_t now)
{
    struct demo *demo = context;
    for (; demo->running && demo->next_tic_at <= now; demo->next_tic_at += TIC) {
        demo->tic++;
        demo->changed = true;
    }
    struct client_status status = {demo->changed, demo->finished,
                                   demo->running ? demo->next_tic_at : CLIENT_NEVER};
    demo->changed = false;
    return status;
}

static void paint(void *context, struct cells *cells)
{
    const struct demo *demo = context;
    struct pen pen = {GREY(23), GREY(2), 0};
    demo_scene_paint(cells, demo->camera, demo->tic);
    cells_fill(cells, (struct box){0, cells->rows - 2, cells->columns, 2}, pen);
    cells_format(cells, (struct point){0, cells->rows - 2}, cells->columns, pen,
                 "%dx%d %s tic %d. suspended %d.", demo->size.x, demo->size.y,
                 cells->display.pans_cheaply ? "tickit" : "curses", demo->tic, demo->suspensions);
    cells_text(cells, (struct point){0, cells->rows - 1}, cells->columns, pen, demo->last_event);
    cells_put(cells, (struct point){cells->columns - 1, cells->rows - 1}, '$', pen);
}

int main(int argc, char **argv)
{
    struct demo demo = {0};
    struct terminal_options options = {0};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "curses") == 0)
            options.backend = BACKEND_CURSES;
        if (strcmp(argv[i], "tickit") == 0)
            options.backend = BACKEND_TICKIT;
        if (strcmp(argv[i], "16") == 0)
            options.colours = COLOURS_16;
        options.ascii |= strcmp(argv[i], "ascii") == 0;
        options.no_suspend |= strcmp(argv[i], "no-suspend") == 0;
        demo.running |= strcmp(argv[i], "running") == 0;
    }
    struct size_guard guard;
    struct client bare = {&demo, handle, update, paint}, guarded = size_guard_wrap(&guard, &bare);
    struct terminal_result result = terminal_run(&guarded, &options);
    if (result.ending == TERMINAL_UNUSABLE)
        fprintf(stderr, "%s\n", result.message);
    return result.exit_status;
}
