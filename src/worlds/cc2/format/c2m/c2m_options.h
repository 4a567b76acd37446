/* The OPTN chunk of a .c2m. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_OPTIONS_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_OPTIONS_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"
#include "worlds/cc2/state/cc2_level.h"

/* The chunk may stop after any field. False, and a problem, if one has no meaning. */
bool c2m_read_options(const struct c2m_file *file, struct c2m_bytes options,
                      struct cc2_level *level);

/* False, and a problem, if the time limit does not fit. */
bool c2m_put_options(const struct c2m_file *file, FILE *stream, const struct cc2_level *level,
                     bool replay_wins);

/* Copies the chunk, but for what it says of a replay that has been replaced. */
void c2m_put_old_options(FILE *stream, struct c2m_bytes options, bool replay_wins);

#endif
