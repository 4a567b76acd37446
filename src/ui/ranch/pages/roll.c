#include "ui/ranch/pages/roll.h"

#include <stdlib.h>
#include <strings.h>

#include "base/must.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "view/ranch/animals.h"
#include "worlds/field/ranch/care.h"

struct roll roll_make(const struct field *field, enum roll_column column)
{
    struct roll roll = {must_allocate((size_t)field->room[FAMILY_ACTOR] + 1, sizeof *roll.ids),
                        .column = column};
    roll_update(&roll, field);
    roll_sort(&roll, field);
    return roll;
}

void roll_free(struct roll *roll)
{
    free(roll->ids);
}

void roll_update(struct roll *roll, const struct field *field)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < roll->count; i++)
        if (field_animal(field, roll->ids[i]))
            roll->ids[kept++] = roll->ids[i];
    roll->count = kept;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && roll_find(roll, animal->actor.entity.id) < 0)
            roll->ids[roll->count++] = animal->actor.entity.id;
    }
}

struct sort_key {
    int32_t number;
    struct short_text text;
    int32_t id;
};

static struct sort_key key_of(const struct field *field, const struct triceratops *animal,
                              enum roll_column column)
{
    struct sort_key key = {.id = animal->actor.entity.id};
    const char *text = "";
    switch (column) {
    case ROLL_NAME:
        text = animal_name(field, animal);
        break;
    case ROLL_VARIANT:
        text = animal_variant(field, animal)->name;
        break;
    case ROLL_TRAITS:
        key.text = wording_unusual_traits(field, animal->lineage.kin[KIN_SELF]);
        key.number = key.text.text[0] == '\0';
        break;
    case ROLL_BREEDING:
        key.number = animal->condition.youth > 0 ? field->tuning.lunches + animal->condition.youth
                                                 : triceratops_lunches_wanted(field, animal);
        break;
    case ROLL_HEARTS:
        key.number = -animal->condition.hearts;
        break;
    case ROLL_NEEDS:
        key.number = (int32_t)want_of(field, animal);
        break;
    case ROLL_COLUMN_COUNT:
        break;
    }
    text_append(key.text.text, sizeof key.text.text, "%s", text);
    return key;
}

static int compare_keys(const void *one, const void *other)
{
    const struct sort_key *a = one;
    const struct sort_key *b = other;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    int order = strcasecmp(a->text.text, b->text.text);
    return order != 0 ? order : a->id - b->id;
}

void roll_sort(struct roll *roll, const struct field *field)
{
    struct sort_key *keys = must_allocate((size_t)roll->count + 1, sizeof *keys);
    for (int32_t i = 0; i < roll->count; i++)
        keys[i] = key_of(field, field_animal(field, roll->ids[i]), roll->column);
    qsort(keys, (size_t)roll->count, sizeof *keys, compare_keys);
    for (int32_t i = 0; i < roll->count; i++)
        roll->ids[i] = keys[roll->is_reversed ? roll->count - 1 - i : i].id;
    free(keys);
}

int32_t roll_find(const struct roll *roll, int32_t id)
{
    for (int32_t i = 0; i < roll->count; i++)
        if (roll->ids[i] == id)
            return i;
    return -1;
}
