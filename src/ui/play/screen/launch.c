#include "ui/play/screen/launch.h"

#include <string.h>

#include "formats/replay_audit.h"
#include "profile/catalogue.h"

/* Takes the level, the replay and the problems of loading them. */
static struct play *open_loaded(struct app *app, const char *name, struct level *level,
                                struct replay *replay, enum play_start start,
                                struct problems *problems)
{
    struct play *play = NULL;
    if (problems->count == 0) {
        play = play_open(app, &(struct play_request){level, name, replay, .start = start});
        if (replay && replay_level_has_changed(replay, level))
            play_say(play, TONE_BAD, "The level has changed since this run was saved.");
    } else {
        notices_add(&app->notices, "%s", problems_first(problems));
        level_free(level);
    }
    replay_free(replay);
    problems_clear(problems);
    return play;
}

struct play *launch(struct app *app, const char *name, const char *replay_path,
                    enum play_start start)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(name, &problems);
    struct replay *replay =
        level && replay_path ? replay_load(replay_path, level->world, &problems) : NULL;
    catalogue_choose_edition(name, &level, replay);
    return open_loaded(app, name, level, replay, start, &problems);
}

struct play *launch_run(struct app *app, const struct saved_run *run)
{
    struct run_slot slot = {0};
    /* If another copy has just taken it, the run is saved under a new number from here on. */
    run_claim(&slot, run->replay->path);
    struct play *play = launch(app, run->replay->level_name, run->replay->path, START_RESUMED);
    if (play)
        play->saving.slot = slot;
    else
        run_release(&slot);
    return play;
}

struct play *launch_solution(struct app *app, const char *name)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(name, &problems);
    struct replay *solution = level ? catalogue_load_solution(name, level, &problems) : NULL;
    return open_loaded(app, name, level, solution, START_SOLUTION, &problems);
}

struct play *launch_entry(struct app *app, const char *name, const char *replay_text)
{
    struct problems problems = {0};
    struct level *level = catalogue_load(name, &problems);
    struct replay *replay =
        level ? replay_parse(name, replay_text, strlen(replay_text), level->world, &problems)
              : NULL;
    return open_loaded(app, name, level, replay, START_SOLUTION, &problems);
}
