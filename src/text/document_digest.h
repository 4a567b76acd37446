/* Digests of what a document says, however it is spelt. Replays keep them, so they must never
 * change. */
#ifndef WEASELS_TEXT_DOCUMENT_DIGEST_H
#define WEASELS_TEXT_DOCUMENT_DIGEST_H

#include "text/document.h"

/* Spacing, commas, comments and letter case do not count. */
uint64_t hash_words(uint64_t hash, const char *value);

/* Of every heading, key and value, in order. */
uint64_t hash_document(uint64_t hash, const struct document *document);

#endif
