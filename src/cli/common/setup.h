/* Opens the level and the replay that a subcommand names. */
#ifndef WEASELS_CLI_COMMON_SETUP_H
#define WEASELS_CLI_COMMON_SETUP_H

#include "cli/common/options.h"
#include "formats/replay_file.h"

/* A level and, if one was named, its replay. */
struct setup {
    char *path; /* as catalogue_find gives it, or the earlier edition that the replay is of */
    struct level *level;
    struct replay *replay;
};

/* Prints any problems, and the replay's warnings up to frame `last`. Close it either way. */
bool setup_open(struct setup *setup, const char *level, const char *replay, frame_count last);

/* Likewise, with the level's solution as the replay if it has one. */
bool setup_open_with_solution(struct setup *setup, const char *level);

/* The first argument's level, with what --replay or --solution names. */
bool setup_open_as_told(struct setup *setup, const struct options *options, frame_count last);

void setup_close(struct setup *setup);

/* A new simulation with the replay's inputs. */
struct sim *setup_start(const struct setup *setup);

#endif
