#include "worlds/cc2/state/survey.h"

#include <stdlib.h>

#include "worlds/cc2/state/circuits.h"
#include "worlds/cc2/state/links.h"

static void take_stock(const struct cc2_level *level, struct cc2_survey *survey)
{
    for (cell_index at = 0; at < cc2_level_area(level); at++) {
        const struct cc2_tile *tile = &level->tiles[at];
        if (cc2_item_types[tile->item].is_counted)
            survey->chip_count++;
        if (cc2_terrain_is_toggle(tile->terrain) || cc2_item_is_toggle(tile->item))
            survey->toggles[survey->toggle_count++] = at;
    }
    for (size_t i = 0; i < level->actor_count; i++)
        if (cc2_kinds_have(CC2_PLAYERS, level->actors[i].kind))
            survey->player_count++;
}

struct cc2_survey *cc2_survey_make(const struct cc2_level *level)
{
    struct cc2_survey *survey = calloc(1, sizeof *survey);
    if (!survey)
        return NULL;
    size_t area = (size_t)cc2_level_area(level);
    survey->sites = calloc(area, sizeof *survey->sites);
    survey->toggles = calloc(area, sizeof *survey->toggles);
    if (!survey->sites || !survey->toggles || !cc2_link_buttons(level, survey->sites) ||
        !cc2_trace_circuits(level, survey)) {
        cc2_survey_free(survey);
        return NULL;
    }
    take_stock(level, survey);
    return survey;
}

void cc2_survey_free(struct cc2_survey *survey)
{
    if (!survey)
        return;
    free(survey->sites);
    free(survey->circuits);
    free(survey->members);
    free(survey->toggles);
    free(survey);
}
