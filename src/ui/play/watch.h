/* Reloads the level when its file, or an image or scene beside it, is saved. */
#ifndef WEASELS_UI_PLAY_WATCH_H
#define WEASELS_UI_PLAY_WATCH_H

#include "text/problems.h"

struct play;

/* A zeroed one watches nothing. */
struct watch {
    char *path;
    uint64_t stamp; /* of the files' sizes and times */
    int64_t next_look;
    struct problems problems; /* of the last save, if that could not be loaded */
};

void watch_open(struct watch *watch, const char *level_name);
void watch_close(struct watch *watch);

/* Gives when to look again, or CLIENT_NEVER. */
int64_t watch_tend(struct play *play);

#endif
