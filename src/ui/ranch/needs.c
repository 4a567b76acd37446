#include "ui/ranch/needs.h"

#include "base/table.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "worlds/field/ranch/triceratops.h"

TABLE_BEGIN(fruit_plurals);
static const char *const fruit_plurals[] = {
    [ROW(FRUIT_APPLE)] = "apples", [ROW(FRUIT_BERRY)] = "berries", [ROW(FRUIT_PLUM)] = "plums",
    [ROW(FRUIT_PEAR)] = "pears",   [ROW(FRUIT_MELON)] = "melons",
};
TABLE_END(fruit_plurals, FRUIT_KIND_COUNT);

const char *fruit_plural(enum fruit_kind fruit)
{
    return fruit_plurals[fruit];
}

void needs_paint_lunches(struct strip *strip, const struct field *field,
                         const struct triceratops *triceratops)
{
    int32_t eaten = min32(triceratops->condition.lunches, field->tuning.lunches);
    strip_text(strip, eaten == field->tuning.lunches ? PEN_GOOD : PEN_STRONG, "%d/%d ", eaten,
               field->tuning.lunches);
}

/* NULL where what it wants says more. */
TABLE_BEGIN(doings);
static const char *const doings[] = {
    [ROW(TRICERATOPS_ROAMING)] = NULL,
    [ROW(TRICERATOPS_EATING)] = "munching",
    [ROW(TRICERATOPS_SPITTING)] = "spitting it out",
    [ROW(TRICERATOPS_COURTING)] = "courting",
    [ROW(TRICERATOPS_RUNNING)] = "in love",
    [ROW(TRICERATOPS_FLEEING)] = "frightened",
    [ROW(TRICERATOPS_CARRIED)] = NULL,
    [ROW(TRICERATOPS_DYING)] = "dying",
    [ROW(TRICERATOPS_ACTING)] = NULL,
    [ROW(TRICERATOPS_STABLED)] = "in the stable",
};
TABLE_END(doings, TRICERATOPS_STATE_COUNT);

void needs_paint_wish(struct strip *strip, const struct field *field,
                      const struct triceratops *triceratops)
{
    const char *doing = doings[triceratops_state(triceratops)];
    if (doing) {
        strip_text(strip, PEN_COOL, "%s", doing);
        return;
    }
    const char *food = fruit_plural(animal_variant(field, triceratops)->fruit);
    switch (triceratops_feeling(field, triceratops)) {
    case FEELING_PETTED:
        strip_text(strip, PEN_GOOD, "delighted");
        break;
    case FEELING_STARVING:
        strip_text(strip, PEN_BAD, "starving for %s", food);
        break;
    case FEELING_SAD:
        strip_text(strip, PEN_BAD, "sad, wants petting");
        break;
    case FEELING_FULL:
        strip_text(strip, PEN_GOOD, "wants a mate");
        break;
    case FEELING_HUNGRY:
        strip_text(strip, PEN_TEXT, "wants %s", food);
        break;
    }
}
