#include "support/c2m_bytes.h"

#include <check.h>
#include <stdint.h>
#include <string.h>

enum { TAG_SIZE = 4, HEAD_SIZE = 8 };

static void add_chunk(struct raw_c2m *file, struct raw_chunk chunk)
{
    ck_assert_uint_le(file->size + HEAD_SIZE + chunk.size, sizeof file->bytes);
    char *head = file->bytes + file->size;
    memcpy(head, chunk.tag, TAG_SIZE);
    for (size_t i = TAG_SIZE; i < HEAD_SIZE; i++)
        head[i] = (char)(chunk.size >> 8 * (i - TAG_SIZE));
    memcpy(head + HEAD_SIZE, chunk.body, chunk.size);
    file->size += HEAD_SIZE + chunk.size;
}

const struct raw_c2m *raw_c2m_of(const struct raw_chunk *chunks)
{
    static struct raw_c2m file;
    file.size = 0;
    add_chunk(&file, (struct raw_chunk)RAW_CHUNK("CC2M", "7\0"));
    for (; chunks->tag; chunks++)
        add_chunk(&file, *chunks);
    add_chunk(&file, (struct raw_chunk)RAW_CHUNK("END ", ""));
    return &file;
}

struct raw_chunk raw_c2m_find(const char *bytes, size_t size, const char *tag)
{
    for (const char *head = bytes; head + HEAD_SIZE <= bytes + size;) {
        size_t length = 0;
        for (size_t i = HEAD_SIZE; i-- > TAG_SIZE;)
            length = length << 8 | (uint8_t)head[i];
        if (memcmp(head, tag, TAG_SIZE) == 0)
            return (struct raw_chunk){tag, head + HEAD_SIZE, length};
        head += HEAD_SIZE + length;
    }
    return (struct raw_chunk){0};
}
