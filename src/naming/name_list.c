#include "naming/name_list.h"

#include "base/text.h"

void name_list_add(struct name_list *list, const char *name)
{
    if (list->count < MOST_NAMES && names_find(list->names, name) < 0)
        list->names[list->count++] = name;
}

void name_list_add_all(struct name_list *list, const char *const *names)
{
    for (; *names; names++)
        name_list_add(list, *names);
}
