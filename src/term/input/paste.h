/* Follows the terminal's bytes, to tell whether they are inside a bracketed paste. */
#ifndef WEASELS_TERM_INPUT_PASTE_H
#define WEASELS_TERM_INPUT_PASTE_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is ready. */
struct paste {
    bool is_open;
    bool in_sequence;
    char latest[6]; /* as long as a bracket */
    int64_t abandoned_at;
};

/* Notes a byte. The last byte of a bracket opens or closes the paste. */
void paste_follow(struct paste *paste, uint8_t byte, int64_t now);

/* Closes a paste whose text has stopped coming, and returns whether it did. */
bool paste_expire(struct paste *paste, int64_t now);

#endif
