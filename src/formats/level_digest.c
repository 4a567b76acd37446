#include "formats/level_digest.h"

#include <string.h>

#include "base/hash.h"
#include "text/document_digest.h"

static bool is_cosmetic_among(const struct level_key *keys, const char *name)
{
    for (const struct level_key *key = keys; key->name; key++)
        if (key->cosmetic && strcmp(key->name, name) == 0)
            return true;
    return false;
}

static bool is_cosmetic(const struct level_reader *reader, const struct level_section *section,
                        const char *key)
{
    if (section)
        return section->cosmetic ||
               (section->cosmetic_key && strcmp(section->cosmetic_key, key) == 0);
    return is_cosmetic_among(common_level_keys, key) || is_cosmetic_among(reader->keys, key);
}

uint64_t level_digest(const struct level_reader *reader, const struct document *document)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        const struct level_section *section = level_section_named(reader, entry->section);
        if (!entry->key || is_cosmetic(reader, section, entry->key))
            continue;
        hash = hash_text(hash, entry->key);
        bool verbatim = section && section->verbatim;
        hash = verbatim ? hash_text(hash, entry->value) : hash_words(hash, entry->value);
    }
    return hash;
}
