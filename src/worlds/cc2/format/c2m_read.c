#include "worlds/cc2/format/c2m_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "text/paths.h"
#include "worlds/cc2/cc2_world.h"
#include "worlds/cc2/format/c2m/c2m_map.h"
#include "worlds/cc2/format/c2m/c2m_options.h"
#include "worlds/cc2/format/c2m/c2m_packing.h"
#include "worlds/cc2/format/c2m/c2m_replay.h"
#include "worlds/cc2/format/c2m/c2m_text.h"
#include "worlds/cc2/format/finish.h"

/* The chunks that mean something to us. Of two for one purpose, the later counts. */
struct contents {
    struct c2m_chunk title, author, clue, note, options, map, replay;
};

bool c2m_recognises(const char *bytes, size_t size)
{
    return size >= C2M_TAG_SIZE && memcmp(bytes, "CC2M", C2M_TAG_SIZE) == 0;
}

static bool find_chunks(const struct c2m_file *file, struct c2m_bytes rest, struct contents *found)
{
    const struct {
        const char *tag;
        struct c2m_chunk *place;
    } purposes[] = {
        {"TITL", &found->title}, {"AUTH", &found->author},  {"CLUE", &found->clue},
        {"NOTE", &found->note},  {"OPTN", &found->options}, {"MAP ", &found->map},
        {"PACK", &found->map},   {"REPL", &found->replay},  {"PRPL", &found->replay},
    };
    for (struct c2m_chunk chunk = {0}; c2m_next_chunk(file, &rest, &chunk);) {
        if (c2m_chunk_is(&chunk, "END "))
            return found->map.tag[0] || c2m_fail(file, "there is no map: no MAP or PACK chunk");
        for (size_t i = 0; i < COUNT_OF(purposes); i++)
            if (c2m_chunk_is(&chunk, purposes[i].tag))
                *purposes[i].place = chunk;
    }
    return false;
}

static bool read_maybe_packed(const struct c2m_file *file, const struct c2m_chunk *chunk,
                              bool (*read)(const struct c2m_file *file, struct c2m_bytes plain,
                                           struct cc2_level *level),
                              struct cc2_level *level)
{
    if (!c2m_chunk_is(chunk, "PACK") && !c2m_chunk_is(chunk, "PRPL"))
        return !chunk->tag[0] || read(file, chunk->body, level);
    size_t size;
    uint8_t *plain = c2m_unpack(file, chunk, &size);
    bool is_read = plain && read(file, (struct c2m_bytes){plain, size}, level);
    free(plain);
    return is_read;
}

static char *read_title(const char *path, struct c2m_bytes bytes)
{
    char *title = c2m_read_text(bytes, ' ');
    if (!title || title[0])
        return title;
    free(title);
    title = path_with_ending(path_file_name(path), "");
    if (title)
        text_disarm(title);
    return title;
}

static bool read_texts(const char *path, const struct contents *found, struct cc2_level *level)
{
    level->common.title = read_title(path, found->title.body);
    level->common.hint = strdup("");
    level->author = c2m_read_text(found->author.body, ' ');
    level->default_clue = c2m_read_text(found->clue.body, '\n');
    return level->common.title && level->common.hint && level->author && level->default_clue &&
           c2m_read_note(found->note.body, level);
}

static bool keep_source(struct c2m_bytes source, struct cc2_level *level)
{
    level->c2m = malloc(source.size);
    level->c2m_size = source.size;
    if (level->c2m)
        memcpy(level->c2m, source.start, source.size);
    return level->c2m != NULL;
}

static bool read_level(const struct c2m_file *file, struct c2m_bytes source,
                       struct cc2_level *level)
{
    struct contents found = {0};
    if (!find_chunks(file, source, &found) || !c2m_read_options(file, found.options.body, level) ||
        !read_maybe_packed(file, &found.map, c2m_read_map, level) ||
        !read_maybe_packed(file, &found.replay, c2m_read_replay, level))
        return false;
    if (!read_texts(file->path, &found, level) || !keep_source(source, level))
        return c2m_fail(file, "out of memory");
    return cc2_finish_level(level, file->path, 0, file->problems);
}

struct level *c2m_read(const char *path, const char *bytes, size_t size, struct problems *problems)
{
    const struct c2m_file file = {path, problems};
    if (!c2m_recognises(bytes, size)) {
        c2m_fail(&file, size ? "this is not a Chip's Challenge 2 level: it does not begin with CC2M"
                             : "the file is empty");
        return NULL;
    }
    struct cc2_level *level = calloc(1, sizeof *level);
    if (!level) {
        c2m_fail(&file, "out of memory");
        return NULL;
    }
    level->common.world = &cc2_world;
    if (read_level(&file, (struct c2m_bytes){(const uint8_t *)bytes, size}, level))
        return &level->common;
    level_free(&level->common);
    return NULL;
}
