#include "profile/ranch/migration.h"

#include <string.h>

#include "base/must.h"
#include "worlds/field/ranch/paddock.h"

enum { FORMER_HATCH_TIME = 250 };

static uint32_t variants_in(const struct lineage *lineage, enum kin_place first)
{
    uint32_t set = 0;
    for (enum kin_place place = first; place < LINEAGE_SIZE; place++)
        if (lineage->kin[place].variant != NO_VARIANT)
            set |= UINT32_C(1) << lineage->kin[place].variant;
    return set;
}

static struct placement *find_stabled(const struct keepsake *herd, int32_t variant)
{
    for (size_t i = 0; i < herd->count; i++)
        if (herd->things[i].stabled && herd->things[i].lineage.kin[KIN_SELF].variant == variant)
            return &herd->things[i];
    return NULL;
}

/* One of each variant comes first, the latest of them before the rest. */
static void choose_for_show(struct keepsake *herd, int32_t capacity)
{
    for (size_t i = 0; i < herd->count; i++)
        herd->things[i].stabled = herd->things[i].kind == KIND_TRICERATOPS;
    for (bool found = true; found && capacity > 0;) {
        found = false;
        for (int32_t variant = MOST_VARIANTS; variant-- > 0 && capacity > 0;) {
            struct placement *animal = find_stabled(herd, variant);
            if (!animal)
                continue;
            animal->stabled = false;
            found = true;
            capacity--;
        }
    }
}

static void spread_out(struct keepsake *herd, const struct field *fresh)
{
    enum { EGG_GAP = 17 };
    struct box floor = paddock_floor(fresh);
    int32_t gap = floor.width / paddock_plot(fresh)->capacity;
    int32_t animals = 0;
    int32_t eggs = 0;
    for (size_t i = 0; i < herd->count; i++) {
        struct placement *thing = &herd->things[i];
        if (thing->kind == KIND_EGG) {
            thing->at = (struct point){floor.left + EGG_GAP * eggs++ % floor.width, floor.top};
            thing->age =
                max32(0, fresh->tuning.hatch_time - max32(0, FORMER_HATCH_TIME - thing->age));
        } else if (!thing->stabled) {
            thing->at = (struct point){floor.left + gap / 2 + gap * animals++, floor.top};
        }
    }
}

/* That ranch had a tree of every kind. */
static void add_trees(struct keepsake *keepsake, const struct home_plan *plan)
{
    for (int32_t kind = 0; kind < min32(FRUIT_KIND_COUNT, plan->tree_spot_count); kind++) {
        struct placement tree = {KIND_TREE,
                                 {plan->tree_spots[kind], plan->corner.y},
                                 RIGHT,
                                 .fruit = (enum fruit_kind)kind};
        must_succeed(keepsake_add(keepsake, &tree));
    }
}

void migrate_herd(struct keepsake *keepsake, const struct field *fresh, uint32_t known)
{
    keepsake->homestead = *fresh->home;
    keepsake->random = fresh->state->random;
    keepsake->found = fresh->state->hatched | known;
    memcpy(keepsake->stock, fresh->state->stock, sizeof keepsake->stock);
    for (size_t i = 0; i < keepsake->count; i++) {
        const struct placement *thing = &keepsake->things[i];
        keepsake->found |=
            variants_in(&thing->lineage, thing->kind == KIND_EGG ? KIN_PARENT_1 : KIN_SELF);
    }
    choose_for_show(keepsake, paddock_plot(fresh)->capacity);
    spread_out(keepsake, fresh);
    add_trees(keepsake, &fresh->level->home);
}
