/* Holds a visit's process to its arcade's caps on memory and processor time. */
#ifndef WEASELS_ARCADE_LIVE_ALLOWANCE_H
#define WEASELS_ARCADE_LIVE_ALLOWANCE_H

#include "arcade/house_rules.h"

/* The kernel refuses memory beyond the cap, and sends SIGXCPU at the other, on which the game saves
 * and ends. On false, errno says why. */
bool allowance_impose(const struct house_rules *rules);

/* The work that grows to fill what it is given keeps to these, and so stops short of the caps. Each
 * gives what is `wanted`, or less. */
size_t allowance_for_history(const struct house_rules *rules, size_t wanted);
size_t allowance_for_search(const struct house_rules *rules, size_t wanted);
int32_t allowance_of_seconds(const struct house_rules *rules, int32_t wanted);

#endif
