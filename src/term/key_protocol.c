#include "term/key_protocol.h"

#include <string.h>

#define QUESTION "\033[?u"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* All five flags: every key is reported, with its repeats, its release and its text. A release is
 * not reported once the window has lost the focus, so that is reported too. */
#define TURN_ON "\033[>31u\033[?1004h" QUESTION

/* Once this question is answered, no more reports are on their way to the shell. */
#define TURN_OFF "\033[?1004l\033[<u" QUESTION

static void send_text(const struct tty *tty, const char *text)
{
    tty_write(tty->picture_fd, text, strlen(text));
}

/* Some terminals take the question for CSI u, which moves the cursor. */
void key_protocol_ask(const struct tty *tty)
{
    send_text(tty, SAVE_CURSOR QUESTION RESTORE_CURSOR);
}

void key_protocol_hear(struct key_protocol *protocol, struct tty *tty, bool has_screen)
{
    protocol->answers_due = max32(0, protocol->answers_due - 1);
    if (protocol->is_on || !has_screen)
        return;
    protocol->is_on = true;
    protocol->answers_due++;
    tty->restore_first = TURN_OFF;
    send_text(tty, TURN_ON);
}

void key_protocol_note_restored(struct key_protocol *protocol, struct tty *tty)
{
    protocol->answers_due += protocol->is_on;
    protocol->is_on = false;
    tty->restore_first = "";
}
