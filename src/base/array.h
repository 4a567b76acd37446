/* Fixed and growing arrays. */
#ifndef WEASELS_BASE_ARRAY_H
#define WEASELS_BASE_ARRAY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, moved if need be, with room for `wanted`. NULL leaves the old array intact. */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size);

#endif
