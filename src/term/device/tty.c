#include "term/device/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/microseconds.h"

/* Whoever is at the other end sets the size, and memory grows with it. */
enum { MOST_COLUMNS = 1000, MOST_ROWS = 500 };

int tty_timeout(int64_t deadline)
{
    if (deadline == INT64_MAX)
        return -1;
    int64_t now = microseconds_now();
    int64_t milliseconds = (later(deadline, now) - now + MILLISECOND - 1) / MILLISECOND;
    return milliseconds > INT_MAX ? INT_MAX : (int)milliseconds;
}

bool tty_open(struct tty *tty, const char *restore)
{
    tty->restore_first = "";
    tty->restore = restore;
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &tty->original) != 0)
        return false;
    tty->nowhere_fd = open("/dev/null", O_WRONLY);
    tty->picture_fd = dup(tty->nowhere_fd);
    return tty->picture_fd >= 0;
}

void tty_close(struct tty *tty)
{
    close(tty->picture_fd);
    close(tty->nowhere_fd);
}

struct point tty_size(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (struct point){80, 24};
    return (struct point){min32(size.ws_col, MOST_COLUMNS), min32(size.ws_row, MOST_ROWS)};
}

void tty_take(const struct tty *tty)
{
    struct termios raw = tty->original;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    dup2(STDOUT_FILENO, tty->picture_fd);
}

static void write_before(int fd, const char *bytes, size_t size, int64_t deadline)
{
    while (size > 0) {
        ssize_t written = write(fd, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            if (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, tty_timeout(deadline)) == 0)
                return;
        } else if (errno != EINTR) {
            return;
        }
    }
}

void tty_write(int fd, const char *bytes, size_t size)
{
    write_before(fd, bytes, size, INT64_MAX);
}

void tty_mute(const struct tty *tty)
{
    dup2(tty->nowhere_fd, tty->picture_fd);
}

void tty_restore_screen(const struct tty *tty, int64_t deadline)
{
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    write_before(STDOUT_FILENO, tty->restore_first, strlen(tty->restore_first), deadline);
    write_before(STDOUT_FILENO, tty->restore, strlen(tty->restore), deadline);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
}

void tty_restore_line(const struct tty *tty)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &tty->original);
}
