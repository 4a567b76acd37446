#include "debug/commands/save_level.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "text/whole_file.h"

/* It runs the level again, to put the inputs in the terms of the level's own form. */
struct embed_task {
    struct task task;
    char *path;
    const struct level_writer *writer;
    struct take *take;
};

static void write_level(const struct embed_task *embed, struct reply *reply)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    bool wins = embed->take->sim->state->outcome == OUTCOME_WON;
    /* The file may hold the only solution that there is. */
    bool needs_copy = !wins && access(embed->path, F_OK) == 0;
    char *copy = needs_copy ? file_keep_old(embed->path, &problems) : NULL;
    if ((copy || !needs_copy) &&
        level_save_own_form(embed->take->sim->level, embed->take, embed->path, &problems)) {
        reply_say(reply, "Saved the level, with the run as its replay, in %s.", embed->path);
        if (copy)
            reply_say(reply, "  the run does not win, so the old file is kept as %s", copy);
        else if (!wins)
            reply_say(reply, "  the run does not win");
        for (size_t i = 0; i < warnings.kept; i++)
            reply_say(reply, "  %s", warnings.messages[i]);
    } else {
        reply_fail(reply, "%s", problems_first(&problems));
    }
    free(copy);
    problems_clear(&problems);
    problems_clear(&warnings);
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    (void)debugger;
    struct embed_task *embed = (struct embed_task *)task;
    bool is_whole = embed->writer->advance_take(embed->take, slice_frames(embed->take->sim));
    task->reached = embed->take->sim->state->frame;
    if (is_whole)
        write_level(embed, reply);
    return is_whole;
}

/* Half a run is of no use, so one of any usual length is finished, lest a hangup lose it. */
static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    enum { MOST_SLICES = 1000 };
    for (int32_t i = 0; i < MOST_SLICES; i++)
        if (advance(task, debugger, reply))
            return;
    reply_fail(reply, "interrupted, so %s was not written", ((struct embed_task *)task)->path);
}

static void close_embedding(struct task *task)
{
    struct embed_task *embed = (struct embed_task *)task;
    free(embed->path);
    embed->writer->free_take(embed->take);
}

static void start_embedding(struct debugger *debugger, const struct level_writer *writer,
                            const char *path)
{
    static const struct task_type type = {"Saving", advance, interrupt, close_embedding};
    struct embed_task *embed = debugger_start_task(debugger, &type, sizeof *embed);
    embed->path = must(strdup(path));
    embed->writer = writer;
    embed->take = must(writer->start_take(debugger->cursor.now.sim->level,
                                          timeline_inputs(debugger->cursor.timeline),
                                          timeline_now(debugger->cursor.timeline)));
}

void save_in_own_form(struct debugger *debugger, const struct level_reader *form, const char *path,
                      struct reply *reply)
{
    const struct world *world = debugger->cursor.now.sim->world;
    if (form->world != world)
        reply_fail(reply, "a %s file holds a %s level, but this is a %s; save a .replay instead",
                   form->own_ending, form->world->name, world->name);
    else if (!debugger->options.rehearsal)
        start_embedding(debugger, form->writer, path);
}
