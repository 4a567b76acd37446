#include "base/must.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static volatile sig_atomic_t has_failed;

bool must_has_failed(void)
{
    return has_failed;
}

void must_succeed(bool succeeded)
{
    if (succeeded)
        return;
    has_failed = true;
    fputs("weasels: out of memory\n", stderr);
    abort();
}

void *must(void *allocated)
{
    must_succeed(allocated != NULL);
    return allocated;
}

void *must_allocate(size_t count, size_t item_size)
{
    return must(calloc(count ? count : 1, item_size));
}

void must_set_text(char **text, const char *copied)
{
    char *copy = must(strdup(copied));
    free(*text);
    *text = copy;
}
