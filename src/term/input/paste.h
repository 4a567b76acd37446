/* Follows the terminal's bytes, to tell whether they are inside a bracketed paste. */
#ifndef WEASELS_TERM_INPUT_PASTE_H
#define WEASELS_TERM_INPUT_PASTE_H

#include <stdbool.h>
#include <stdint.h>

#define PASTE_OPENING_BRACKET "\033[200~"
#define PASTE_CLOSING_BRACKET "\033[201~"

/* Zeroed, it is ready. */
struct paste {
    bool is_open;
    bool in_sequence;
    char latest[sizeof PASTE_OPENING_BRACKET - 1];
    int64_t abandoned_at;
};

/* Notes a byte. The last byte of a bracket opens or closes the paste. */
void paste_follow(struct paste *paste, uint8_t byte, int64_t now);

/* Whether a paste is open, but its text has stopped coming. */
bool paste_is_abandoned(const struct paste *paste, int64_t now);

#endif
