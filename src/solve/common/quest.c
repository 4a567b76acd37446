#include "solve/common/quest.h"

#include "base/array.h"
#include "base/must.h"

void input_list_add(struct input_list *list, struct input input)
{
    list->items =
        must(array_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items));
    list->items[list->count++] = input;
}
