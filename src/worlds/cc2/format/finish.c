#include "worlds/cc2/format/finish.h"

#include "base/hash.h"
#include "worlds/cc2/format/c2m/c2m_map.h"
#include "worlds/cc2/format/slips.h"
#include "worlds/cc2/state/survey.h"

static bool has_player(const struct cc2_level *level)
{
    for (size_t i = 0; i < level->actor_count; i++)
        if (cc2_kinds_have(CC2_PLAYERS, level->actors[i].kind))
            return true;
    return false;
}

/* Replays keep it, so it must never change. */
static uint64_t digest_of(const struct cc2_level *level)
{
    uint64_t hash = hash_number(HASH_START, level->common.seconds);
    hash = hash_byte(hash, level->has_cc1_boots);
    hash = hash_byte(hash, (uint8_t)level->blob_mode);
    return c2m_hash_map(hash, level);
}

bool cc2_finish_level(struct cc2_level *level, const char *path, int32_t line,
                      struct problems *problems)
{
    if (!has_player(level)) {
        problems_add(problems, path, line, "the map has no player; it needs a chip or a melinda");
        return false;
    }
    level->common.digest = digest_of(level);
    level->survey = cc2_survey_make(level);
    if (!level->survey) {
        problems_add(problems, path, 0, "out of memory");
        return false;
    }
    cc2_warn_of_slips(level, path, line, problems);
    return true;
}
