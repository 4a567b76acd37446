/* Turns a run into a .c2m's replay, by playing it and noting the keys that are down. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_TAKE_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_TAKE_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"
#include "worlds/common/level_writer.h"

/* As struct level_writer describes them. */
struct take *c2m_start_take(const struct level *level, struct input_span inputs, frame_count end);
bool c2m_advance_take(struct take *take, frame_count frames);
void c2m_free_take(struct take *take);

/* The replay of a whole take, unpacked. False, and a problem, if it is too long. */
bool c2m_take_replay(const struct c2m_file *file, const struct take *take,
                     struct c2m_bytes *replay);

#endif
