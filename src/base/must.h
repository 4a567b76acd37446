/* Allocation for the front end, which cannot go on without memory. The library never uses it. */
#ifndef WEASELS_BASE_MUST_H
#define WEASELS_BASE_MUST_H

#include <stdbool.h>
#include <stddef.h>

/* Passes on an allocation's result, and aborts with a message if it is NULL. */
__attribute__((returns_nonnull)) void *must(void *allocated);

/* The same for a call that gives false only when memory runs out. */
void must_succeed(bool succeeded);

/* Zeroed memory for `count` items, which may be none. */
__attribute__((returns_nonnull)) void *must_allocate(size_t count, size_t item_size);

/* Frees `*text`, which may be NULL, and puts a copy in its place. */
void must_set_text(char **text, const char *copied);

/* For a handler of SIGABRT: whether memory has run out. */
bool must_has_failed(void);

#endif
