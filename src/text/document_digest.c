#include "text/document_digest.h"

#include "base/hash.h"
#include "text/words.h"

uint64_t hash_words(uint64_t hash, const char *value)
{
    struct words words;
    words_start(&words, value);
    while (words_remain(&words)) {
        for (const char *at = words_word(&words, "a word"); *at; at++)
            hash = hash_byte(hash, text_lower(*at));
        hash = hash_byte(hash, ' ');
    }
    return hash;
}

uint64_t hash_entry(uint64_t hash, const struct entry *entry)
{
    return hash_words(hash_text(hash, entry->key ? entry->key : entry->section), entry->value);
}
