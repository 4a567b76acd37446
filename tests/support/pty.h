/* Runs a real program on a pseudo-terminal, with libvterm as the screen. Every wait is for a
 * condition, and fails the test with a copy of the screen if that never comes. */
#ifndef WEASELS_TESTS_PTY_H
#define WEASELS_TESTS_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/geometry.h"
#include "screen/input.h"
#include "support/emulator.h"

/* A list of strings that ends with NULL. */
#define PTY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

struct pty_options {
    const char *const *command;
    /* "NAME=VALUE" sets and "NAME" unsets. By default TERM is xterm-256color, the locale is
     * C.UTF-8, and HOME and the XDG folders are the test's scratch folder. */
    const char *const *environment;
    struct point size; /* 80x24 if zero */
    bool withholds_replies;
    bool has_key_protocol; /* kitty's; the test itself types the reports of keys */
    bool ignores_hangup;   /* starts with SIGHUP ignored */
};

struct pty;

struct pty *pty_start(struct pty_options options);
/* Kills the program if it still runs. */
void pty_free(struct pty *pty);

/* Sends bytes as they are: text, or escape sequences. */
void pty_type(struct pty *pty, const char *bytes);
/* As a terminal does: in brackets, if the program has asked for them. */
void pty_paste(struct pty *pty, const char *text);
void pty_press(struct pty *pty, uint32_t key);
void pty_mouse(struct pty *pty, enum input_kind kind, enum mouse_button button, struct point cell);
void pty_click(struct pty *pty, struct point cell);
void pty_resize(struct pty *pty, struct point size);
void pty_signal(struct pty *pty, int number);
void pty_hang_up(struct pty *pty);
/* Withheld replies to status requests are sent when withholding ends. */
void pty_withhold_replies(struct pty *pty, bool withhold);

/* These two return between pictures. The first gives the cell where the text starts. */
struct point pty_wait_for(struct pty *pty, const char *text);
void pty_wait_for_no(struct pty *pty, const char *text);
void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context);
/* Until the kitty keyboard protocol is on, or off, for the screen that is on show. */
void pty_wait_for_key_reports(struct pty *pty, bool are_on);
/* Only for showing that something does not happen. */
void pty_run_for(struct pty *pty, int32_t milliseconds);
void pty_wait_for_stop(struct pty *pty);
/* Returns the exit status, or 128 plus the signal that killed the program. */
int pty_wait_for_exit(struct pty *pty);

/* The screen as of the last wait. */
struct emulator *pty_screen(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);
/* Every byte that the program has written. */
const char *pty_output(const struct pty *pty);
bool pty_brackets_pastes(const struct pty *pty);
pid_t pty_process(const struct pty *pty);

/* The screen, its modes, the pen and the line are as at the start, and no input is left over. */
void pty_assert_restored(struct pty *pty);
/* Types q, asserts that the program succeeds and restores the terminal, and frees the pty. */
void pty_quit(struct pty *pty);

#endif
