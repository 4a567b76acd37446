/* The keys that are down, in a terminal that reports releases. In any other there are never any. */
#ifndef WEASELS_UI_APP_HELD_KEYS_H
#define WEASELS_UI_APP_HELD_KEYS_H

#include "screen/input.h"

enum { MOST_HELD_KEYS = 10 };

struct held_keys {
    struct held_key {
        uint32_t keycap;
        uint32_t key; /* what it meant when it went down */
        bool repeats;
    } items[MOST_HELD_KEYS]; /* oldest first */
    int32_t count;
    enum { HELD_KEY_UNTOUCHED, HELD_KEY_STRUCK, HELD_KEY_REPEATED } latest; /* by the last event */
};

/* Give it every event. */
void held_keys_follow(struct held_keys *held, const struct input_event *event);

#endif
