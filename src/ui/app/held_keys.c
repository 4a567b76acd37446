#include "ui/app/held_keys.h"

#include <string.h>

static struct held_key *find(struct held_keys *held, uint32_t keycap)
{
    for (int32_t i = 0; i < held->count; i++)
        if (held->items[i].keycap == keycap)
            return &held->items[i];
    return NULL;
}

static void let_go(struct held_keys *held, struct held_key *key)
{
    held->count--;
    memmove(key, key + 1, (size_t)(held->items + held->count - key) * sizeof *key);
}

static void hold(struct held_keys *held, const struct input_event *event)
{
    struct held_key *known = find(held, event->keycap);
    if (known && event->is_repeat) {
        known->repeats = true;
        held->latest = HELD_KEY_REPEATED;
        return;
    }
    if (known || held->count == MOST_HELD_KEYS)
        let_go(held, known ? known : held->items);
    held->latest = HELD_KEY_STRUCK;
    held->items[held->count++] = (struct held_key){event->keycap, event->key, event->is_repeat};
}

void held_keys_follow(struct held_keys *held, const struct input_event *event)
{
    held->latest = HELD_KEY_UNTOUCHED;
    if (event->kind == INPUT_KEY && event->keycap) {
        hold(held, event);
    } else if (event->kind == INPUT_KEY_RELEASE) {
        /* A keycap that is not known may be any of them, under a layout that has since changed. */
        struct held_key *known = find(held, event->keycap);
        if (known)
            let_go(held, known);
        else
            held->count = 0;
    }
}
