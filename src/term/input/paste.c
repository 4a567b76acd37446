#include "term/input/paste.h"

#include <string.h>

#include "base/microseconds.h"

/* Each character earns the paste a little time, so that text on a slow link keeps it open, and
 * someone trying the keys does not. Status replies and mouse reports earn nothing. */
enum { LONGEST_WAIT = 2 * SECOND, WAIT_EARNED = SECOND / 5 };

static bool is_text(const struct paste *paste, uint8_t byte)
{
    return !paste->in_sequence && (byte >= ' ' || byte == '\r' || byte == '\n' || byte == '\t');
}

void paste_follow(struct paste *paste, uint8_t byte, int64_t now)
{
    if (is_text(paste, byte))
        paste->abandoned_at = sooner(paste->abandoned_at + WAIT_EARNED, now + LONGEST_WAIT);
    if (byte == '\033')
        paste->in_sequence = true;
    else if (byte >= '@' && byte != '[')
        paste->in_sequence = false;

    memmove(paste->latest, paste->latest + 1, sizeof paste->latest - 1);
    paste->latest[sizeof paste->latest - 1] = (char)byte;
    if (memcmp(paste->latest, PASTE_OPENING_BRACKET, sizeof paste->latest) == 0) {
        paste->is_open = true;
        paste->abandoned_at = now + LONGEST_WAIT;
    } else if (memcmp(paste->latest, PASTE_CLOSING_BRACKET, sizeof paste->latest) == 0) {
        paste->is_open = false;
    }
}

bool paste_is_abandoned(const struct paste *paste, int64_t now)
{
    return paste->is_open && now >= paste->abandoned_at;
}
