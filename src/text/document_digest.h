/* Digests of what a document says, however it is spelt. Replays keep them, so they must never
 * change. */
#ifndef WEASELS_TEXT_DOCUMENT_DIGEST_H
#define WEASELS_TEXT_DOCUMENT_DIGEST_H

#include "text/document.h"

/* Spacing, commas, comments and letter case do not count. */
uint64_t hash_words(uint64_t hash, const char *value);

/* Of a heading, or of a key and its value. */
uint64_t hash_entry(uint64_t hash, const struct entry *entry);

#endif
