#include "term/device/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/microseconds.h"
#include "base/table.h"

enum { CRASH_WRITE_WAIT = 200 * MILLISECOND, CRASH_REPLY_WAIT = 100 * MILLISECOND };
enum { CRASH_STACK_SIZE = 1 << 16 };

enum signal_role { ROLE_ENDING, ROLE_CRASH, ROLE_WAKING, ROLE_COUNT };

static const struct {
    int number;
    enum signal_role role;
} caught[] = {
    {SIGHUP, ROLE_ENDING},  {SIGINT, ROLE_ENDING},  {SIGQUIT, ROLE_ENDING}, {SIGTERM, ROLE_ENDING},
    {SIGPIPE, ROLE_ENDING}, {SIGUSR1, ROLE_ENDING}, {SIGUSR2, ROLE_ENDING}, {SIGXCPU, ROLE_ENDING},
    {SIGABRT, ROLE_CRASH},  {SIGSEGV, ROLE_CRASH},  {SIGBUS, ROLE_CRASH},   {SIGFPE, ROLE_CRASH},
    {SIGILL, ROLE_CRASH},   {SIGTRAP, ROLE_CRASH},  {SIGSYS, ROLE_CRASH},   {SIGWINCH, ROLE_WAKING},
    {SIGTSTP, ROLE_WAKING}, {SIGCONT, ROLE_WAKING},
};

static struct {
    const struct tty *tty;
    int wake_pipe[2]; /* carries signal numbers */
    volatile sig_atomic_t ending;
    struct sigaction previous[COUNT_OF(caught)];
    stack_t previous_stack;
    char crash_stack[CRASH_STACK_SIZE]; /* for when the real one has overflowed */
} handlers;

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    /* The keyboard's timer must not cut short the restoring of the terminal. */
    sigaddset(&action.sa_mask, SIGALRM);
    sigaction(number, &action, NULL);
}

static void wake_loop(int number)
{
    int saved_errno = errno;
    /* If the pipe is full, the loop will wake anyway. */
    (void)!write(handlers.wake_pipe[1], &(unsigned char){(unsigned char)number}, 1);
    errno = saved_errno;
}

/* Passes the signal on to whatever had it before, such as a sanitiser. */
static void on_crash(int number)
{
    tty_restore_screen(handlers.tty, microseconds_now() + CRASH_WRITE_WAIT);
    poll(NULL, 0, CRASH_REPLY_WAIT / MILLISECOND);
    tty_restore_line(handlers.tty);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (caught[i].role == ROLE_CRASH || caught[i].number == number)
            sigaction(caught[i].number, &handlers.previous[i], NULL);
    raise(number);
}

static void on_ending(int number)
{
    /* A second Ctrl-\ gets out of a game that has hung. */
    if (number == SIGQUIT && handlers.ending)
        on_crash(number);
    if (!handlers.ending)
        handlers.ending = number;
    tty_mute(handlers.tty);
    wake_loop(number);
}

TABLE_BEGIN(by_role);
static void (*const by_role[])(int) = {
    [ROW(ROLE_ENDING)] = on_ending,
    [ROW(ROLE_CRASH)] = on_crash,
    [ROW(ROLE_WAKING)] = wake_loop,
};
TABLE_END(by_role, ROLE_COUNT);

int signals_catch(const struct tty *tty, bool may_suspend)
{
    if (pipe(handlers.wake_pipe) != 0)
        return -1;
    fcntl(handlers.wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(handlers.wake_pipe[1], F_SETFL, O_NONBLOCK);
    handlers.tty = tty;
    handlers.ending = 0;
    sigaltstack(&(stack_t){.ss_sp = handlers.crash_stack, .ss_size = CRASH_STACK_SIZE},
                &handlers.previous_stack);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i].number, NULL, &handlers.previous[i]);
        bool left_ignored =
            caught[i].number == SIGHUP && handlers.previous[i].sa_handler == SIG_IGN;
        bool refused = caught[i].number == SIGTSTP && !may_suspend;
        set_handler(caught[i].number, left_ignored || refused ? SIG_IGN : by_role[caught[i].role]);
    }
    return handlers.wake_pipe[0];
}

void signals_release(bool cut_short)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (cut_short && caught[i].role == ROLE_ENDING)
            set_handler(caught[i].number, SIG_IGN);
        else
            sigaction(caught[i].number, &handlers.previous[i], NULL);
    }
    sigaltstack(&handlers.previous_stack, NULL);
    close(handlers.wake_pipe[0]);
    close(handlers.wake_pipe[1]);
    handlers.tty = NULL;
}

struct pending_signals signals_take_pending(void)
{
    struct pending_signals pending = {0};
    unsigned char number;
    while (read(handlers.wake_pipe[0], &number, 1) == 1) {
        pending.resized |= number == SIGWINCH;
        pending.suspended |= number == SIGTSTP;
        pending.continued |= number == SIGCONT;
    }
    return pending;
}

int signals_ending(void)
{
    return (int)handlers.ending;
}

void signals_stop_process(void)
{
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_handler(SIGTSTP, wake_loop);
}
