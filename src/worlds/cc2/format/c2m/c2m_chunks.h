/* The outside of a .c2m: a row of tagged chunks. */
#ifndef WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_CHUNKS_H
#define WEASELS_WORLDS_CC2_FORMAT_C2M_C2M_CHUNKS_H

#include <stdio.h>

#include "text/problems.h"

enum { C2M_TAG_SIZE = 4 };

struct c2m_bytes {
    const uint8_t *start;
    size_t size;
};

/* The file that is being read or written, for messages. */
struct c2m_file {
    const char *path;
    struct problems *problems;
};

struct c2m_chunk {
    char tag[C2M_TAG_SIZE + 1]; /* printable; empty if there is no such chunk */
    struct c2m_bytes whole, body;
};

/* Adds a problem, and gives false. */
PRINTF_LIKE(2) bool c2m_fail(const struct c2m_file *file, const char *format, ...);

#define C2M_WARN(file, ...) problems_warn((file)->problems, (file)->path, 0, __VA_ARGS__)

/* Takes `size` bytes off the front, or none if there are not so many. */
static inline const uint8_t *c2m_shift(struct c2m_bytes *bytes, size_t size)
{
    if (bytes->size < size)
        return NULL;
    bytes->size -= size;
    bytes->start += size;
    return bytes->start - size;
}

/* Numbers are unsigned and little-endian. */
uint32_t c2m_number(const uint8_t *bytes, size_t size);
void c2m_put_number(FILE *stream, uint32_t number, size_t size);

/* Takes the chunk after `*chunk`, which starts zeroed. False, and a problem, if it is cut off. */
bool c2m_next_chunk(const struct c2m_file *file, struct c2m_bytes *rest, struct c2m_chunk *chunk);
bool c2m_chunk_is(const struct c2m_chunk *chunk, const char *tag);

/* The body follows the head. */
void c2m_put_head(FILE *stream, const char *tag, size_t size);
void c2m_put_chunk(FILE *stream, const char *tag, struct c2m_bytes body);

#endif
