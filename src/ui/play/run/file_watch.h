/* Reloads the level when its file, or an image, scene or variants file beside it, is saved. */
#ifndef WEASELS_UI_PLAY_RUN_FILE_WATCH_H
#define WEASELS_UI_PLAY_RUN_FILE_WATCH_H

#include "text/problems.h"

struct play;

/* A zeroed one watches nothing. */
struct file_watch {
    char *path;
    uint64_t stamp; /* of the files' sizes and times */
    int64_t next_look;
    struct problems problems; /* of the last save, if that could not be loaded */
};

void file_watch_open(struct file_watch *watch, const char *level_name);
void file_watch_close(struct file_watch *watch);

/* Gives when to look again, or CLIENT_NEVER. */
int64_t file_watch_poll(struct play *play, bool is_debugging);

#endif
