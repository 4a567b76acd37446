/* The map of a .c2m, unpacked: its size, and then each cell's codes from the top layer down. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_MAP_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_MAP_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"
#include "worlds/cc2/state/cc2_level.h"

/* Fills in the level's size, tiles and actors. False, and a problem, if it cannot. */
bool c2m_read_map(const struct c2m_file *file, struct c2m_bytes map, struct cc2_level *level);

void c2m_put_map(FILE *stream, const struct cc2_level *level);

/* Adds the map but for what is only drawn. It goes by the codes, since those never change. */
uint64_t c2m_hash_map(uint64_t hash, const struct cc2_level *level);

#endif
