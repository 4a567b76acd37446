#include "ui/ranch/pages/wants.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/ranch/needs.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "view/ranch/body_language.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

bool want_is_served(const struct field *field, const struct triceratops *animal)
{
    return triceratops_lunches_given(field, animal) > animal->condition.lunches;
}

int32_t want_youth_left(const struct field *field, const struct triceratops *animal)
{
    int64_t served = triceratops_lunches_given(field, animal) - animal->condition.lunches;
    int64_t growth = field->home ? served * GROWTH_A_LUNCH * FIELD_TICS_PER_SECOND : 0;
    return growth < animal->condition.youth ? animal->condition.youth - (int32_t)growth : 0;
}

static enum want want_of_content_one(const struct field *field, const struct triceratops *animal)
{
    bool is_paired = animal->betrothed != NOBODY;
    if (is_paired && triceratops_lunches_wanted(field, animal) > 0)
        return WANT_FILLING;
    if (field->home && triceratops_has_heart_to_win(field, animal))
        return WANT_HEART;
    if (field->home && want_youth_left(field, animal) > 0)
        return WANT_REARING;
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

struct herd_remark herd_remark(struct pen pen, const char *format, ...)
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
        return herd_remark(PEN_BAD, "starving");
    case WANT_FOOD_AND_PETTING:
        return herd_remark(PEN_BAD, "hungry and sad");
    case WANT_FOOD:
        return herd_remark(field->home ? PEN_BAD : PEN_TEXT, "wants %s", food);
    case WANT_PETTING:
        return herd_remark(PEN_BAD, "sad");
    case WANT_FILLING:
        return herd_remark(PEN_KEY, "more %s", food);
    case WANT_HEART:
        return herd_remark(PEN_TEXT, "a heart to win");
    case WANT_REARING:
        return herd_remark(PEN_COOL, "grows %s a lunch", time_of_seconds(GROWTH_A_LUNCH).text);
    case WANT_NEST:
        return herd_remark(PEN_KEY, "awaits a nest");
    case WANT_ONLY_ITS_MATE:
        return herd_remark(PEN_COOL, "with %s", mate ? animal_name(field, mate) : "its mate");
    case WANT_STABLED:
        return herd_remark(PEN_QUIET, "in the stable");
    case WANT_NOTHING:
        break;
    }
    return herd_remark(PEN_GOOD, "content");
}

const struct object *pair_find_egg(const struct field *field, int32_t variant)
{
    const struct object *first = NULL;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *egg = &field->objects[i];
        if (object_kind(egg) == KIND_EGG && egg->egg.kin[KIN_SELF].variant == variant &&
            (!first || egg->age > first->age))
            first = egg;
    }
    return first;
}

struct herd_remark pair_remark(const struct field *field, uint32_t known, int32_t one,
                               int32_t other)
{
    const struct variants *variants = &field->level->variants;
    int32_t young = variants_recipe(variants, one, other);
    if (young == NO_VARIANT && one == other)
        young = one;
    if (young != NO_VARIANT && (young == one || known >> young & 1))
        return herd_remark(PEN_COOL, "gives %s", variants->items[young].name);
    if (!field->home)
        return herd_remark(PEN_QUIET, "not in the book");
    if (young != NO_VARIANT && pair_find_egg(field, young))
        return herd_remark(PEN_KEY, "egg on its way");
    return pair_was_tried(field->home, one, other) ? herd_remark(PEN_QUIET, "tried, nothing new")
                                                   : herd_remark(PEN_GOOD, "never tried");
}
