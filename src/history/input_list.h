/* A growing list of inputs, for the front end: it aborts if memory runs out. */
#ifndef WEASELS_HISTORY_INPUT_LIST_H
#define WEASELS_HISTORY_INPUT_LIST_H

#include "sim/command.h"

/* Inputs that belong to their holder. Start it zeroed. */
struct input_list {
    struct input *items;
    size_t count, capacity;
};

static inline struct input_span input_list_span(const struct input_list *list)
{
    return (struct input_span){list->items, list->count};
}

/* Puts those in place of `count` from `index` on. */
void input_list_splice(struct input_list *list, size_t index, size_t count,
                       struct input_span those);

static inline void input_list_add(struct input_list *list, struct input input)
{
    input_list_splice(list, list->count, 0, (struct input_span){&input, 1});
}

static inline struct input_list input_list_of(struct input_span inputs)
{
    struct input_list list = {0};
    input_list_splice(&list, 0, 0, inputs);
    return list;
}

#endif
