/* Starts the demo client on a pty. Loop tests run from 0 to BACKEND_COUNT. */
#ifndef WEASELS_TESTS_TERM_FIXTURE_H
#define WEASELS_TESTS_TERM_FIXTURE_H

#include <string.h>

#include "support/pty.h"
#include "support/suite.h"

enum { BACKEND_COUNT = 2 };

#define DEMO(...) PTY_LIST(demo_path, __VA_ARGS__)

static const char demo_path[] = BUILD_DIR "/tests/term/demo";

static inline const char *backend_name(int backend)
{
    return backend == 0 ? "curses" : "tickit";
}

/* Returns once the first picture is there. */
static inline struct pty *demo_start(struct pty_options options)
{
    struct pty *pty = pty_start(options);
    pty_wait_for(pty, "suspended 0.");
    return pty;
}

static inline struct pty *demo_start_plainly(int backend)
{
    return demo_start((struct pty_options){.command = DEMO(backend_name(backend))});
}

/* The cells that look different, but for the row that names the back end. */
static inline int32_t demo_count_differences(struct pty *first, struct pty *second)
{
    struct point size = emulator_size(pty_screen(first));
    int32_t count = 0;
    for (int32_t i = 0; i < size.x * size.y; i++) {
        struct point at = {i % size.x, i / size.x};
        struct emulated_cell a = emulator_cell(pty_screen(first), at);
        struct emulated_cell b = emulator_cell(pty_screen(second), at);
        bool is_text = a.glyph > ' ' && (a.glyph < L'▀' || a.glyph > L'█');
        if (a.glyph != 0 && at.y != size.y - 2)
            count += a.upper != b.upper || a.lower != b.lower || a.underline != b.underline ||
                     (is_text && (a.glyph != b.glyph || a.fg != b.fg || a.bold != b.bold));
    }
    return count;
}

#endif
