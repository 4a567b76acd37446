/* Many changes to the lines of a text, made in one pass: an edit of a grid may have thousands. */
#ifndef WEASELS_EDIT_GRID_REWRITE_H
#define WEASELS_EDIT_GRID_REWRITE_H

#include "edit/text/source.h"

/* Lines keep the numbers that they had in the text, which must last until the finish. */
struct rewrite;

struct rewrite *rewrite_start(const char *text);

/* The line as a text of its own, for the functions of edit/text to change as line 1. */
char **rewrite_line(struct rewrite *rewrite, int32_t line);
void rewrite_remove(struct rewrite *rewrite, int32_t line);

/* Takes the content over. Calls must go down the text. */
void rewrite_insert(struct rewrite *rewrite, int32_t after, char *content);

/* A pair for the end of a section, as source_add makes it. The section's name must last. */
void rewrite_add(struct rewrite *rewrite, const char *section, const char *key, const char *value);

/* Gives the new text, to be freed, and frees the rewrite. */
char *rewrite_finish(struct rewrite *rewrite);

#endif
