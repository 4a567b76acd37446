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

#endif
