/* A terminal's side of the kitty keyboard protocol, which libvterm lacks. */
#ifndef WEASELS_TESTS_KEY_MODES_H
#define WEASELS_TESTS_KEY_MODES_H

#include <stdbool.h>
#include <stdint.h>

enum { KEY_STACK_SIZE = 8 };

/* Zeroed, it is ready. */
struct key_modes {
    struct key_stack {
        int32_t flags[KEY_STACK_SIZE];
        int32_t depth;
    } main, alternate;
    bool is_on_alternate, reports_focus;
    char answers[128]; /* not yet sent */
};

/* Obeys the sequence that the output starts with, if any. */
void key_modes_follow(struct key_modes *modes, const char *output);

int32_t key_modes_flags(const struct key_modes *modes);

/* Nothing is left switched on, for either screen. */
bool key_modes_are_plain(const struct key_modes *modes);

#endif
