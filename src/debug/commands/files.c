/* save, shot and load: the only commands that touch files. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/commands/actions.h"
#include "debug/commands/file_name.h"
#include "formats/recording.h"
#include "text/paths.h"

/* NULL if the words are not sound. */
static char *take_destination(const struct debugger *debugger, struct words *words)
{
    char *name = file_name_take(words, "FILE", "");
    const char *script = debugger->options.script;
    char *path = words_end(words) ? must(path_beside(script ? script : "", name)) : NULL;
    free(name);
    return path;
}

void act_save(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *path = take_destination(debugger, words);
    if (!path)
        return;
    struct recording recording = {.sim = timeline_sim(debugger->cursor.timeline),
                                  .level_name = debugger->level_name};
    if (text_ends_with(path, ".level"))
        reply_fail(reply, "%s names a level; a replay's name ends in .replay", path);
    else if (debugger->options.rehearsal || recording_save(&recording, path))
        reply_say(reply, "Saved the run in %s.", path);
    else
        reply_fail(reply, "%s cannot be written: %s", path, strerror(errno));
    free(path);
}

void act_shot(struct debugger *debugger, struct words *words, struct reply *reply)
{
    char *path = take_destination(debugger, words);
    if (!path)
        return;
    reply_say(reply, "Saved the picture in %s.", path);
    if (!debugger->options.rehearsal)
        debugger->options.shoot(debugger->options.shoot_context, debugger, path, reply);
    free(path);
}

static void load(struct debugger *debugger, const char *level, const char *replay,
                 struct reply *reply)
{
    struct problems problems = {0};
    struct loaded_run run;
    if (loaded_run_open(&run, level, replay, debugger->options.script, &problems)) {
        debugger_adopt(debugger, run);
        reply_say(reply, "Loaded %s; inputs: %zu.", run.level_path,
                  timeline_inputs(run.timeline).count);
        json_t *warnings = json_array();
        for (size_t i = 0; i < problems.kept; i++) {
            json_array_append_new(warnings, json_string(problems.messages[i]));
            reply_say(reply, "  %s", problems.messages[i]);
        }
        reply_set(reply, "warnings", warnings);
    } else {
        reply_fail(reply, "%s", problems_first(&problems));
    }
    problems_clear(&problems);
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
