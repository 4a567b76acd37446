/* A key as the kitty keyboard protocol reports it:
 * CSI code:shifted:latin ; modifiers:stroke ; text u */
#ifndef WEASELS_TERM_INPUT_KEY_REPORT_H
#define WEASELS_TERM_INPUT_KEY_REPORT_H

#include "term/input/parameters.h"

/* Its code, or 0 for a key that means nothing to the game, such as Shift itself. */
uint32_t key_report_keycap(const struct parameters *report);

/* What other terminals would send for it, before Shift is applied to arrows and Tab. That is one
 * key or none, but for the text of an input method. Returns how many. */
size_t key_report_keys(const struct parameters *report, uint32_t keys[MOST_PARTS]);

#endif
