/* The difference between two editions of a text. */
#ifndef WEASELS_EDIT_TEXT_CHANGE_H
#define WEASELS_EDIT_TEXT_CHANGE_H

#include <stddef.h>

/* The one stretch of bytes in which they differ. */
struct text_change {
    size_t at;
    char *before, *after;
};

struct text_change text_change_between(const char *before, const char *after);
void text_change_free(struct text_change *change);

/* `*text` is the one that the change was made from, or the one that it led to. */
void text_change_apply(const struct text_change *change, char **text);
void text_change_revert(const struct text_change *change, char **text);

/* A text with the changes of both, to be freed. NULL unless it is plain where they go: all the
 * changes of one must lie together, in lines that the other has left alone. */
char *text_merge(const char *base, const char *mine, const char *theirs);

#endif
