#include "ui/ranch/needs.h"

#include "base/table.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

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

int32_t needs_next_fruit(const struct field *field, enum fruit_kind kind)
{
    int32_t soonest = INT32_MAX;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_TREE && field->objects[i].tree.kind == kind)
            soonest = min32(soonest, field->objects[i].tree.ripe_in);
    return soonest;
}

int32_t needs_next_hatching(const struct field *field)
{
    int32_t soonest = INT32_MAX;
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (object_kind(&field->objects[i]) == KIND_EGG && object_is_about(&field->objects[i]))
            soonest = min32(soonest, egg_tics_left(field, &field->objects[i]));
    return soonest;
}

static bool tell_own_hindrance(struct short_text *words, const struct field *field,
                               const struct triceratops *animal, const char *name)
{
    enum fruit_kind food = triceratops_food(field, animal);
    int32_t wanted = triceratops_lunches_wanted(field, animal);
    if (animal->condition.youth > 0)
        text_append(words->text, sizeof words->text, "%s is too young for %s", name,
                    time_of_tics(animal->condition.youth).text);
    else if (wanted > 0)
        text_append(words->text, sizeof words->text, "%s needs %d more %s", name, wanted,
                    wanted == 1 ? fruit_names[food] : fruit_plural(food));
    else if (triceratops_is_sad(field, animal))
        text_append(words->text, sizeof words->text, "%s is sad, and needs petting", name);
    return words->text[0];
}

static bool is_cut_off(const struct field *field, const struct triceratops *animal,
                       const struct triceratops *mate)
{
    return triceratops_reachability(field, animal, actor_at(&mate->actor), MEETING_REACH) !=
           WITHIN_REACH;
}

struct short_text needs_hindrance(const struct field *field, const struct triceratops *animal,
                                  const char *self)
{
    const struct triceratops *mate = field_animal(field, animal->betrothed);
    struct short_text words = {""};
    if (!mate || triceratops_state(animal) == TRICERATOPS_RUNNING ||
        tell_own_hindrance(&words, field, animal, self) ||
        tell_own_hindrance(&words, field, mate, animal_name(field, mate)))
        return words;
    if (field->home && paddock_free_nests(field) == 0)
        text_append(words.text, sizeof words.text, "no nest is free");
    else if (is_cut_off(field, animal, mate) && is_cut_off(field, mate, animal))
        text_append(words.text, sizeof words.text, "they are %s apart",
                    field->home ? "fenced" : "kept");
    return words;
}
