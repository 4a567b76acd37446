#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "text/paths.h"
#include "text/words.h"
#include "formats/worlds.h"

enum { MOST_WORLDS = 8, LONGEST_TIME = 1000000 };

static const struct level_reader *choose_reader(const struct document *document)
{
    const struct entry *entry = document_find(document, "level", "kind");
    if (!entry)
        return level_readers;
    const char *names[MOST_WORLDS + 1] = {0};
    for (size_t i = 0; level_readers[i].world; i++)
        names[i] = level_readers[i].world->name;
    struct words words;
    words_start(&words, entry->value);
    int32_t index = words_choice(&words, "the kind", names);
    return words_finish(&words, entry) ? &level_readers[index] : NULL;
}

static int32_t read_count(const struct document *document, const char *key, const char *what)
{
    const struct entry *entry = document_find(document, "level", key);
    if (!entry)
        return 0;
    struct words words;
    words_start(&words, entry->value);
    int32_t count = words_number(&words, what, 0, LONGEST_TIME);
    words_finish(&words, entry);
    return count;
}

static bool read_labels(const struct document *document, struct level *level)
{
    const struct entry *title = document_find(document, "level", "title");
    const struct entry *hint = document_find(document, "level", "hint");
    level->title = title && title->value[0] ? strdup(title->value)
                                            : path_with_ending(path_file_name(document->path), "");
    level->hint = strdup(hint ? hint->value : "");
    if (!level->title || !level->hint)
        return false;
    text_disarm(level->title);
    return true;
}

/* Spacing, commas and comments do not count, nor does letter case outside a map's rows. Replays
 * keep the result, so it must never change. */
static uint64_t digest_value(uint64_t hash, const char *value, bool keep_case)
{
    if (keep_case)
        return hash_text(hash, value);
    struct words words;
    words_start(&words, value);
    while (words_remain(&words)) {
        for (const char *at = words_word(&words, "a word"); *at; at++)
            hash = hash_byte(hash, text_lower(*at));
        hash = hash_byte(hash, ' ');
    }
    return hash;
}

static uint64_t digest_document(const struct document *document)
{
    static const char *const looks[] = {"format", "title", "hint", "par", "theme", "prop", NULL};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry->key && names_find(looks, entry->key) < 0)
            hash = digest_value(hash_text(hash, entry->key), entry->value,
                                strcmp(entry->key, "row") == 0);
    }
    return hash;
}

static struct level *read_level(const struct document *document)
{
    const struct level_reader *reader =
        document_check_format(document, "level") ? choose_reader(document) : NULL;
    if (!reader)
        return NULL;
    struct level *level = calloc(1, reader->level_size);
    if (level)
        level->world = reader->world;
    if (level && read_labels(document, level)) {
        level->seconds = read_count(document, "time", "the number of seconds");
        level->par = read_count(document, "par", "par");
        level->digest = digest_document(document);
        reader->read(document, level);
    } else {
        problems_add(document->problems, document->path, 0, "out of memory");
    }
    if (document_is_sound(document))
        return level;
    level_free(level);
    return NULL;
}

static struct level *read_and_free(struct document *document)
{
    struct level *level = document ? read_level(document) : NULL;
    document_free(document);
    return level;
}

struct level *level_load(const char *path, struct problems *problems)
{
    return read_and_free(document_load(path, USUAL_FILE_MIB, problems));
}

struct level *level_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems)
{
    return read_and_free(document_parse(path, bytes, size, problems));
}
