/* Builds .c2m files chunk by chunk, and finds the chunks of one, without the code under test. */
#ifndef WEASELS_TESTS_C2M_BYTES_H
#define WEASELS_TESTS_C2M_BYTES_H

#include <stddef.h>

struct raw_chunk {
    const char *tag; /* NULL ends a list */
    const char *body;
    size_t size;
};

/* The body is a string literal, without its NUL. */
#define RAW_CHUNK(tag, body)                                                                       \
    {                                                                                              \
        (tag), (body), sizeof(body) - 1                                                            \
    }

struct raw_c2m {
    char bytes[1 << 18];
    size_t size;
};

/* CC2M, these chunks, and END. The result lasts until the next call. */
const struct raw_c2m *raw_c2m_of(const struct raw_chunk *chunks);
#define RAW_C2M(...) raw_c2m_of((const struct raw_chunk[]){__VA_ARGS__, {0}})

/* Its tag is NULL if there is none. */
struct raw_chunk raw_c2m_find(const char *bytes, size_t size, const char *tag);

#endif
