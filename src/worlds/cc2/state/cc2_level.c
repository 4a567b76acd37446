#include "worlds/cc2/state/cc2_level.h"

#include <stdlib.h>

#include "worlds/cc2/state/survey.h"

void cc2_level_free(struct level *common)
{
    struct cc2_level *level = (struct cc2_level *)common;
    free(level->tiles);
    free(level->actors);
    free(level->author);
    free(level->comment);
    free(level->default_clue);
    for (size_t i = 0; i < level->clue_count; i++)
        free(level->clues[i]);
    free(level->clues);
    dialogue_free(&level->dialogue);
    free(level->c2m);
    cc2_survey_free(level->survey);
    free(level);
}

const char *cc2_level_clue(const struct cc2_level *level, cell_index hint)
{
    size_t earlier = 0;
    for (cell_index at = 0; at < hint; at++)
        if (level->tiles[at].terrain == CC2_HINT)
            earlier++;
    const char *own = earlier < level->clue_count ? level->clues[earlier] : NULL;
    return own ? own : level->default_clue;
}
