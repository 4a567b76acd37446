/* A level that is not text on disk, a .c2m, is edited through its text form. */
#ifndef WEASELS_EDIT_DRAFT_OWN_FORM_H
#define WEASELS_EDIT_DRAFT_OWN_FORM_H

#include "edit/draft/draft.h"

/* A level and its replay as text, both to be freed. The replay is empty if it has none. */
struct level_texts {
    char *level, *replay;
};

/* For a level whose world has a writer. False, and a problem, if its replay cannot be read. */
bool level_texts_of(const struct level *level, const char *path, struct level_texts *texts,
                    struct problems *problems);

/* Writes the draft's level and replay as one file. On false there is a problem. */
bool own_form_save(const struct draft *draft, const char *path, struct problems *problems);

#endif
