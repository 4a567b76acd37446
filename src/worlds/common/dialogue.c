#include "worlds/common/dialogue.h"

#include <stdlib.h>

#include "base/table.h"

const char *const dialogue_cue_names[] = {"start", "won", "area", "repeat-area", NULL};
NAMES_END(dialogue_cue_names, CUE_COUNT);

enum { NO_LINE = -1 };

void dialogue_free(struct dialogue *dialogue)
{
    for (size_t i = 0; i < dialogue->count; i++)
        free(dialogue->lines[i].value);
    free(dialogue->lines);
}

/* The first of those that were cued last, since a line about a place is no use once it is left. */
static int32_t present_line(const struct conversation *conversation)
{
    int32_t present = NO_LINE;
    int32_t latest_turn = 0;
    for (size_t i = 0; i < conversation->dialogue->count; i++)
        if (conversation->progress[i].turn > latest_turn) {
            latest_turn = conversation->progress[i].turn;
            present = (int32_t)i;
        }
    return present;
}

static bool is_listening(const struct dialogue_line *line, const struct line_progress *progress)
{
    return line->cue == CUE_REPEAT_AREA || (line->cue == CUE_AREA && !progress->was_cued);
}

static void count_visitors(const struct conversation *conversation, const struct sim *sim,
                           int32_t *visitors)
{
    const struct dialogue *dialogue = conversation->dialogue;
    struct roster actors = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t slot = 0; slot < actors.count; slot++) {
        const struct entity *actor = roster_at(actors, slot);
        if (!(conversation->player_kinds >> actor->kind & 1) || actor->removed)
            continue;
        struct point cell = box_middle(sim->world->body(sim, actor));
        for (size_t i = 0; i < dialogue->count; i++)
            visitors[i] += box_contains(dialogue->lines[i].area, cell);
    }
}

static void cue_lines(const struct conversation *conversation, const struct sim *sim)
{
    int32_t visitors[MOST_DIALOGUE_LINES];
    for (size_t i = 0; i < conversation->dialogue->count; i++)
        visitors[i] = 0;
    count_visitors(conversation, sim, visitors);
    for (size_t i = 0; i < conversation->dialogue->count; i++) {
        const struct dialogue_line *line = &conversation->dialogue->lines[i];
        struct line_progress *progress = &conversation->progress[i];
        bool is_entered = is_listening(line, progress) && visitors[i] > progress->visitors;
        if (is_entered || (line->cue == CUE_START && !progress->was_cued))
            *progress = (struct line_progress){.turn = sim->state->frame + 1, .was_cued = true};
        progress->visitors = visitors[i];
    }
}

void conversation_advance(const struct conversation *conversation, const struct sim *sim)
{
    if (sim_has_ended(sim))
        return;
    int32_t was_said = present_line(conversation);
    if (was_said == NO_LINE) {
        cue_lines(conversation, sim);
        return;
    }
    struct line_progress *progress = &conversation->progress[was_said];
    frame_count duration = conversation->dialogue->lines[was_said].duration;
    if (++progress->shown >= duration)
        progress->turn = 0;
    cue_lines(conversation, sim);
    if (present_line(conversation) == was_said)
        return;
    /* One that is cut short is said again afterwards, unless it has had half its time. */
    if (progress->shown >= duration / 2)
        progress->turn = 0;
    progress->shown = 0;
}

const struct dialogue_line *conversation_line(const struct conversation *conversation,
                                              const struct sim *sim,
                                              const struct dialogue_line *previous)
{
    const struct dialogue *dialogue = conversation->dialogue;
    bool is_won = sim->state->outcome == OUTCOME_WON;
    int32_t present = sim_has_ended(sim) ? NO_LINE : present_line(conversation);
    if (!is_won && present == NO_LINE)
        return NULL;
    const struct line_progress *progress = conversation->progress;
    for (size_t i = previous ? (size_t)(previous - dialogue->lines) + 1 : 0; i < dialogue->count;
         i++)
        if (is_won ? dialogue->lines[i].cue == CUE_WON : progress[i].turn == progress[present].turn)
            return &dialogue->lines[i];
    return NULL;
}

const char *conversation_speech(const struct conversation *conversation, const struct sim *sim,
                                const struct entity **speaker)
{
    const struct dialogue_line *line = conversation_line(conversation, sim, NULL);
    *speaker = NULL;
    return line ? line->text : NULL;
}
