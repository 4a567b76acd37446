#include "profile/ranch/herd_ledger.h"

void herd_ledger_free(struct herd_ledger *ledger)
{
    herd_list_free(&ledger->latest);
    herd_list_free(&ledger->at_save);
    herd_list_free(&ledger->as_saved);
}

static void add_unpaired(struct herd_list *to, const struct herd_list *from, struct pairing pairing)
{
    for (size_t i = 0; i < from->count; i++)
        if (!pairing.taken[i])
            herd_list_add(to, &from->members[i]);
}

void herd_ledger_note(struct herd_ledger *ledger, const struct herd_list *herd)
{
    struct pairing pairing = herd_list_pair(&ledger->latest, herd);
    ledger->absent = 0;
    for (size_t i = 0; i < ledger->latest.count; i++) {
        if (pairing.heirs[i])
            ledger->latest.members[i] = *pairing.heirs[i];
        else
            ledger->absent++;
    }
    add_unpaired(&ledger->latest, herd, pairing);
    pairing_free(pairing);
}

/* What has hatched stays hatched, and keeps the name under which it was first saved. */
static struct placement reconcile(const struct placement *before, const struct placement *mine,
                                  const struct placement *filed)
{
    bool has_hatched = filed->kind != KIND_EGG;
    if (herd_member_is_unchanged(before, mine) || (has_hatched && mine->kind == KIND_EGG))
        return *filed;
    struct placement member = *mine;
    if (has_hatched && filed->lineage.kin[KIN_SELF].name != NO_PET_NAME)
        member.lineage = filed->lineage;
    return member;
}

struct herd_list herd_ledger_merge(const struct herd_ledger *ledger, const struct herd_list *file)
{
    struct herd_list merged = {0};
    struct pairing pairing = herd_list_pair(&ledger->as_saved, file);
    for (size_t i = 0; i < ledger->latest.count; i++) {
        struct placement member = ledger->latest.members[i];
        if (i < ledger->as_saved.count)
            member = reconcile(&ledger->at_save.members[i], &member,
                               pairing.heirs[i] ? pairing.heirs[i] : &ledger->as_saved.members[i]);
        herd_list_add(&merged, &member);
    }
    add_unpaired(&merged, file, pairing);
    pairing_free(pairing);
    return merged;
}

void herd_ledger_settle(struct herd_ledger *ledger, const struct herd_list *merged)
{
    ledger->at_save.count = ledger->as_saved.count = 0;
    for (size_t i = 0; i < ledger->latest.count; i++) {
        herd_list_add(&ledger->at_save, &ledger->latest.members[i]);
        herd_list_add(&ledger->as_saved, &merged->members[i]);
    }
}
