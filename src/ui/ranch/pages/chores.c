#include "ui/ranch/pages/chores.h"

#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/triceratops.h"

/* Short enough that two visits a day cost one lunch, which leaves fruit for breeding. */
enum { FORESIGHT = 6 * HOUR };

/* On the fruit, in the order in which they are met. */
enum claim { CLAIM_PAIRED, CLAIM_HUNGRY, CLAIM_SOON_HUNGRY, CLAIM_NONE };

static enum claim claim_of(const struct field *field, const struct triceratops *animal)
{
    if (triceratops_lunches_wanted(field, animal) == 0)
        return CLAIM_NONE;
    if (animal->betrothed != NOBODY)
        return CLAIM_PAIRED;
    if (want_is_served(field, animal) ||
        animal->condition.hunger < (HUNGRY_AFTER - FORESIGHT) * FIELD_TICS_PER_SECOND)
        return CLAIM_NONE;
    return triceratops_is_hungry(field, animal) ? CLAIM_HUNGRY : CLAIM_SOON_HUNGRY;
}

static bool feed(struct desk *desk, int32_t id)
{
    return desk_try(desk, field_command_for(VERB_FEED, id, 0));
}

int32_t chores_fill(struct desk *desk, int32_t id)
{
    int32_t lunches = 0;
    while (feed(desk, id))
        lunches++;
    return lunches;
}

/* The one in that row, or NULL if the round passes it by. */
static const struct triceratops *on_round(const struct desk *desk, int32_t only, int32_t row)
{
    int32_t id = desk->roll.ids[row];
    const struct triceratops *animal = field_animal(desk->field, id);
    return (only == NOBODY ? !triceratops_is_stabled(animal) : id == only) ? animal : NULL;
}

struct tally {
    int32_t petted, hearts, fed;
};

static void pet_all(struct desk *desk, int32_t only, struct tally *tally)
{
    for (int32_t row = 0; row < desk->roll.count; row++) {
        if (!on_round(desk, only, row))
            continue;
        int32_t hearts = on_round(desk, only, row)->condition.hearts;
        if (desk_try(desk, field_command_for(VERB_PET_ANIMAL, desk->roll.ids[row], 0))) {
            tally->petted++;
            tally->hearts += on_round(desk, only, row)->condition.hearts - hearts;
        }
    }
}

/* Of each fruit, enough to fill one for breeding is kept from those that can wait. */
static bool must_wait(const struct field *field, const struct triceratops *animal)
{
    return claim_of(field, animal) == CLAIM_SOON_HUNGRY &&
           home_fruit_ready(field, triceratops_food(field, animal)) <= field->tuning.lunches;
}

static void feed_all(struct desk *desk, int32_t only, struct tally *tally)
{
    for (enum claim claim = 0; claim < CLAIM_NONE; claim++) {
        for (int32_t row = 0; row < desk->roll.count; row++) {
            const struct triceratops *animal = on_round(desk, only, row);
            int32_t id = desk->roll.ids[row];
            if (animal && claim_of(desk->field, animal) == claim &&
                (only != NOBODY || !must_wait(desk->field, animal)))
                tally->fed += claim == CLAIM_PAIRED ? chores_fill(desk, id) > 0 : feed(desk, id);
        }
    }
}

static void tell_who_went_without(struct desk *desk, int32_t only, enum fruit_kind food)
{
    const struct field *field = desk->field;
    const char *names[2] = {"", ""};
    int32_t count = 0;
    for (int32_t row = 0; row < desk->roll.count; row++) {
        const struct triceratops *animal = on_round(desk, only, row);
        if (animal && triceratops_food(field, animal) == food &&
            claim_of(field, animal) != CLAIM_NONE)
            names[min32(count++, 1)] = animal_name(field, animal);
    }
    if (count == 0 || home_fruit_ready(field, food) > 0)
        return;
    struct short_text who = {""};
    text_append(who.text, sizeof who.text, "%s", names[0]);
    if (count > 1)
        text_append(who.text, sizeof who.text, " and %s",
                    count == 2 ? names[1] : amount_format(count - 1, "other").text);
    if (shop_count_trees(field, food) > 0)
        desk_say_more(desk, "Out of %s for %s.", fruit_plural(food), who.text);
    else
        desk_say_more(desk, "No %s tree for %s.", fruit_names[food], who.text);
    desk->message_pen = PEN_KEY;
}

void chores_tend(struct desk *desk, int32_t only)
{
    struct tally tally = {0};
    int32_t news = desk_next_news(desk);
    desk_begin_deed(desk, "the tending");
    desk_say(desk, PEN_QUIET, "They are all in the stable, and need nothing.");
    pet_all(desk, only, &tally);
    if (tally.petted == 0)
        return; /* the message says why */
    feed_all(desk, only, &tally);

    int32_t clues = desk_clues_since(desk, news);
    desk_say(desk, tally.hearts > 0 ? PEN_HEARTS : PEN_TEXT, "Petted %d,", tally.petted);
    if (tally.fed > 0)
        desk_say_more(desk, "fed %d.", tally.fed);
    else
        desk_say_more(desk, "fed none.");
    if (tally.hearts > 0 && clues > 0)
        desk_say_more(desk, "Won %s and %s.", amount_format(tally.hearts, "heart").text,
                      amount_format(clues, "clue").text);
    else if (tally.hearts + clues > 0)
        desk_say_more(desk, "Won %s.",
                      amount_format(tally.hearts + clues, clues > 0 ? "clue" : "heart").text);
    for (enum fruit_kind food = 0; food < FRUIT_KIND_COUNT; food++)
        tell_who_went_without(desk, only, food);
}
