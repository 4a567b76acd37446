#include "history/input_list.h"

#include <string.h>

#include "base/array.h"
#include "base/must.h"

void input_list_splice(struct input_list *list, size_t index, size_t count, struct input_span those)
{
    size_t tail = list->count - index - count;
    list->count = index + those.count + tail;
    list->items =
        must(array_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items));
    memmove(&list->items[index + those.count], &list->items[index + count],
            tail * sizeof *list->items);
    for (size_t i = 0; i < those.count; i++)
        list->items[index + i] = those.items[i];
}
