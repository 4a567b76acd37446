#include "ui/ranch/pages/wants.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/ranch/needs.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

bool want_is_served(const struct field *field, const struct triceratops *animal)
{
    return triceratops_lunches_given(field, animal) > animal->condition.lunches;
}

static enum want want_of_content_one(const struct field *field, const struct triceratops *animal)
{
    const struct condition *condition = &animal->condition;
    bool is_paired = animal->betrothed != NOBODY;
    if (is_paired && triceratops_lunches_wanted(field, animal) > 0)
        return WANT_FILLING;
    if (field->home && condition->heart_in == 0 && condition->hearts < MOST_HEARTS)
        return WANT_HEART;
    if (!is_paired)
        return WANT_NOTHING;
    bool waits = field->home && triceratops_state(animal) != TRICERATOPS_RUNNING &&
                 paddock_free_nests(field) == 0;
    return waits ? WANT_NEST : WANT_ONLY_ITS_MATE;
}

enum want want_of(const struct field *field, const struct triceratops *animal)
{
    if (triceratops_is_stabled(animal))
        return WANT_STABLED;
    bool is_hungry = triceratops_is_hungry(field, animal) && !want_is_served(field, animal);
    if (is_hungry && triceratops_is_starving(field, animal))
        return WANT_RESCUE;
    if (triceratops_is_sad(field, animal))
        return is_hungry ? WANT_FOOD_AND_PETTING : WANT_PETTING;
    return is_hungry ? WANT_FOOD : want_of_content_one(field, animal);
}

PRINTF_LIKE(2) static struct herd_remark remark(struct pen pen, const char *format, ...)
{
    struct herd_remark made = {.pen = pen};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.words.text, sizeof made.words.text, format, arguments);
    va_end(arguments);
    return made;
}

struct herd_remark want_remark(const struct field *field, const struct triceratops *animal)
{
    const char *food = fruit_plural(triceratops_food(field, animal));
    const struct triceratops *mate = field_animal(field, animal->betrothed);
    switch (want_of(field, animal)) {
    case WANT_RESCUE:
        return remark(PEN_BAD, "starving");
    case WANT_FOOD_AND_PETTING:
        return remark(PEN_BAD, "hungry and sad");
    case WANT_FOOD:
        return remark(field->home ? PEN_BAD : PEN_TEXT, "wants %s", food);
    case WANT_PETTING:
        return remark(PEN_BAD, "sad");
    case WANT_FILLING:
        return remark(PEN_KEY, "more %s", food);
    case WANT_HEART:
        return remark(PEN_TEXT, "a heart to win");
    case WANT_NEST:
        return remark(PEN_KEY, "awaits a nest");
    case WANT_ONLY_ITS_MATE:
        return remark(PEN_COOL, "with %s", mate ? animal_name(field, mate) : "its mate");
    case WANT_STABLED:
        return remark(PEN_QUIET, "in the stable");
    case WANT_NOTHING:
        break;
    }
    return remark(PEN_GOOD, "content");
}

struct herd_remark pair_remark(const struct field *field, uint32_t known, int32_t one,
                               int32_t other)
{
    const struct variants *variants = &field->level->variants;
    int32_t young = variants_recipe(variants, one, other);
    if (young == NO_VARIANT && one == other)
        young = one;
    if (young != NO_VARIANT && (young == one || known >> young & 1))
        return remark(PEN_COOL, "gives %s", variants->items[young].name);
    if (!field->home)
        return remark(PEN_QUIET, "not in the book");
    if (!pair_was_tried(field->home, one, other))
        return remark(PEN_GOOD, "never tried");
    return young == NO_VARIANT ? remark(PEN_QUIET, "tried, nothing new")
                               : remark(PEN_KEY, "gives a new one");
}
