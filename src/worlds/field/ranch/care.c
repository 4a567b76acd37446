#include "worlds/field/ranch/care.h"

#include <inttypes.h>

#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/triceratops.h"

enum {
    TICS_AN_HOUR = HOUR * FIELD_TICS_PER_SECOND,
    HEART_GAP = 3 * TICS_AN_HOUR,
    HEART_LOST_AFTER = 72 * TICS_AN_HOUR,
};

bool triceratops_is_full(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops->condition.lunches >= field->tuning.lunches;
}

int32_t triceratops_lunches_given(const struct field *field, const struct triceratops *animal)
{
    int32_t lunches = animal->condition.lunches;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *fruit = &field->objects[i];
        if (object_kind(fruit) == KIND_FRUIT && object_is_about(fruit) &&
            fruit->fruit.owner == animal->actor.entity.id &&
            fruit->fruit.kind == triceratops_food(field, animal))
            lunches++;
    }
    return lunches;
}

int32_t triceratops_lunches_wanted(const struct field *field, const struct triceratops *animal)
{
    return max32(0, field->tuning.lunches - triceratops_lunches_given(field, animal));
}

bool triceratops_is_hungry(const struct field *field, const struct triceratops *triceratops)
{
    return !triceratops_is_full(field, triceratops) &&
           (!field->home || triceratops->condition.hunger >= HUNGRY_AFTER * FIELD_TICS_PER_SECOND);
}

int32_t triceratops_patience(const struct field *field, const struct triceratops *triceratops)
{
    int32_t usual = field->tuning.sad_time;
    return triceratops_has_temper(field, triceratops, TEMPER_SHY) ? max32(1, usual / 2) : usual;
}

bool triceratops_is_sad(const struct field *field, const struct triceratops *triceratops)
{
    return triceratops->condition.neglect >= triceratops_patience(field, triceratops);
}

bool triceratops_has_heart_to_win(const struct field *field, const struct triceratops *triceratops)
{
    const struct condition *condition = &triceratops->condition;
    return field->level->tended && condition->heart_in == 0 && condition->hearts < MOST_HEARTS;
}

int32_t triceratops_tics_of_content(const struct field *field,
                                    const struct triceratops *triceratops)
{
    const struct condition *condition = &triceratops->condition;
    return max32(0, min32(HUNGRY_AFTER * FIELD_TICS_PER_SECOND - condition->hunger,
                          triceratops_patience(field, triceratops) - condition->neglect));
}

int32_t triceratops_tics_to_starve(const struct field *field, const struct triceratops *triceratops)
{
    int32_t most = field->level->starve * FIELD_TICS_PER_SECOND;
    return most ? max32(0, most - triceratops->condition.hunger) : -1;
}

/* Away from home a full one cannot eat, so it must not starve. */
static void grow_hungry(const struct field *field, struct triceratops *triceratops, int32_t tics)
{
    enum { PERIOD = DIGESTION * FIELD_TICS_PER_SECOND };
    struct condition *condition = &triceratops->condition;
    int32_t before = condition->hunger;
    if (field->home || !triceratops_is_full(field, triceratops))
        condition->hunger = min32(before + tics, LONGEST_NEED);
    if (field->home)
        condition->lunches =
            max32(0, condition->lunches - max32(0, condition->hunger / PERIOD - before / PERIOD));
}

/* However long it is left, it loses only one heart. */
static void grow_lonely(struct field *field, struct triceratops *triceratops, int32_t tics)
{
    struct condition *condition = &triceratops->condition;
    if (condition->hearts > 0 && condition->neglect < HEART_LOST_AFTER &&
        condition->neglect + tics >= HEART_LOST_AFTER) {
        condition->hearts--;
        news_add_about(field, NEWS_HEART_LOST, triceratops->lineage.kin[KIN_SELF], 0);
    }
    condition->neglect = min32(condition->neglect + tics, LONGEST_NEED);
}

static void grow(struct field *field, struct triceratops *triceratops, int32_t tics)
{
    int32_t *youth = &triceratops->condition.youth;
    if (*youth > 0 && *youth <= tics && !triceratops_is_stabled(triceratops))
        news_add_about(field, NEWS_GREW_UP, triceratops->lineage.kin[KIN_SELF], 0);
    *youth = max32(*youth - tics, 0);
}

void triceratops_age(struct field *field, struct triceratops *triceratops, int32_t tics)
{
    struct condition *condition = &triceratops->condition;
    grow(field, triceratops, tics);
    condition->heart_in = max32(condition->heart_in - tics, 0);
    if (triceratops_is_stabled(triceratops))
        return;
    grow_hungry(field, triceratops, tics);
    grow_lonely(field, triceratops, tics);
}

void triceratops_eat(struct field *field, struct triceratops *triceratops, struct object *fruit)
{
    sim_fact_with(&field->sim, &fruit->entity, (struct fact){.other = &triceratops->actor.entity},
                  "triceratops %" PRId32 " ate it", triceratops->actor.entity.id);
    field_remove(field, &fruit->entity);
    if (field->home && triceratops->condition.youth > 0)
        grow(field, triceratops, GROWTH_A_LUNCH * FIELD_TICS_PER_SECOND);
    else
        triceratops->condition.lunches++;
    triceratops->condition.hunger = 0;
    if (!field->level->tended)
        triceratops->condition.neglect = 0;
}

void triceratops_pet(struct field *field, struct triceratops *triceratops, int32_t tic)
{
    struct condition *condition = &triceratops->condition;
    condition->neglect = 0;
    triceratops->petted_at = tic;
    if (triceratops_has_heart_to_win(field, triceratops)) {
        condition->hearts++;
        condition->heart_in = HEART_GAP;
        news_add_about(field, NEWS_HEART, triceratops->lineage.kin[KIN_SELF], condition->hearts);
    }
    if (condition->hearts >= TRUSTING_HEARTS)
        clue_confide(field, triceratops_variant(triceratops));
}
