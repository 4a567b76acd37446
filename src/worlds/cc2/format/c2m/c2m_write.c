#include "worlds/cc2/format/c2m/c2m_write.h"

#include <stdlib.h>

#include "text/memory_file.h"
#include "worlds/cc2/format/c2m/c2m_map.h"
#include "worlds/cc2/format/c2m/c2m_options.h"
#include "worlds/cc2/format/c2m/c2m_packing.h"
#include "worlds/cc2/format/c2m/c2m_take.h"
#include "worlds/cc2/format/c2m/c2m_text.h"

enum { EDITORS_LONGEST_SIDE = 100 };

struct c2m_writing {
    struct c2m_file file;
    FILE *stream;
    const struct cc2_level *level;
    struct c2m_bytes replay; /* empty if there is none */
    bool replay_wins;
};

static struct c2m_bytes bytes_of(const struct memory_file *file)
{
    return (struct c2m_bytes){(const uint8_t *)file->bytes, file->size};
}

/* Packed, unless it is too long for that. False if memory runs out. */
static bool put_packed(FILE *stream, const char *packed_tag, const char *plain_tag,
                       struct c2m_bytes plain)
{
    if (plain.size > C2M_MOST_PACKED) {
        c2m_put_chunk(stream, plain_tag, plain);
        return true;
    }
    struct memory_file packed;
    if (memory_file_open(&packed))
        c2m_pack(packed.stream, plain);
    bool is_whole = memory_file_close(&packed);
    if (is_whole)
        c2m_put_chunk(stream, packed_tag, bytes_of(&packed));
    free(packed.bytes);
    return is_whole;
}

static bool put_map(const struct c2m_writing *writing)
{
    struct memory_file map;
    if (memory_file_open(&map))
        c2m_put_map(map.stream, writing->level);
    bool is_put =
        memory_file_close(&map) && put_packed(writing->stream, "PACK", "MAP ", bytes_of(&map));
    free(map.bytes);
    return is_put;
}

static bool put_ending(const struct c2m_writing *writing)
{
    if (writing->replay.size > 0 && !put_packed(writing->stream, "PRPL", "REPL", writing->replay))
        return false;
    c2m_put_chunk(writing->stream, "END ", (struct c2m_bytes){0});
    return true;
}

static void warn_of_losses(const struct c2m_file *file, const struct cc2_level *cc2_level)
{
    const struct level *level = &cc2_level->common;
    if (cc2_level->dialogue.count > 0)
        C2M_WARN(file, "a .c2m has no dialogue, so [dialogue] is left out");
    if (level->hint[0])
        C2M_WARN(file, "a .c2m has no briefing, so the hint key is left out");
    if (level->steps[HINT_NUDGE] || level->steps[HINT_IDEA] || level->steps[HINT_FIRST_MOVE])
        C2M_WARN(file, "a .c2m has no nudge, idea or first-move, so those are left out");
    if (level->difficulty)
        C2M_WARN(file, "a .c2m has no difficulty, so that is left out");
    if (level->par)
        C2M_WARN(file, "a .c2m has no par, so that is left out");
    if (max32(level->width, level->height) > EDITORS_LONGEST_SIDE)
        C2M_WARN(file, "the map is %d by %d, but the original game's are at most %d a side",
                 level->width, level->height, EDITORS_LONGEST_SIDE);
}

static bool write_afresh(const struct c2m_writing *writing)
{
    static const uint8_t version[] = "7";
    const struct c2m_file *file = &writing->file;
    warn_of_losses(file, writing->level);
    c2m_put_chunk(writing->stream, "CC2M", (struct c2m_bytes){version, sizeof version});
    return c2m_put_texts(file, writing->stream, writing->level) &&
           c2m_put_options(file, writing->stream, writing->level, writing->replay_wins) &&
           put_map(writing) && put_ending(writing);
}

static bool write_with_new_replay(const struct c2m_writing *writing)
{
    struct c2m_bytes rest = {writing->level->c2m, writing->level->c2m_size};
    struct c2m_chunk chunk = {0};
    while (c2m_next_chunk(&writing->file, &rest, &chunk) && !c2m_chunk_is(&chunk, "END ")) {
        if (c2m_chunk_is(&chunk, "OPTN"))
            c2m_put_old_options(writing->stream, chunk.body, writing->replay_wins);
        else if (!c2m_chunk_is(&chunk, "REPL") && !c2m_chunk_is(&chunk, "PRPL"))
            fwrite(chunk.whole.start, 1, chunk.whole.size, writing->stream);
    }
    return put_ending(writing);
}

bool c2m_write(FILE *stream, const struct level *level, const struct take *solution,
               const char *path, struct problems *problems)
{
    struct c2m_writing writing = {{path, problems},
                                  stream,
                                  (const struct cc2_level *)level,
                                  .replay_wins =
                                      solution && solution->sim->state->outcome == OUTCOME_WON};
    if (solution && !c2m_take_replay(&writing.file, solution, &writing.replay))
        return false;
    if (!writing.level->c2m)
        return write_afresh(&writing);
    if (solution)
        return write_with_new_replay(&writing);
    return fwrite(writing.level->c2m, 1, writing.level->c2m_size, stream) > 0;
}
