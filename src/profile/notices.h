/* What has gone wrong, in words for the player, until it has been shown. */
#ifndef WEASELS_PROFILE_NOTICES_H
#define WEASELS_PROFILE_NOTICES_H

#include "base/text.h"

/* Start it zeroed. */
struct notices {
    char text[1024];    /* a line for each; empty if there is none */
    uint64_t last_hash; /* so that a lasting fault is told once */
    bool save_failed;   /* at any time; this outlasts the notice */
};

PRINTF_LIKE(2) void notices_add(struct notices *notices, const char *format, ...);

/* They have been seen. */
void notices_dismiss(struct notices *notices);

/* The next one is told even if it was the last one too. */
void notices_allow_repeat(struct notices *notices);

/* These two give errno's reason. A save has a NULL path if there is no home. */
void notices_add_unsaved(struct notices *notices, const char *path);
void notices_add_unreadable(struct notices *notices, const char *path);

void notices_add_too_new(struct notices *notices, const char *path);

/* `moved_to` is NULL if the file could not be set aside. */
void notices_add_damaged(struct notices *notices, const char *moved_to, const char *problem);

#endif
