/* What a draft says: its level, its solution, and what is wrong with them. */
#ifndef WEASELS_EDIT_LIVE_READING_H
#define WEASELS_EDIT_LIVE_READING_H

#include "edit/draft/draft.h"
#include "formats/replay_file.h"
#include "text/file_scope.h"

/* A mistake or a warning, as `check` gives it. */
struct remark {
    const char *path; /* of the level, its replay or a file that it names; NULL for any other */
    int32_t line;     /* or 0 */
    bool is_warning;
    char *text;
};

/* Start it zeroed. */
struct reading {
    /* If it has mistakes, this is what is left without those lines; NULL if nothing is. */
    struct level *level;
    bool is_whole;
    struct replay *solution; /* or NULL */
    struct remark *remarks;  /* the mistakes first */
    size_t remark_count, mistake_count;
    struct path_list named; /* the files that the level names */
};

/* Makes text that has mistakes fit to be shown, where dropping their lines would not. */
typedef void text_patcher(char **text);

/* Reads the texts as they stand, settled or not. `patch` may be NULL. */
struct reading reading_of(const struct draft *draft, text_patcher *patch);
void reading_free(struct reading *reading);

/* A level of the caller's own, or NULL if it has mistakes. */
struct level *reading_new_level(const struct draft *draft);

/* The first on that line of that file, or NULL. */
const struct remark *reading_remark_at(const struct reading *reading, const char *path,
                                       int32_t line);

/* How many mistakes are names of files outside the draft's fence. */
size_t reading_count_trespasses(const struct reading *reading);

/* It changes when a file that the level names does, or when one appears beside it. */
uint64_t reading_stamp(const struct reading *reading, const struct draft *draft);

#endif
