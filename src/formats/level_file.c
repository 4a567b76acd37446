#include "formats/level_file.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "formats/level_digest.h"
#include "formats/worlds.h"

static const struct level_reader *reader_of_kind(const struct level_reader *const *readers,
                                                 const struct document *document)
{
    const struct entry *entry = document_find(document, "level", "kind");
    if (!entry)
        return readers[0];
    const char *names[MOST_WORLDS + 1] = {0};
    for (size_t i = 0; readers[i]; i++) {
        assert(i < MOST_WORLDS);
        names[i] = readers[i]->world->name;
    }
    struct words words;
    words_start(&words, entry->value);
    int32_t index = words_choice(&words, "the kind", names);
    return words_finish(&words, entry) ? readers[index] : NULL;
}

static void read_first_keys(const struct level_key *keys, const struct document *document,
                            struct level *level)
{
    for (const struct level_key *key = keys; key->name; key++)
        if (key->read_first)
            key->read_first(level, document, document_find(document, "level", key->name));
}

static struct level *read_text(const struct level_reader *const *readers,
                               const struct document *document)
{
    if (!document_check_format(document, "level"))
        return NULL;
    const struct level_reader *reader = reader_of_kind(readers, document);
    if (!reader)
        return NULL;
    struct level *level = calloc(1, reader->level_size);
    if (!level) {
        problems_add(document->problems, document->path, 0, "out of memory");
        return NULL;
    }

    level->world = reader->world;
    level->digest = level_digest(reader, document);
    read_first_keys(common_level_keys, document, level);
    read_first_keys(reader->keys, document, level);
    reader->read_text(document, level);
    if (document_is_sound(document))
        return level;
    level_free(level);
    return NULL;
}

static bool is_level_text(const char *path, const char *bytes, size_t size)
{
    struct problems ignored = {0};
    struct document *document = document_parse(path, bytes, size, &ignored);
    bool is_level = document && document_find(document, "level", NULL);
    document_free(document);
    problems_clear(&ignored);
    return is_level;
}

/* A file in no form at all goes by its name, so that the complaint is about the form meant. */
static bool is_in_own_form(const struct level_reader *reader, const char *path, const char *bytes,
                           size_t size)
{
    if (reader->recognises && reader->recognises(bytes, size))
        return true;
    return reader->own_ending && text_ends_with(path, reader->own_ending) &&
           !is_level_text(path, bytes, size);
}

static struct level *parse(const struct level_reader *const *readers,
                           const struct file_scope *scope, const char *path, const char *bytes,
                           size_t size, struct problems *problems)
{
    for (size_t i = 0; readers[i]; i++)
        if (is_in_own_form(readers[i], path, bytes, size))
            return readers[i]->read_own_form(path, bytes, size, problems);

    struct document *document = document_parse(path, bytes, size, problems);
    if (!document)
        return NULL;
    document->scope = scope;
    struct level *level = read_text(readers, document);
    document_free(document);
    return level;
}

struct level *level_parse_with(const struct level_reader *const *readers, const char *path,
                               const char *bytes, size_t size, struct problems *problems)
{
    return parse(readers, NULL, path, bytes, size, problems);
}

struct level *level_parse_within(const struct file_scope *scope, const char *path,
                                 const char *bytes, size_t size, struct problems *problems)
{
    return parse(level_readers, scope, path, bytes, size, problems);
}

struct level *level_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems)
{
    return level_parse_within(NULL, path, bytes, size, problems);
}

struct level *level_load_within(const struct file_scope *scope, const char *path,
                                struct problems *problems)
{
    size_t size;
    char *bytes = file_read(path, USUAL_FILE_MIB, &size, problems);
    struct level *level = bytes ? level_parse_within(scope, path, bytes, size, problems) : NULL;
    free(bytes);
    return level;
}

struct level *level_load(const char *path, struct problems *problems)
{
    return level_load_within(NULL, path, problems);
}

bool level_is_in_file(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    struct problems ignored = {0};
    size_t size;
    char *bytes = file_read(path, USUAL_FILE_MIB, &size, &ignored);
    bool is_level = bytes && is_level_text(path, bytes, size);
    for (size_t i = 0; bytes && !is_level && level_readers[i]; i++)
        is_level = is_in_own_form(level_readers[i], path, bytes, size);
    free(bytes);
    problems_clear(&ignored);
    return is_level;
}
