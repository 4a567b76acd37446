/* The compression of a .c2m's map and replay. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_PACKING_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_PACKING_H

#include "worlds/cc2/format/c2m/c2m_chunks.h"

enum { C2M_MOST_PACKED = UINT16_MAX };

/* The bytes, to be freed. NULL, and a problem, if the chunk is damaged. */
uint8_t *c2m_unpack(const struct c2m_file *file, const struct c2m_chunk *chunk, size_t *size);

/* There may be at most C2M_MOST_PACKED bytes. */
void c2m_pack(FILE *stream, struct c2m_bytes plain);

#endif
