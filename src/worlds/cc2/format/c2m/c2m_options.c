#include "worlds/cc2/format/c2m/c2m_options.h"

#include <string.h>

/* Where each field begins. */
enum {
    TIME_LIMIT = 0,
    VIEW = 2,
    REPLAY_VERIFIED = 3,
    REPLAY_MD5 = 6,
    HIDE_LOGIC = 22,
    CC1_BOOTS = 23,
    BLOB_MODE = 24,
    OPTIONS_SIZE = 25,
};

enum view { WIDE_VIEW, NARROW_VIEW, SPLIT_VIEW, VIEW_COUNT };

bool c2m_read_options(const struct c2m_file *file, struct c2m_bytes options,
                      struct cc2_level *level)
{
    uint8_t fields[OPTIONS_SIZE] = {[BLOB_MODE] = CC2_USUAL_BLOB_MODE};
    if (options.size > 0)
        memcpy(fields, options.start, options.size < OPTIONS_SIZE ? options.size : OPTIONS_SIZE);
    if (options.size > TIME_LIMIT && options.size < VIEW)
        return c2m_fail(file, "chunk 'OPTN' is cut off within the time limit");
    if (fields[VIEW] >= VIEW_COUNT)
        return c2m_fail(file, "chunk 'OPTN' has the unknown view %d", fields[VIEW]);
    if (fields[BLOB_MODE] >= CC2_BLOB_MODE_COUNT)
        return c2m_fail(file, "chunk 'OPTN' has the unknown blob mode %d", fields[BLOB_MODE]);
    level->common.seconds = (int32_t)c2m_number(fields + TIME_LIMIT, VIEW - TIME_LIMIT);
    level->view_size = fields[VIEW] == NARROW_VIEW ? CC2_NARROW_VIEW : CC2_USUAL_VIEW;
    level->hides_logic = fields[HIDE_LOGIC];
    level->has_cc1_boots = fields[CC1_BOOTS];
    level->blob_mode = (enum cc2_blob_mode)fields[BLOB_MODE];
    return true;
}

bool c2m_put_options(const struct c2m_file *file, FILE *stream, const struct cc2_level *level,
                     bool replay_wins)
{
    int32_t seconds = level->common.seconds;
    if (seconds > UINT16_MAX)
        return c2m_fail(file, "the time limit is %d seconds, but a .c2m holds at most %d", seconds,
                        UINT16_MAX);
    const uint8_t fields[OPTIONS_SIZE] = {
        [TIME_LIMIT] = (uint8_t)seconds,
        [TIME_LIMIT + 1] = (uint8_t)(seconds >> 8),
        [VIEW] = level->view_size == CC2_NARROW_VIEW ? NARROW_VIEW : WIDE_VIEW,
        [REPLAY_VERIFIED] = replay_wins,
        [HIDE_LOGIC] = level->hides_logic,
        [CC1_BOOTS] = level->has_cc1_boots,
        [BLOB_MODE] = (uint8_t)level->blob_mode,
    };
    c2m_put_chunk(stream, "OPTN", (struct c2m_bytes){fields, sizeof fields});
    return true;
}

void c2m_put_old_options(FILE *stream, struct c2m_bytes options, bool replay_wins)
{
    c2m_put_head(stream, "OPTN", options.size);
    for (size_t at = 0; at < options.size; at++) {
        uint8_t kept = at >= REPLAY_MD5 && at < HIDE_LOGIC ? 0 : options.start[at];
        fputc(at == REPLAY_VERIFIED ? replay_wins : kept, stream);
    }
}
