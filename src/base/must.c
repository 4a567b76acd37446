#include "base/must.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must(void *allocated)
{
    if (allocated)
        return allocated;
    fputs("weasels: out of memory\n", stderr);
    abort();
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
