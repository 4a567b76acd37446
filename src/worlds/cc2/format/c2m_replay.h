/* The replay of a .c2m, unpacked: a seed, and then pairs of a delay and the keys that are down. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_REPLAY_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_REPLAY_H

#include "worlds/cc2/format/c2m_chunks.h"
#include "worlds/cc2/state/cc2_level.h"

/* Gives the level its solution. False, and a problem, if it is too long. */
bool c2m_read_replay(const struct c2m_file *file, struct c2m_bytes replay, struct cc2_level *level);

#endif
