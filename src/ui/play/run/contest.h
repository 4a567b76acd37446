/* A run's part in an arcade's scoreboards. Outside an arcade, none of this does anything. */
#ifndef WEASELS_UI_PLAY_RUN_CONTEST_H
#define WEASELS_UI_PLAY_RUN_CONTEST_H

#include <stdbool.h>

struct play;

struct contest {
    bool is_helped;     /* by the solution, an entry or the solver, since the run began */
    char *pending_path; /* of a win that the database has yet to take; or NULL */
    bool is_refused;
};

/* Whether the level has a board. */
bool contest_is_held(const struct play *play);

/* Whether a win would go on it, as things stand. */
bool contest_would_rank(const struct play *play);

void contest_note_help(struct play *play);

/* The run starts afresh, and so with no help. */
void contest_restart(struct play *play);

/* Enters a win that counts, or keeps one from the editor for publishing. On false it could not be
 * written, and the player has been told. */
bool contest_note_win(struct play *play);

/* Why the win that is on screen is not on the board, or NULL. */
const char *contest_excuse(const struct play *play);

#endif
