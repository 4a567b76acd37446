#include "edit/draft/own_form.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "formats/recording.h"
#include "formats/solution.h"
#include "text/memory_file.h"

bool level_texts_of(const struct level *level, const char *path, struct level_texts *texts,
                    struct problems *problems)
{
    bool is_solved = solution_exists(level, path);
    struct replay *replay = is_solved ? solution_load(level, path, problems) : NULL;
    if (is_solved && !replay)
        return false;
    struct memory_file file;
    bool is_written =
        memory_file_open(&file) && level_writer_for(level)->write_text(file.stream, level);
    texts->level = must(memory_file_close(&file) && is_written ? file.bytes : NULL);
    texts->replay = must(replay ? recording_of_inputs(replay_inputs(replay)) : strdup(""));
    replay_free(replay);
    return true;
}

/* It lasts until the win, if there is one. */
static struct take *take_of(const struct level *level, const struct replay *replay)
{
    struct sim *sim = must(sim_start(level));
    sim->inputs = replay_inputs(replay);
    frame_count last = inputs_last_frame(sim->inputs);
    sim_run_until(sim, min32(last + PATIENCE_TICS * FRAMES_PER_TIC, LAST_FRAME));
    frame_count end = sim->state->outcome == OUTCOME_WON ? sim->state->frame : last;
    sim_free(sim);
    const struct level_writer *writer = level_writer_for(level);
    struct take *take = must(writer->start_take(level, replay_inputs(replay), end));
    writer->advance_take(take, LAST_FRAME);
    return take;
}

static bool save_with_replay(const struct level *level, const struct draft_file *file,
                             const char *path, struct problems *problems)
{
    if (!file->settled[0])
        return level_save_own_form(level, NULL, path, problems);
    struct replay *replay =
        replay_parse(file->path, file->settled, strlen(file->settled), level->world, problems);
    if (!replay)
        return false;
    struct take *take = take_of(level, replay);
    bool is_saved = level_save_own_form(level, take, path, problems);
    level_writer_for(level)->free_take(take);
    replay_free(replay);
    return is_saved;
}

bool own_form_save(const struct draft *draft, const char *path, struct problems *problems)
{
    const struct level_reader *form = draft->own_form;
    const char *text = draft->files[DRAFT_LEVEL].settled;
    struct problems mistakes = {0};
    struct level *level = level_parse_within(&(struct file_scope){.folder = draft->fence}, path,
                                             text, strlen(text), &mistakes);
    problems_clear(&mistakes);
    bool fits = level && level->world == form->world;
    if (!fits)
        problems_add(problems, path, 0, "a %s file can hold only a %s level with no mistakes",
                     form->own_ending, form->world->name);
    bool is_saved = fits && save_with_replay(level, &draft->files[DRAFT_REPLAY], path, problems);
    level_free(level);
    return is_saved;
}
