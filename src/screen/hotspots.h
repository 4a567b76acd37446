/* Clickable regions. A click on one reaches the screen as a press of its key. */
#ifndef WEASELS_SCREEN_HOTSPOTS_H
#define WEASELS_SCREEN_HOTSPOTS_H

#include "screen/input.h"

/* Keys that no keyboard has: PRESS_ITEM + N is a click on a list's item N, and PRESS_CONTROL + C
 * means the control C however the keys are bound. PRESS_NOTHING only swallows the click. */
enum { PRESS_NOTHING = 0x200000, PRESS_CONTROL, PRESS_ITEM = 0x300000 };

enum { MOST_HOTSPOTS = 256 };

struct hotspots {
    struct hotspot {
        struct box box;
        uint32_t key;
    } items[MOST_HOTSPOTS];
    int32_t count;
};

/* Later ones cover earlier ones. */
void hotspots_add(struct hotspots *hotspots, struct box box, uint32_t key);

/* The key at a cell, or 0. */
uint32_t hotspots_key(const struct hotspots *hotspots, struct point cell);

/* The list item that a key stands for, or -1. */
static inline int32_t key_item(uint32_t key)
{
    return key >= PRESS_ITEM ? (int32_t)(key - PRESS_ITEM) : -1;
}

#endif
