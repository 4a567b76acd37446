#include "ui/play/run/file_watch.h"

#include <dirent.h>
#include <stdlib.h>

#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/debugger/debugger_screen.h"
#include "ui/play/run/play.h"

enum { LOOK_INTERVAL = SECOND / 5 };

/* By a level. */
static bool could_be_named(const char *file)
{
    return text_ends_with(file, ".png") || text_ends_with(file, ".scene") ||
           text_ends_with(file, ".variants") || text_ends_with(file, ".mesh");
}

static uint64_t stamp_files(const char *level_path)
{
    uint64_t stamp = path_stamp(level_path);
    char *folder_path = must(path_beside(level_path, "."));
    DIR *folder = opendir(folder_path);
    free(folder_path);
    if (!folder)
        return stamp;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (could_be_named(entry->d_name)) {
            char *path = must(path_beside(level_path, entry->d_name));
            stamp += path_stamp(path);
            free(path);
        }
    }
    closedir(folder);
    return stamp;
}

void file_watch_open(struct file_watch *watch, const char *level_name)
{
    *watch = (struct file_watch){.path = catalogue_file_of(level_name)};
    watch->stamp = stamp_files(watch->path);
}

void file_watch_close(struct file_watch *watch)
{
    free(watch->path);
    problems_clear(&watch->problems);
}

static void tell_debugger(struct play *play, const char *opening, const char *rest, bool is_bad)
{
    char text[600] = "";
    text_append(text, sizeof text, "%s%s", opening, rest);
    debugger_screen_tell(play->debugger, text, is_bad);
}

/* The author sees the same moment of the same run, in the changed level. */
static void reload(struct play *play, bool is_debugging)
{
    problems_clear(&play->watch.problems);
    play->message.text[0] = '\0';
    play->screen.app->changed = true;
    struct level *level = catalogue_load(play->name, &play->watch.problems);
    if (!level) {
        if (is_debugging)
            tell_debugger(play, "Not reloaded: ", problems_first(&play->watch.problems), true);
        return;
    }
    bool same_world = level->world == play->level->world;
    bool goes_on = same_world && (is_debugging || !sim_has_ended(play_sim(play)));
    play_reload_level(play, level,
                      same_world ? timeline_inputs(play->timeline) : (struct input_span){0},
                      goes_on ? timeline_now(play->timeline) : 0);
    if (is_debugging)
        tell_debugger(play,
                      same_world
                          ? "Reloaded "
                          : "Another kind of level, so the run and the breakpoints are dropped: ",
                      level->title, !same_world);
    else
        play_say(play, TONE_PLAIN, "Reloaded %s.", level->title);
}

int64_t file_watch_poll(struct play *play, bool is_debugging)
{
    struct file_watch *watch = &play->watch;
    int64_t now = play->screen.app->now;
    if (!watch->path)
        return CLIENT_NEVER;
    if (now >= watch->next_look) {
        uint64_t stamp = stamp_files(watch->path);
        if (stamp != watch->stamp)
            reload(play, is_debugging);
        watch->stamp = stamp;
        watch->next_look = now + LOOK_INTERVAL;
    }
    return watch->next_look;
}
