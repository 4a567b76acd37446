#include "term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/microseconds.h"
#include "term/device/signals.h"
#include "term/device/tty.h"
#include "term/input/input_filter.h"
#include "term/input/keyboard.h"
#include "term/key_protocol.h"
#include "term/pacer.h"
#include "term/presenter.h"

/* Each mouse mode is for terminals that lack the next. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define PASTE_BRACKETS_ON "\033[?2004h"
#define STATUS_REQUEST "\033[5n"
#define TYPE_REQUEST "\033[>c"

/* The longest that leaving waits for the terminal: by choice, and when told to end. */
enum { LEAVING_WAIT = 3 * SECOND, HURRIED_WAIT = 700 * MILLISECOND };

struct session {
    struct client client;
    struct capabilities capabilities;
    struct tty tty;
    bool may_suspend;
    int signal_fd;
    struct input_filter filter;
    struct key_protocol key_protocol;
    struct pacer pacer;
    struct presenter presenter; /* its screen is NULL while the terminal is not ours */
    bool needs_painting, needs_presenting;
    bool has_asked_type, has_heard_gnu_screen;
    bool hung_up;
};

static void send_control(const struct session *session, const char *sequence)
{
    if (session->capabilities.ansi)
        tty_write(session->tty.picture_fd, sequence, strlen(sequence));
}

static void tell_client(struct session *session, const struct input_event *event)
{
    session->client.handle(session->client.context, event, microseconds_now());
}

static void redraw(struct session *session)
{
    struct point size = tty_size();
    presenter_resize(&session->presenter, size);
    tell_client(session, &(struct input_event){.kind = INPUT_RESIZE, .cell = size});
    session->needs_painting = session->needs_presenting = true;
}

static void take_event(void *context, const struct input_event *event)
{
    struct session *session = context;
    if (!session->presenter.screen)
        return;
    if (event->kind == INPUT_KEY && event->key == PRESS_CTRL('L')) {
        redraw(session);
        return;
    }
    struct input_event within = *event;
    within.cell.x = min32(event->cell.x, session->presenter.painted.columns - 1);
    within.cell.y = min32(event->cell.y, session->presenter.painted.rows - 1);
    tell_client(session, &within);
}

static void take_reply(void *context, enum terminal_reply reply)
{
    struct session *session = context;
    if (reply == REPLY_STATUS)
        pacer_hear(&session->pacer, microseconds_now());
    else if (reply == REPLY_KEY_PROTOCOL)
        key_protocol_hear(&session->key_protocol, &session->tty, session->presenter.screen != NULL);
    else
        session->has_heard_gnu_screen = true;
}

/* Returns when there was input or a signal, or at the deadline. */
static void wait_for_input(struct session *session, int signal_fd, int64_t deadline)
{
    struct keyboard_input input = keyboard_wait(signal_fd, deadline);
    if (input.size > 0)
        input_filter_push(&session->filter, input.bytes, input.size, microseconds_now());
    session->hung_up |= input.hung_up;
}

static bool enter(struct session *session)
{
    tty_take(&session->tty);
    keyboard_take(&session->tty, session->may_suspend);
    if (session->capabilities.ansi)
        key_protocol_ask(&session->tty);
    if (!presenter_open(&session->presenter, &session->capabilities, session->tty.picture_fd))
        return false;
    send_control(session, MOUSE_ON PASTE_BRACKETS_ON);
    redraw(session);
    /* Keys may have been let go while the terminal was not ours. */
    tell_client(session, &(struct input_event){.kind = INPUT_KEY_RELEASE});
    return true;
}

static void give_back_screen(struct session *session, int64_t deadline)
{
    /* Restoring clears the screen, which by now may be the shell's. */
    bool is_ours = session->presenter.screen != NULL;
    tty_mute(&session->tty);
    presenter_close(&session->presenter);
    if (is_ours)
        tty_restore_screen(&session->tty, deadline);
    key_protocol_note_restored(&session->key_protocol, &session->tty);
}

static void leave(struct session *session)
{
    int64_t limit = microseconds_now() + (signals_ending() ? HURRIED_WAIT : LEAVING_WAIT);
    give_back_screen(session, limit);
    /* Replies still on their way would be typed into the shell. */
    while (!session->hung_up) {
        int64_t deadline = session->key_protocol.answers_due > 0
                               ? limit
                               : sooner(limit, pacer_replies_due_by(&session->pacer));
        if (microseconds_now() >= deadline)
            break;
        wait_for_input(session, -1, deadline);
    }
    keyboard_release();
    session->filter = (struct input_filter){.sink = session->filter.sink};
    session->key_protocol = (struct key_protocol){0};
    tty_restore_line(&session->tty);
    session->pacer = pacer_start(session->capabilities.remote);
}

/* False if the terminal could not be taken back. */
static bool follow_signals(struct session *session)
{
    struct pending_signals pending = signals_take_pending();
    if (pending.suspended) {
        tell_client(session, &(struct input_event){.kind = INPUT_SUSPEND});
        session->client.update(session->client.context, microseconds_now());
        leave(session);
        signals_stop_process();
        signals_take_pending();
        return !signals_ending() && enter(session);
    }
    if (pending.continued) {
        /* After SIGSTOP, a shell may have changed anything. */
        give_back_screen(session, microseconds_now() + HURRIED_WAIT);
        return enter(session);
    }
    if (pending.resized)
        redraw(session);
    return true;
}

/* Starts afresh if the terminal is not what TERM said. False if it could not be taken back. */
static bool follow_type(struct session *session)
{
    if (!session->has_heard_gnu_screen || !session->capabilities.may_be_gnu_screen)
        return true;
    give_back_screen(session, microseconds_now() + HURRIED_WAIT);
    capabilities_adapt_to_gnu_screen(&session->capabilities);
    return enter(session);
}

static void ask_for_reply(struct session *session, size_t bytes, int64_t now)
{
    if (pacer_send(&session->pacer, bytes, now))
        send_control(session, STATUS_REQUEST);
}

static void send_picture(struct session *session)
{
    if (session->needs_painting)
        session->client.paint(session->client.context, &session->presenter.painted);
    session->needs_painting = false;
    /* The first probe follows, and leaving waits for that, so this answer too is always read. */
    if (session->capabilities.may_be_gnu_screen && !session->has_asked_type)
        send_control(session, TYPE_REQUEST);
    session->has_asked_type = true;
    int64_t now = microseconds_now();
    if (pacer_wants_probe(&session->pacer, now))
        ask_for_reply(session, 0, now);
    struct presented presented =
        presenter_present(&session->presenter, pacer_budget(&session->pacer));
    session->needs_presenting = !presented.whole;
    if (presented.bytes > 0)
        ask_for_reply(session, presented.bytes, now);
}

static int64_t key_deadline(const struct session *session)
{
    bool reply_due = session->pacer.state == PACER_ANSWERING && session->pacer.unanswered_count > 0;
    return input_filter_deadline(&session->filter, reply_due);
}

static enum terminal_ending run_client(struct session *session)
{
    while (!signals_ending()) {
        struct client_status status =
            session->client.update(session->client.context, microseconds_now());
        if (status.finished)
            return TERMINAL_FINISHED;
        if (status.changed)
            session->needs_painting = session->needs_presenting = true;
        if (session->needs_presenting && microseconds_now() >= pacer_ready_at(&session->pacer))
            send_picture(session);

        int64_t deadline = sooner(status.wake_at, key_deadline(session));
        if (session->needs_presenting)
            deadline = sooner(deadline, pacer_ready_at(&session->pacer));
        wait_for_input(session, session->signal_fd, deadline);
        if (microseconds_now() >= key_deadline(session))
            input_filter_expire(&session->filter);
        if (session->hung_up || signals_ending() || !follow_signals(session) ||
            !follow_type(session))
            break;
    }
    int signal = signals_ending();
    return signal && signal != SIGHUP ? TERMINAL_SIGNALLED : TERMINAL_HUNG_UP;
}

static struct terminal_result unusable(const char *cause)
{
    struct terminal_result result = {.ending = TERMINAL_UNUSABLE, .exit_status = 2};
    snprintf(result.message, sizeof result.message, "%s", cause);
    return result;
}

static struct terminal_result run_session(struct session *session)
{
    session->signal_fd = signals_catch(&session->tty, session->may_suspend);
    if (session->signal_fd < 0)
        return unusable(strerror(errno));
    struct terminal_result result = enter(session)
                                        ? (struct terminal_result){.ending = run_client(session)}
                                        : unusable("curses cannot start on this terminal");
    leave(session);
    bool cut_short = result.ending == TERMINAL_HUNG_UP || result.ending == TERMINAL_SIGNALLED;
    if (cut_short)
        result.exit_status = 128 + (signals_ending() ? signals_ending() : SIGHUP);
    signals_release(cut_short);
    return result;
}

struct terminal_result terminal_run(const struct client *client,
                                    const struct terminal_options *options)
{
    struct session session = {
        .client = *client,
        .may_suspend = !options->no_suspend,
        .filter.sink = {&session, take_event, take_reply},
    };
    if (!tty_open(&session.tty, session.capabilities.restore))
        return unusable("this needs a terminal on standard input and output (with ssh, add -t)");
    struct terminal_result result = unusable("");
    if (capabilities_detect(&session.capabilities, options, result.message,
                            sizeof result.message)) {
        session.pacer = pacer_start(session.capabilities.remote);
        result = run_session(&session);
    }
    tty_close(&session.tty);
    return result;
}
