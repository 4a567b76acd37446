#include "support/pty.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/array.h"
#include "base/microseconds.h"
#include "base/must.h"
#include "support/job.h"
#include "support/key_modes.h"
#include "support/suite.h"
#include "term/device/tty.h"

#define STATUS_REQUEST "\033[5n"

/* Output that pauses for QUIET milliseconds counts as a picture's end, as a status request does. */
enum { QUIET = 250, SLICE = 5, PATIENCE = 60000000 };

struct pty {
    struct job job;
    struct emulator *emulator;
    struct key_modes key_modes;
    bool withholds_replies, has_key_protocol;
    char *output;
    size_t output_size, output_capacity;
    size_t emulated_size;
    int64_t output_at;
};

struct pty *pty_start(struct pty_options options)
{
    if (options.size.x == 0)
        options.size = (struct point){80, 24};
    struct pty *pty = must_allocate(1, sizeof *pty);
    pty->emulator = emulator_new(options.size);
    pty->withholds_replies = options.withholds_replies;
    pty->has_key_protocol = options.has_key_protocol;
    pty->output = must(array_reserve(NULL, &pty->output_capacity, 1, 1));
    pty->output[0] = '\0';
    pty->output_at = microseconds_now();
    ck_assert(job_start(&pty->job,
                        (struct job_options){options.command, options.environment, scratch_path(""),
                                             options.size, options.ignores_hangup}));
    return pty;
}

void pty_free(struct pty *pty)
{
    job_end(&pty->job);
    emulator_free(pty->emulator);
    free(pty->output);
    free(pty);
}

static bool read_output(struct pty *pty, int milliseconds)
{
    enum { CHUNK = 65536 };
    if (poll(&(struct pollfd){pty->job.master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    pty->output =
        must(array_reserve(pty->output, &pty->output_capacity, pty->output_size + CHUNK + 1, 1));
    char *fresh = pty->output + pty->output_size;
    ssize_t size = read(pty->job.master, fresh, CHUNK);
    if (size <= 0)
        return false;
    fresh[size] = '\0';
    pty->output_size += (size_t)size;
    pty->output_at = microseconds_now();
    return true;
}

static void send_bytes(struct pty *pty, const char *bytes, size_t size)
{
    while (size > 0 && pty->job.master >= 0) {
        ssize_t written = write(pty->job.master, bytes, size);
        if (written < 0) {
            ck_assert_int_eq(errno, EAGAIN);
            read_output(pty, SLICE);
            continue;
        }
        bytes += written;
        size -= (size_t)written;
    }
}

static void send_replies(struct pty *pty)
{
    char replies[4096];
    if (pty->withholds_replies)
        return;
    send_bytes(pty, pty->key_modes.answers, strlen(pty->key_modes.answers));
    pty->key_modes.answers[0] = '\0';
    send_bytes(pty, replies, emulator_read(pty->emulator, replies, sizeof replies));
}

/* Emulates up to the next status request, and returns whether a picture ends where it stopped. */
static bool advance(struct pty *pty)
{
    const char *request = strstr(pty->output + pty->emulated_size, STATUS_REQUEST);
    size_t end =
        request ? (size_t)(request - pty->output) + strlen(STATUS_REQUEST) : pty->output_size;
    if (!request && read_output(pty, SLICE))
        return false;
    if (end > pty->emulated_size) {
        if (!request && microseconds_now() - pty->output_at < QUIET * 1000)
            return false;
        emulator_write(pty->emulator, pty->output + pty->emulated_size, end - pty->emulated_size);
        for (size_t i = pty->emulated_size; pty->has_key_protocol && i < end; i++)
            key_modes_follow(&pty->key_modes, pty->output + i);
        pty->emulated_size = end;
        send_replies(pty);
    }
    return true;
}

void pty_type(struct pty *pty, const char *bytes)
{
    send_bytes(pty, bytes, strlen(bytes));
}

void pty_paste(struct pty *pty, const char *text)
{
    bool brackets = pty_brackets_pastes(pty);
    pty_type(pty, brackets ? "\033[200~" : "");
    pty_type(pty, text);
    pty_type(pty, brackets ? "\033[201~" : "");
}

void pty_press(struct pty *pty, uint32_t key)
{
    /* From PRESS_UP on, as xterm sends them. */
    static const char *const sequences[] = {
        "[A",   "[B",   "[D",   "[C",   "[1;2A", "[1;2B", "[1;2D", "[1;2C", "[Z",
        "[H",   "[F",   "[5~",  "[6~",  "[3~",   "OP",    "OQ",    "OR",    "OS",
        "[15~", "[17~", "[18~", "[19~", "[20~",  "[21~",  "[23~",  "[24~"};
    char bytes[16];
    if (key >= PRESS_UP)
        snprintf(bytes, sizeof bytes, "\033%s", sequences[key - PRESS_UP]);
    else
        snprintf(bytes, sizeof bytes, "%lc", (wint_t)key);
    pty_type(pty, bytes);
}

void pty_mouse(struct pty *pty, enum input_kind kind, enum mouse_button button, struct point cell)
{
    static const int codes[] = {[INPUT_MOUSE_MOVE] = 35,
                                [INPUT_MOUSE_DRAG] = 32,
                                [INPUT_WHEEL_UP] = 64,
                                [INPUT_WHEEL_DOWN] = 65};
    bool has_button = kind >= INPUT_MOUSE_PRESS && kind <= INPUT_MOUSE_RELEASE;
    char report[48];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c",
             codes[kind] + (has_button ? (int)button : 0), cell.x + 1, cell.y + 1,
             kind == INPUT_MOUSE_RELEASE ? 'm' : 'M');
    pty_type(pty, report);
}

void pty_click(struct pty *pty, struct point cell)
{
    pty_mouse(pty, INPUT_MOUSE_PRESS, MOUSE_LEFT, cell);
    pty_mouse(pty, INPUT_MOUSE_RELEASE, MOUSE_LEFT, cell);
}

void pty_resize(struct pty *pty, struct point size)
{
    emulator_resize(pty->emulator, size);
    job_resize(&pty->job, size);
}

void pty_signal(struct pty *pty, int number)
{
    ck_assert(job_signal(&pty->job, number));
}

void pty_hang_up(struct pty *pty)
{
    job_hang_up(&pty->job);
}

void pty_withhold_replies(struct pty *pty, bool withhold)
{
    pty->withholds_replies = withhold;
    send_replies(pty);
}

static void wait_until(struct pty *pty, bool (*holds)(struct pty *, void *), void *context,
                       const char *awaited)
{
    int64_t deadline = microseconds_now() + PATIENCE;
    bool had_ended = false;
    while (microseconds_now() < deadline) {
        if (advance(pty) && holds(pty, context))
            return;
        if (had_ended && pty->emulated_size == pty->output_size && !read_output(pty, 0))
            break;
        had_ended = job_state(&pty->job) == JOB_ENDED;
    }
    if (holds(pty, context))
        return;
    /* The screen is too long for one of Check's messages. */
    fputs(emulator_text(pty->emulator), stderr);
    ck_abort_msg("waited in vain for %s%s", awaited, had_ended ? "; the program has ended" : "");
}

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context)
{
    wait_until(pty, holds, context, "a condition");
}

static bool shows_text(struct pty *pty, void *text)
{
    return pty_shows(pty, *(const char **)text);
}

static bool lacks_text(struct pty *pty, void *text)
{
    return !shows_text(pty, text);
}

struct point pty_wait_for(struct pty *pty, const char *text)
{
    struct point at;
    wait_until(pty, shows_text, &text, text);
    emulator_find(pty->emulator, text, &at);
    return at;
}

void pty_wait_for_no(struct pty *pty, const char *text)
{
    wait_until(pty, lacks_text, &text, "a text to go");
}

static bool key_reports_are(struct pty *pty, void *are_on)
{
    return (key_modes_flags(&pty->key_modes) != 0) == *(bool *)are_on;
}

void pty_wait_for_key_reports(struct pty *pty, bool are_on)
{
    wait_until(pty, key_reports_are, &are_on, "the keyboard protocol to change");
}

void pty_run_for(struct pty *pty, int32_t milliseconds)
{
    int64_t deadline = microseconds_now() + milliseconds * 1000LL;
    while (microseconds_now() < deadline)
        advance(pty);
}

static void wait_for_state(struct pty *pty, enum job_state state, const char *awaited)
{
    int64_t deadline = microseconds_now() + PATIENCE;
    while (job_state(&pty->job) != state) {
        ck_assert_msg(microseconds_now() < deadline, "waited in vain for %s", awaited);
        advance(pty);
    }
    while (read_output(pty, 0))
        continue;
    /* It will write no more, so there is no picture's end to wait for. */
    pty->output_at = 0;
    while (pty->emulated_size < pty->output_size)
        advance(pty);
}

void pty_wait_for_stop(struct pty *pty)
{
    wait_for_state(pty, JOB_STOPPED, "the program to stop");
}

int pty_wait_for_exit(struct pty *pty)
{
    wait_for_state(pty, JOB_ENDED, "the program to end");
    return pty->job.exit_status;
}

struct emulator *pty_screen(struct pty *pty)
{
    return pty->emulator;
}

bool pty_shows(struct pty *pty, const char *text)
{
    return emulator_find(pty->emulator, text, NULL);
}

const char *pty_output(const struct pty *pty)
{
    return pty->output;
}

/* libvterm does not report this mode. */
bool pty_brackets_pastes(const struct pty *pty)
{
    static const char mode[] = "\033[?2004";
    bool is_on = false;
    for (const char *at = strstr(pty->output, mode); at; at = strstr(at + 1, mode))
        is_on = at[strlen(mode)] == 'h';
    return is_on;
}

pid_t pty_process(const struct pty *pty)
{
    return pty->job.process;
}

void pty_assert_restored(struct pty *pty)
{
    struct emulator_modes modes = emulator_modes(pty->emulator);
    ck_assert_msg(!modes.alternate_screen, "the alternate screen is still on");
    ck_assert_msg(!modes.cursor_hidden, "the cursor is still hidden");
    ck_assert_msg(!modes.mouse, "the mouse is still reported");
    ck_assert_msg(!pty_brackets_pastes(pty), "pastes are still bracketed");
    ck_assert_msg(key_modes_are_plain(&pty->key_modes), "keys or the focus are still reported");
    emulator_write(pty->emulator, "\0337\033[H.\0338", 8);
    struct emulated_cell cell = emulator_cell(pty->emulator, (struct point){0, 0});
    ck_assert_msg(cell.fg == EMULATOR_DEFAULT_COLOUR && cell.bg == EMULATOR_DEFAULT_COLOUR &&
                      !cell.bold && !cell.underline && !cell.reverse,
                  "the pen is not plain");
    ck_assert_msg(job_line_is_restored(&pty->job), "the line's settings differ");
    ck_assert_int_eq(job_unread_input(&pty->job), 0);
}

void pty_quit(struct pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
