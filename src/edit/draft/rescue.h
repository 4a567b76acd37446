/* Unsaved work, kept in the player's drafts/ against a hangup, a kill or a crash. Beside each
 * text goes the one that it was made from, so that a later change on disk can still be merged. */
#ifndef WEASELS_EDIT_DRAFT_RESCUE_H
#define WEASELS_EDIT_DRAFT_RESCUE_H

#include "edit/draft/draft.h"
#include "profile/runs.h"

/* If unsaved work on this level was left, and no other editor holds it, that becomes an edit of
 * the draft, and it gives true. The slot starts zeroed. */
bool rescue_open(struct run_slot *slot, struct store *store, struct draft *draft);

/* Keeps what is unsaved, or clears the slot if nothing is. The player is told of a failure. */
void rescue_keep(struct run_slot *slot, struct store *store, struct draft *draft);

/* Whether unsaved work on that level is waiting. */
bool rescue_is_waiting(const struct store *store, const char *level_path);

#endif
