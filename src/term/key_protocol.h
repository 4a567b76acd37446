/* The kitty keyboard protocol, by which a terminal reports the release of keys. Some terminals
 * misread its sequences, so one that has not answered gets only the question. */
#ifndef WEASELS_TERM_KEY_PROTOCOL_H
#define WEASELS_TERM_KEY_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

#include "term/device/tty.h"

/* Zeroed, it is off. */
struct key_protocol {
    bool is_on;
    int32_t answers_due; /* from a terminal that is known to answer */
};

/* Before the back end opens, while the cursor is still the shell's. */
void key_protocol_ask(const struct tty *tty);

/* For each answer. The first turns it on, and adds its undoing to the restoring sequences. Each of
 * a terminal's two screens has its own setting, so `has_screen` says that ours is on show. */
void key_protocol_hear(struct key_protocol *protocol, struct tty *tty, bool has_screen);

/* After the restoring sequences have been sent. */
void key_protocol_note_restored(struct key_protocol *protocol, struct tty *tty);

#endif
