/* The names of keys, on screen and in the settings file. */
#ifndef WEASELS_SCREEN_KEY_NAMES_H
#define WEASELS_SCREEN_KEY_NAMES_H

#include "screen/input.h"

struct key_name {
    char text[16];
};

/* "Space", "Ctrl-A", "x", ","; and "none" for 0. */
struct key_name key_name(uint32_t key);

/* The same, but with words for the punctuation that means something in a file: "Comma". */
struct key_name key_spelling(uint32_t key);

/* Reads either form. 0 if there is no such key. */
uint32_t key_from_name(const char *name);

/* Escape cancels everywhere, the terminal keeps a few keys for itself, and some cannot be spelt. */
bool key_can_be_bound(uint32_t key);

#endif
