/* save and shot: the only commands that write files. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "debug/commands/actions.h"
#include "debug/commands/file_name.h"
#include "debug/commands/save_level.h"
#include "formats/recording.h"
#include "profile/catalogue.h"
#include "sim/digest.h"
#include "text/paths.h"

/* It runs the level again, for the checkpoints before the present. */
struct save_task {
    struct task task;
    char *path;
    struct sim *rerun;
    struct checkpoint *checkpoints;
    size_t count, capacity;
};

static void write_replay(const struct save_task *save, const struct debugger *debugger,
                         struct reply *reply)
{
    struct recording recording = {.sim = timeline_sim(debugger->cursor.timeline),
                                  .level_name = debugger->level_name,
                                  .quick = true};
    if (recording_save_with(&recording, (struct checkpoint_span){save->checkpoints, save->count},
                            save->path))
        reply_say(reply, "Saved the run in %s.", save->path);
    else
        reply_fail(reply, "%s cannot be written: %s", save->path, strerror(errno));
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct save_task *save = (struct save_task *)task;
    frame_count present = timeline_now(debugger->cursor.timeline);
    frame_count due = min32(present, ((frame_count)save->count + 1) * CHECKPOINT_INTERVAL);
    sim_run_until(save->rerun, min32(due, task->reached + slice_frames(save->rerun)));
    task->reached = save->rerun->state->frame;
    bool ended = sim_has_ended(save->rerun);
    if (task->reached < present && (task->reached == due || ended)) {
        save->checkpoints = must(array_reserve(save->checkpoints, &save->capacity, save->count + 1,
                                               sizeof *save->checkpoints));
        save->checkpoints[save->count++] =
            (struct checkpoint){.frame = task->reached, .digest = sim_checkpoint(save->rerun)};
    }
    if (task->reached < present && !ended)
        return false;
    write_replay(save, debugger, reply);
    return true;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    write_replay((struct save_task *)task, debugger, reply);
    if (!reply_has_failed(reply))
        task_say_interrupted(reply, "  interrupted, so it has every input but fewer checkpoints");
}

static void close_save(struct task *task)
{
    struct save_task *save = (struct save_task *)task;
    free(save->path);
    sim_free(save->rerun);
    free(save->checkpoints);
}

static void start_saving(struct debugger *debugger, const char *path)
{
    static const struct task_type type = {"Saving", advance, interrupt, close_save};
    struct save_task *save = debugger_start_task(debugger, &type, sizeof *save);
    save->path = must(strdup(path));
    save->rerun = must(sim_start(debugger->cursor.now.sim->level));
    save->rerun->inputs = timeline_inputs(debugger->cursor.timeline);
}

void act_save(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *path = file_name_take_path(debugger, words);
    if (!path)
        return;
    const struct level_reader *form = own_form_named_by(path);
    if (form)
        save_in_own_form(debugger, form, path, reply);
    else if (catalogue_path_is_for_levels(path))
        reply_fail(reply, "%s names a level or a pack; a replay's name ends in .replay", path);
    else if (!debugger->options.rehearsal)
        start_saving(debugger, path);
    free(path);
}

void act_shot(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *path = file_name_take_path(debugger, words);
    if (!path)
        return;
    if (catalogue_file_holds_levels(path)) {
        reply_fail(reply, "%s names a level or a pack; a picture's name ends in .png", path);
    } else {
        reply_say(reply, "Saved the picture in %s.", path);
        if (!debugger->options.rehearsal)
            debugger->options.shoot(debugger->options.shoot_context, debugger, path, reply);
    }
    free(path);
}
