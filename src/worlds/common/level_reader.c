#include "worlds/common/level_reader.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "text/document_digest.h"

enum { MOST_KEYS = 64, MOST_SECTIONS = 16 };

/* The common keys, and then the world's own. */
struct known_keys {
    const struct level_key *rows[MOST_KEYS];
    const char *names[MOST_KEYS + 1];
    size_t count;
};

static void add_keys(struct known_keys *known, const struct level_key *keys)
{
    for (const struct level_key *key = keys; key->name; key++) {
        assert(known->count < MOST_KEYS);
        known->rows[known->count] = key;
        known->names[known->count++] = key->name;
    }
}

static void read_key(const struct known_keys *known, const struct entry *entry, struct level *level)
{
    int32_t index = entry_key(entry, known->names);
    if (index < 0 || !known->rows[index]->read)
        return;
    struct words words;
    words_start(&words, entry->value);
    known->rows[index]->read(level, &words);
    words_finish(&words, entry);
}

const struct level_section *level_section_named(const struct level_reader *reader, const char *name)
{
    for (const struct level_section *section = reader->sections; section->name; section++)
        if (strcmp(section->name, name) == 0)
            return section;
    return NULL;
}

static void check_heading(const struct level_reader *reader, const struct entry *heading)
{
    const char *names[MOST_SECTIONS + 1] = {"level"};
    size_t count = 1;
    for (const struct level_section *section = reader->sections; section->name; section++) {
        if (section->instead_of && strcmp(section->instead_of, heading->section) == 0) {
            entry_fail(heading, "a %s level has no [%s]; use [%s], with lines such as %s",
                       reader->world->name, heading->section, section->name, section->example);
            return;
        }
        assert(count < MOST_SECTIONS);
        names[count++] = section->name;
    }
    entry_section(heading, names);
}

void level_read_entries(const struct level_reader *reader, const struct document *document,
                        struct level *level, void *reading)
{
    struct known_keys known = {0};
    add_keys(&known, common_level_keys);
    add_keys(&known, reader->keys);
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        const struct level_section *section = level_section_named(reader, entry->section);
        if (!entry->key)
            check_heading(reader, entry);
        else if (section && section->read)
            section->read(reading, entry);
        else if (strcmp(entry->section, "level") == 0)
            read_key(&known, entry, level);
    }
}

/* A variant may be given a mesh without putting its level's replays in doubt. */
static bool names_a_mesh(const struct entry *entry)
{
    return entry->key && strcmp(entry->key, "mesh") == 0 && entry_subsection(entry, "variant");
}

void level_note_source(struct level *level, const struct document *source)
{
    uint64_t hash = level->sources_digest ? level->sources_digest : HASH_START;
    for (size_t i = 0; i < source->count; i++)
        if (!names_a_mesh(&source->entries[i]))
            hash = hash_entry(hash, &source->entries[i]);
    level->sources_digest = hash;
}
