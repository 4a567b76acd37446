#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

enum { SMALLEST_CAPACITY = 16 };

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t room = wanted < SMALLEST_CAPACITY ? SMALLEST_CAPACITY : wanted + wanted / 2;
    void *moved = realloc(items, room * item_size);
    if (moved)
        *capacity = room;
    return moved;
}
