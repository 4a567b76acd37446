#include "worlds/cc2/format/c2m/c2m_packing.h"

#include <stdlib.h>
#include <string.h>

/* A block is a count and so many bytes, or COPY plus a count, and how far back the copy starts. */
enum { COPY = 0x80, LONGEST_BLOCK = COPY - 1, FARTHEST_COPY = UINT8_MAX, SHORTEST_COPY = 4 };
enum { STATED_LENGTH_SIZE = 2 };

/* NULL, or what is wrong. */
static const char *unpack_blocks(struct c2m_bytes packed, uint8_t *plain, size_t size)
{
    for (size_t done = 0; done < size;) {
        const uint8_t *head = c2m_shift(&packed, 1);
        const uint8_t *body = head ? c2m_shift(&packed, *head < COPY ? *head : 1) : NULL;
        if (!body)
            return "its packed data ends early";
        size_t count = *head % COPY;
        if (count > size - done)
            return "it unpacks to more than its stated length";
        if (*head < COPY)
            memcpy(plain + done, body, count);
        else if (*body == 0 || *body > done)
            return "it copies from outside what has been unpacked";
        else
            for (size_t at = done, back = *body; at < done + count; at++)
                plain[at] = plain[at - back];
        done += count;
    }
    return NULL;
}

uint8_t *c2m_unpack(const struct c2m_file *file, const struct c2m_chunk *chunk, size_t *size)
{
    struct c2m_bytes packed = chunk->body;
    const uint8_t *stated = c2m_shift(&packed, STATED_LENGTH_SIZE);
    *size = stated ? c2m_number(stated, STATED_LENGTH_SIZE) : 0;
    uint8_t *plain = calloc(*size + 1, 1);
    if (!plain) {
        c2m_fail(file, "out of memory");
        return NULL;
    }
    const char *fault = stated ? unpack_blocks(packed, plain, *size) : "it states no length";
    if (!fault)
        return plain;
    c2m_fail(file, "chunk '%s' is damaged: %s", chunk->tag, fault);
    free(plain);
    return NULL;
}

struct copy {
    size_t count, back;
};

static struct copy longest_copy(struct c2m_bytes plain, size_t at)
{
    struct copy best = {0};
    for (size_t back = 1; back <= FARTHEST_COPY && back <= at; back++) {
        size_t count = 0;
        while (count < LONGEST_BLOCK && at + count < plain.size &&
               plain.start[at + count] == plain.start[at + count - back])
            count++;
        if (count > best.count)
            best = (struct copy){count, back};
    }
    return best;
}

static void put_as_they_are(FILE *stream, const uint8_t *bytes, size_t count)
{
    while (count > 0) {
        size_t block = count < LONGEST_BLOCK ? count : LONGEST_BLOCK;
        fputc((int)block, stream);
        fwrite(bytes, 1, block, stream);
        bytes += block;
        count -= block;
    }
}

void c2m_pack(FILE *stream, struct c2m_bytes plain)
{
    c2m_put_number(stream, (uint32_t)plain.size, STATED_LENGTH_SIZE);
    size_t written = 0;
    for (size_t at = 0; at < plain.size;) {
        struct copy copy = longest_copy(plain, at);
        if (copy.count < SHORTEST_COPY) {
            at++;
            continue;
        }
        put_as_they_are(stream, plain.start + written, at - written);
        fputc((int)(COPY + copy.count), stream);
        fputc((int)copy.back, stream);
        at += copy.count;
        written = at;
    }
    put_as_they_are(stream, plain.start + written, plain.size - written);
}
