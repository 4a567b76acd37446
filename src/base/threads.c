#include "base/threads.h"

#include <signal.h>
#include <unistd.h>

/* As the first thread has; some systems give the others far less. */
enum { STACK_SIZE = 8 << 20 };

size_t threads_one_a_core(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
}

/* A crash must still reach the handler that puts the terminal right. */
static void block_signals(sigset_t *were_blocked)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGABRT);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, were_blocked);
}

size_t threads_start(pthread_t *threads, size_t wanted, void *(*run)(void *context), void *context)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t were_blocked;
    block_signals(&were_blocked);
    size_t started = 0;
    while (started < wanted && pthread_create(&threads[started], &attributes, run, context) == 0)
        started++;
    pthread_sigmask(SIG_SETMASK, &were_blocked, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}
