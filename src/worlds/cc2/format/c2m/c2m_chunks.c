#include "worlds/cc2/format/c2m/c2m_chunks.h"

#include <string.h>

enum { LENGTH_SIZE = 4 };

bool c2m_fail(const struct c2m_file *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(file->problems, file->path, 0, format, arguments);
    va_end(arguments);
    return false;
}

uint32_t c2m_number(const uint8_t *bytes, size_t size)
{
    uint32_t number = 0;
    while (size > 0)
        number = number << 8 | bytes[--size];
    return number;
}

void c2m_put_number(FILE *stream, uint32_t number, size_t size)
{
    for (; size > 0; size--, number >>= 8)
        fputc((uint8_t)number, stream);
}

bool c2m_next_chunk(const struct c2m_file *file, struct c2m_bytes *rest, struct c2m_chunk *chunk)
{
    const uint8_t *head = c2m_shift(rest, C2M_TAG_SIZE + LENGTH_SIZE);
    if (!head && !chunk->tag[0])
        return c2m_fail(file, "the file is cut off before its first chunk");
    if (!head)
        return c2m_fail(file, "the file is cut off after chunk '%s': there is no END chunk",
                        chunk->tag);
    for (size_t i = 0; i < C2M_TAG_SIZE; i++)
        chunk->tag[i] = (char)(head[i] >= ' ' && head[i] <= '~' ? head[i] : '?');
    size_t size = c2m_number(head + C2M_TAG_SIZE, LENGTH_SIZE);
    chunk->whole = (struct c2m_bytes){head, C2M_TAG_SIZE + LENGTH_SIZE + size};
    chunk->body = (struct c2m_bytes){c2m_shift(rest, size), size};
    return chunk->body.start ||
           c2m_fail(file, "chunk '%s' is cut off: it claims %zu bytes, but only %zu follow",
                    chunk->tag, size, rest->size);
}

bool c2m_chunk_is(const struct c2m_chunk *chunk, const char *tag)
{
    return memcmp(chunk->tag, tag, C2M_TAG_SIZE) == 0;
}

void c2m_put_head(FILE *stream, const char *tag, size_t size)
{
    fwrite(tag, 1, C2M_TAG_SIZE, stream);
    c2m_put_number(stream, (uint32_t)size, LENGTH_SIZE);
}

void c2m_put_chunk(FILE *stream, const char *tag, struct c2m_bytes body)
{
    c2m_put_head(stream, tag, body.size);
    if (body.size > 0)
        fwrite(body.start, 1, body.size, stream);
}
