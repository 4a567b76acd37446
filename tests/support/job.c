#include "support/job.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void apply_settings(const char *const *settings)
{
    for (; settings && *settings; settings++) {
        char name[64];
        size_t length = strcspn(*settings, "=");
        snprintf(name, sizeof name, "%.*s", (int)length, *settings);
        if ((*settings)[length])
            setenv(name, *settings + length + 1, 1);
        else
            unsetenv(name);
    }
}

static _Noreturn void run_program(const struct job *job, struct job_options options)
{
    static const char *const defaults[] = {
        "TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL", "LC_CTYPE", "NO_COLOR",
        "SSH_CONNECTION",      "TMUX",         "LINES",  "COLUMNS",  NULL};
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(job->slave, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, number == SIGHUP && options.ignores_hangup ? SIG_IGN : SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(job->slave, fd);
    apply_settings(defaults);
    setenv("HOME", options.home, 1);
    setenv("XDG_DATA_HOME", options.home, 1);
    setenv("XDG_CONFIG_HOME", options.home, 1);
    apply_settings(options.environment);
    execvp(options.command[0], (char *const *)options.command);
    perror(options.command[0]);
    _exit(127);
}

static pid_t led_process; /* set before the handler is */
static volatile sig_atomic_t led_has_stopped;

/* A needless SIGCONT can cancel the stop that LeakSanitizer waits for as the program exits. */
static void pass_on_hangup(int number)
{
    kill(-led_process, number);
    if (led_has_stopped)
        kill(-led_process, SIGCONT);
}

/* Stays until it is killed: a leader's exit would hang up the terminal. */
static _Noreturn void lead_session(const struct job *job, struct job_options options, int reports)
{
    close(job->master);
    setsid();
    ioctl(job->slave, TIOCSCTTY, 0);
    led_process = fork();
    if (led_process == 0)
        run_program(job, options);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = pass_on_hangup, .sa_flags = SA_RESTART},
              NULL);
    int report = led_process;
    while (write(reports, &report, sizeof report) > 0 &&
           waitpid(led_process, &report, WUNTRACED) > 0)
        led_has_stopped = WIFSTOPPED(report);
    /* This wakes when the test has gone, even if it failed. */
    while (poll(&(struct pollfd){reports, 0, 0}, 1, -1) < 0)
        continue;
    _exit(0);
}

bool job_start(struct job *job, struct job_options options)
{
    int reports[2];
    *job = (struct job){.master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
    if (job->master < 0 || grantpt(job->master) != 0 || unlockpt(job->master) != 0)
        return false;
    job->slave = open(ptsname(job->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (tcgetattr(job->slave, &job->original) != 0 || pipe(reports) != 0)
        return false;
    job_resize(job, options.size);
    fcntl(reports[0], F_SETFD, FD_CLOEXEC);
    fcntl(reports[1], F_SETFD, FD_CLOEXEC);
    job->reports = reports[0];
    job->leader = fork();
    if (job->leader == 0) {
        close(reports[0]);
        lead_session(job, options, reports[1]);
    }
    close(reports[1]);
    return read(job->reports, &job->process, sizeof job->process) > 0 && job->process > 0;
}

void job_end(struct job *job)
{
    if (job_state(job) != JOB_ENDED)
        kill(job->process, SIGKILL);
    while (job_state(job) != JOB_ENDED)
        poll(&(struct pollfd){job->reports, POLLIN, 0}, 1, -1);
    kill(job->leader, SIGKILL);
    waitpid(job->leader, NULL, 0);
    job_hang_up(job);
    close(job->slave);
    close(job->reports);
}

enum job_state job_state(struct job *job)
{
    while (job->state != JOB_ENDED && poll(&(struct pollfd){job->reports, POLLIN, 0}, 1, 0) > 0) {
        int status = SIGKILL;
        (void)!read(job->reports, &status, sizeof status);
        job->state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
        job->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return job->state;
}

bool job_signal(struct job *job, int number)
{
    if (number == SIGCONT && job->state == JOB_STOPPED)
        job->state = JOB_RUNNING;
    return kill(job->process, number) == 0;
}

void job_resize(const struct job *job, struct point size)
{
    struct winsize window = {.ws_row = (unsigned short)size.y, .ws_col = (unsigned short)size.x};
    ioctl(job->master, TIOCSWINSZ, &window);
}

void job_hang_up(struct job *job)
{
    if (job->master >= 0)
        close(job->master);
    job->master = -1;
}

bool job_line_is_restored(const struct job *job)
{
    struct termios line;
    const struct termios *original = &job->original;
    return tcgetattr(job->slave, &line) == 0 && line.c_iflag == original->c_iflag &&
           line.c_oflag == original->c_oflag && line.c_lflag == original->c_lflag &&
           memcmp(line.c_cc, original->c_cc, NCCS) == 0 &&
           !(fcntl(job->slave, F_GETFL) & O_NONBLOCK);
}

int job_unread_input(const struct job *job)
{
    /* Only a raw line gives up an unfinished line of input. */
    struct termios line;
    tcgetattr(job->slave, &line);
    struct termios raw = line;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(job->slave, TCSANOW, &raw);
    int count = 0;
    if (poll(&(struct pollfd){job->slave, POLLIN, 0}, 1, 0) > 0)
        ioctl(job->slave, FIONREAD, &count);
    tcsetattr(job->slave, TCSANOW, &line);
    return count;
}
