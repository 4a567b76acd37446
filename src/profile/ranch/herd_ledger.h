/* Every animal and egg that one copy of the game has had in a visit to the home ranch. Nothing
 * dies there, so one that leaves the field has only been rewound away, and the ledger keeps it. */
#ifndef WEASELS_PROFILE_RANCH_HERD_LEDGER_H
#define WEASELS_PROFILE_RANCH_HERD_LEDGER_H

#include "profile/ranch/herd_list.h"

/* Start it zeroed. The lists have the same members in the same order, but those born since the
 * last save are only in `latest`. */
struct herd_ledger {
    struct herd_list latest;   /* as each last was in this copy's field */
    struct herd_list at_save;  /* `latest`, at the last save */
    struct herd_list as_saved; /* as each then went into the file */
    size_t absent;             /* how many are not in the field now */
};

void herd_ledger_free(struct herd_ledger *ledger);

/* Enters what has happened in the field, which now holds `herd`. */
void herd_ledger_note(struct herd_ledger *ledger, const struct herd_list *herd);

/* What the file should hold, given what it does: the ledger's members in their order, and then
 * those that only other copies have had. */
struct herd_list herd_ledger_merge(const struct herd_ledger *ledger, const struct herd_list *file);

/* The file now holds that merged list. */
void herd_ledger_settle(struct herd_ledger *ledger, const struct herd_list *merged);

#endif
