/* The replay of a .c2m, unpacked: a seed, and then pairs of a delay and the keys that are down. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_REPLAY_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_REPLAY_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"
#include "worlds/cc2/state/cc2.h"

/* As many inputs as a .replay may have, and more hours than a packed replay can hold. */
enum { C2M_MOST_REPLAY_BYTES = 1000000, C2M_MOST_HOURS = 40 };
enum { C2M_MOST_FRAMES = C2M_MOST_HOURS * 60 * 60 * CC2_FRAMES_PER_SECOND };

/* False, and a problem, if a replay of so many bytes and frames is beyond the limits. */
bool c2m_replay_fits(const struct c2m_file *file, size_t size, frame_count frames);

/* Gives the level its solution. False, and a problem, if it is too long. */
bool c2m_read_replay(const struct c2m_file *file, struct c2m_bytes replay, struct cc2_level *level);

/* A replay that is being written. */
struct c2m_pairs {
    FILE *stream;
    frame_count frame; /* of the latest pair */
    uint8_t keys;
};

struct c2m_pairs c2m_begin_pairs(FILE *stream, struct cc2_seed seed);

/* They are down from that frame on. */
void c2m_put_keys(struct c2m_pairs *pairs, frame_count frame, struct cc2_keys keys);

/* The pairs reach to within a few seconds of `end`, since readers wait only so long after them. */
void c2m_end_pairs(struct c2m_pairs *pairs, frame_count end);

#endif
