#include "term/input/keyboard.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/microseconds.h"
#include "term/input/escape_sequence.h"
#include "term/input/paste.h"

enum { LOOK_INTERVAL = 50 * MILLISECOND, READ_SIZE = 4096, BACKLOG_SIZE = 1 << 16 };

/* In place of its last byte. */
enum { CANCELS_SEQUENCE = '\0' };

static struct keyboard {
    const struct tty *tty;
    bool may_suspend;
    atomic_bool is_busy; /* while it is, only the timer's handler touches the rest */
    struct sigaction previous_alarm;
    struct paste paste;
    char sequence[LONGEST_SEQUENCE]; /* what has come since the last ESC, while that is open */
    size_t sequence_length;
    bool in_sequence;
    bool hung_up;
    size_t backlog_size;
    char backlog[BACKLOG_SIZE];
} keyboard;

/* Under the kitty keyboard protocol, Ctrl-C comes as a sequence. Gives the key for the last byte of
 * one of those, and otherwise the byte itself. */
static uint32_t key_ending_with(char byte)
{
    if (byte == '\033') {
        keyboard.in_sequence = true;
        keyboard.sequence_length = 0;
    } else if (keyboard.in_sequence) {
        keyboard.sequence[keyboard.sequence_length++] = byte;
        keyboard.sequence[keyboard.sequence_length] = '\0';
        keyboard.in_sequence = byte != 'u' && keyboard.sequence_length + 1 < LONGEST_SEQUENCE;
        struct input_event events[MOST_DECODED];
        if (byte == 'u' && keyboard.sequence[0] == '[' &&
            escape_sequence_decode(keyboard.sequence, events) == 1 && events[0].kind == INPUT_KEY)
            return events[0].key;
    }
    return (uint8_t)byte;
}

/* 0 for an ordinary key. */
static int signal_of(uint32_t key)
{
    const cc_t *keys = keyboard.tty->original.c_cc;
    if (keyboard.paste.is_open || key == (cc_t)_POSIX_VDISABLE)
        return 0;
    if (key == keys[VINTR])
        return SIGINT;
    if (key == keys[VQUIT])
        return SIGQUIT;
    return key == keys[VSUSP] && keyboard.may_suspend ? SIGTSTP : 0;
}

/* The whole job gets it, so that a script which runs the game stops or ends with it. */
static void signal_job(int number)
{
    pid_t job = tcgetpgrp(STDIN_FILENO);
    kill(job == getpgrp() ? -job : getpid(), number);
}

static void keep(char byte, int64_t now)
{
    paste_follow(&keyboard.paste, (uint8_t)byte, now);
    keyboard.backlog[keyboard.backlog_size++] = byte;
}

static bool has_room(void)
{
    return keyboard.backlog_size + strlen(PASTE_CLOSING_BRACKET) + READ_SIZE <= BACKLOG_SIZE;
}

static void read_into_backlog(void)
{
    char bytes[READ_SIZE];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
        keyboard.hung_up = true;
    int64_t now = microseconds_now();
    if (paste_is_abandoned(&keyboard.paste, now))
        for (const char *byte = PASTE_CLOSING_BRACKET; *byte; byte++)
            keep(*byte, now);
    for (ssize_t i = 0; i < size; i++) {
        uint32_t key = key_ending_with(bytes[i]);
        int number = signal_of(key);
        if (!number) {
            keep(bytes[i], now);
            continue;
        }
        signal_job(number);
        if (key != (uint8_t)bytes[i])
            keep(CANCELS_SEQUENCE, now);
    }
}

static void look_while_busy(int number)
{
    (void)number;
    int saved_errno = errno;
    if (keyboard.is_busy && has_room() && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0)
        read_into_backlog();
    errno = saved_errno;
}

static void set_busy(bool is_busy)
{
    struct timeval interval = {.tv_usec = is_busy ? LOOK_INTERVAL : 0};
    keyboard.is_busy = is_busy;
    setitimer(ITIMER_REAL, &(struct itimerval){interval, interval}, NULL);
}

void keyboard_take(const struct tty *tty, bool may_suspend)
{
    if (keyboard.tty)
        return;
    keyboard.tty = tty;
    keyboard.may_suspend = may_suspend;
    keyboard.paste = (struct paste){0};
    keyboard.in_sequence = keyboard.hung_up = false;
    keyboard.backlog_size = 0;
    struct sigaction action = {.sa_handler = look_while_busy, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, &keyboard.previous_alarm);
    set_busy(true);
}

void keyboard_release(void)
{
    if (!keyboard.tty)
        return;
    set_busy(false);
    sigaction(SIGALRM, &keyboard.previous_alarm, NULL);
    keyboard.tty = NULL;
}

struct keyboard_input keyboard_wait(int wake_fd, int64_t deadline)
{
    static char handed_over[BACKLOG_SIZE];
    set_busy(false);
    struct pollfd sources[] = {{STDIN_FILENO, POLLIN, 0}, {wake_fd, POLLIN, 0}};
    if (keyboard.backlog_size == 0 && poll(sources, 2, tty_timeout(deadline)) > 0 &&
        sources[0].revents)
        read_into_backlog();
    struct keyboard_input input = {handed_over, keyboard.backlog_size, keyboard.hung_up};
    memcpy(handed_over, keyboard.backlog, input.size);
    keyboard.backlog_size = 0;
    set_busy(true);
    return input;
}
