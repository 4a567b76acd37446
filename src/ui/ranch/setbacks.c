#include "ui/ranch/setbacks.h"

#include "base/table.h"
#include "ui/play/run/banner.h"
#include "view/ranch/animals.h"
#include "worlds/field/foresight.h"

void setbacks_watch_eggs(struct egg_watch *watch, struct play *play)
{
    const struct field *field = field_of(play_sim(play));
    if (field->level->goal.kind != GOAL_BREED)
        return;
    struct egg_watch now = {0};
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG)
            now.eggs++;
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (animal_in_slot(field, i))
            now.animals++;
    if (watch->eggs - now.eggs > max32(0, now.animals - watch->animals))
        play_say(play, TONE_BAD, "An egg is lost.%s",
                 breeding_prospect(field) == PROSPECT_OPEN ? " Feed its parents again for another."
                                                           : "");
    *watch = now;
}

TABLE_BEGIN(reasons);
static const char *const reasons[] = {
    [ROW(PROSPECT_OPEN)] = NULL,
    [ROW(PROSPECT_NO_PARENTS)] = "no pair left that can breed one",
    [ROW(PROSPECT_NO_FRUIT)] = "too little fruit left to breed one",
    [ROW(PROSPECT_NO_TIME)] = "too little time left to hatch one",
    [ROW(PROSPECT_NO_PAIRS)] = "too few pairings left to breed one",
    [ROW(PROSPECT_STRANDED)] = "no two left that can both eat and meet",
    [ROW(PROSPECT_NO_MOVES)] = "nothing left in your hands that could bring one",
};
TABLE_END(reasons, PROSPECT_COUNT);

/* Counting is done for every picture, and looking ahead once a second. */
static enum prospect prospect_now(struct foreseen *foreseen, const struct field *field)
{
    enum prospect counted = breeding_prospect(field);
    if (counted != PROSPECT_OPEN || sim_has_ended(&field->sim))
        return counted;
    if (field_tic(field) >= foreseen->stale_at)
        *foreseen =
            (struct foreseen){breeding_foresight(field), field_tic(field) + FIELD_TICS_PER_SECOND};
    return foreseen->prospect;
}

bool setbacks_paint(struct foreseen *foreseen, const struct play *play, struct cells *cells)
{
    const struct field *field = field_of(play_sim(play));
    enum prospect prospect = prospect_now(foreseen, field);
    if (prospect == PROSPECT_OPEN || !play->introduced)
        return false;
    char text[BANNER_SIZE];
    snprintf(text, sizeof text,
             "No %s yet, and %s.\nPress {back-second} to rewind, or {restart} to start again.",
             field->level->variants.items[field->level->goal.variant].name, reasons[prospect]);
    banner_paint(play, cells, "Out of reach", PEN_BAD, text);
    return true;
}
