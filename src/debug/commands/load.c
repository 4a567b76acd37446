/* load. */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/commands/actions.h"
#include "debug/commands/file_name.h"
#include "formats/replay_audit.h"

/* It runs the replay, to see that its checkpoints still agree. */
struct audit_task {
    struct task task;
    struct sim *sim;
    size_t agreed; /* checkpoints */
};

/* Clears them. */
static void add_warnings(struct problems *warnings, struct reply *reply)
{
    for (size_t i = 0; i < warnings->kept; i++) {
        json_array_append_new(json_object_get(reply->fields, "warnings"),
                              json_string(warnings->messages[i]));
        reply_say(reply, "  %s", warnings->messages[i]);
    }
    problems_clear(warnings);
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct audit_task *audit = (struct audit_task *)task;
    const struct replay *replay = debugger->loaded.replay;
    if (audit->agreed == replay->checkpoint_count ||
        replay->checkpoints[audit->agreed].frame > AUDITED_FRAMES)
        return true;
    frame_count due = replay->checkpoints[audit->agreed].frame;
    sim_run_until(audit->sim, min32(due, task->reached + slice_frames(audit->sim)));
    task->reached = audit->sim->state->frame;
    if (task->reached < due && !sim_has_ended(audit->sim))
        return false;
    struct problems warnings = {0};
    bool agrees = replay_audit_checkpoint(replay, audit->agreed++, audit->sim, &warnings);
    add_warnings(&warnings, reply);
    return !agrees;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    (void)debugger;
    task_say_interrupted(reply, "  interrupted, so its checkpoints after %s are unchecked",
                         clock_format(task->reached).text);
}

static void close_audit(struct task *task)
{
    sim_free(((struct audit_task *)task)->sim);
}

static void start_audit(struct debugger *debugger, struct problems *warnings)
{
    static const struct task_type type = {"Checking", advance, interrupt, close_audit};
    enum { NO_CHECKPOINTS = -1 };
    const struct loaded_run *run = &debugger->loaded;
    replay_audit(run->replay, run->level, NO_CHECKPOINTS, warnings);
    struct audit_task *audit = debugger_start_task(debugger, &type, sizeof *audit);
    audit->sim = must(sim_start(run->level));
    audit->sim->inputs = replay_inputs(run->replay);
}

static void load(struct debugger *debugger, const char *level, const char *replay,
                 struct reply *reply)
{
    struct problems problems = {0};
    struct loaded_run run;
    const char *script = debugger_script(debugger);
    bool is_open = replay && strcmp(replay, "--solution") == 0
                       ? loaded_run_open_solution(&run, level, script, &problems)
                       : loaded_run_open(&run, level, replay, script, &problems);
    if (!is_open) {
        reply_fail(reply, "%s", problems_first(&problems));
        problems_clear(&problems);
        return;
    }
    debugger_adopt(debugger, run);
    reply_say(reply, "Loaded %s; inputs: %zu.", run.level_path,
              timeline_inputs(run.timeline).count);
    reply_set(reply, "warnings", json_array());
    if (run.replay)
        start_audit(debugger, &problems);
    add_warnings(&problems, reply);
}

void act_load(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *level = file_name_take(words, "LEVEL", " \t");
    char *replay = words_remain(words) ? file_name_take(words, "REPLAY", " \t") : NULL;
    if (words_end(words))
        load(debugger, level, replay, reply);
    free(level);
    free(replay);
}
