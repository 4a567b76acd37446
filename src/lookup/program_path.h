/* Where the running program's file is. Paths have no links in them, and are to be freed. */
#ifndef WEASELS_PROFILE_PROGRAM_PATH_H
#define WEASELS_PROFILE_PROGRAM_PATH_H

/* NULL if it cannot be told. */
char *program_path(void);

/* The file that a shell would run for a command, given its PATH (which may be NULL); or NULL. */
char *program_path_of(const char *command, const char *search_path);

#endif
