#include "ui/ranch/news/counsel.h"

#include "base/array.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

#define NOTHING_TO_SAY ((struct tidings){0})

typedef bool animal_test(const struct field *field, const struct triceratops *animal);

/* Of those in the paddock. */
struct tally {
    const struct triceratops *first;
    int32_t count;
};

static struct tally tally_of(const struct field *field, animal_test *test)
{
    struct tally tally = {0};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (!animal || !test(field, animal))
            continue;
        if (tally.count++ == 0)
            tally.first = animal;
    }
    return tally;
}

/* "Pickle is", "Pickle and 2 more are" */
static struct short_text who_is(const struct field *field, struct tally tally)
{
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%s", animal_name(field, tally.first));
    if (tally.count > 1)
        text_append(words.text, sizeof words.text, " and %d more", tally.count - 1);
    text_append(words.text, sizeof words.text, tally.count > 1 ? " are" : " is");
    return words;
}

static int32_t fruit_for(const struct field *field, const struct triceratops *animal)
{
    return home_fruit_ready(field, triceratops_food(field, animal));
}

static bool is_paired(const struct field *field, const struct triceratops *animal)
{
    return field_animal(field, animal->betrothed);
}

static bool is_filled(const struct field *field, const struct triceratops *animal)
{
    return animal->condition.youth == 0 && triceratops_lunches_wanted(field, animal) == 0;
}

static bool goes_without(const struct field *field, const struct triceratops *animal)
{
    return triceratops_is_hungry(field, animal) && !want_is_served(field, animal);
}

static bool can_be_relieved(const struct field *field, const struct triceratops *animal)
{
    return goes_without(field, animal) && fruit_for(field, animal) > 0;
}

static bool can_be_filled_for_mate(const struct field *field, const struct triceratops *animal)
{
    return is_paired(field, animal) && animal->condition.youth == 0 &&
           triceratops_state(animal) != TRICERATOPS_RUNNING &&
           triceratops_lunches_wanted(field, animal) > 0 &&
           fruit_for(field, animal) >= triceratops_lunches_wanted(field, animal);
}

static bool could_be_paired(const struct field *field, const struct triceratops *animal)
{
    return !is_paired(field, animal) && animal->condition.youth == 0 &&
           fruit_for(field, animal) >= triceratops_lunches_wanted(field, animal);
}

static bool awaits_nest(const struct field *field, const struct triceratops *animal)
{
    return is_paired(field, animal) && triceratops_state(animal) != TRICERATOPS_RUNNING;
}

static bool is_courting(const struct field *field, const struct triceratops *animal)
{
    return is_paired(field, animal) && !needs_hindrance(field, animal, "it").text[0];
}

static bool lacks_tree(const struct field *field, const struct triceratops *animal)
{
    return shop_count_trees(field, triceratops_food(field, animal)) == 0;
}

static struct tidings urge_care(const struct field *field)
{
    struct tally sad = tally_of(field, triceratops_is_sad);
    if (sad.count > 0)
        return tidings_of(MOOD_NEEDY, "%s lonely: {next} chooses, {pet} pets.",
                          who_is(field, sad).text);
    struct tally hungry = tally_of(field, can_be_relieved);
    if (hungry.count > 0)
        return tidings_of(MOOD_NEEDY, "%s hungry: {next} chooses, {flip} feeds.",
                          who_is(field, hungry).text);
    const struct triceratops *wooer = tally_of(field, can_be_filled_for_mate).first;
    if (wooer)
        return tidings_of(MOOD_NEEDY, "%s will court when full: choose it, and {flip} feeds.",
                          animal_name(field, wooer));
    return NOTHING_TO_SAY;
}

static bool wants_tending(const struct field *field, const struct triceratops *animal)
{
    return triceratops_is_sad(field, animal) || can_be_relieved(field, animal) ||
           triceratops_has_heart_to_win(field, animal);
}

static struct tidings urge_round(const struct field *field)
{
    enum { HERD_FOR_A_LIST = 5 };
    int32_t waiting = tally_of(field, wants_tending).count;
    if (paddock_count(field) < HERD_FOR_A_LIST || waiting < 2)
        return NOTHING_TO_SAY;
    return tidings_of(MOOD_NEEDY,
                      "%d want tending: {look} lists the herd, and there {pause} tends everyone.",
                      waiting);
}

static int32_t lunches_to_rear(const struct triceratops *animal)
{
    return ceiling_div(animal->condition.youth, GROWTH_A_LUNCH * FIELD_TICS_PER_SECOND);
}

/* The book names its variant as a parent of one that is missing, and none of it is grown. */
static bool is_worth_rearing(const struct field *field, const struct triceratops *baby)
{
    int32_t variant = triceratops_variant(baby);
    if (baby->condition.youth == 0 || want_is_served(field, baby) ||
        fruit_for(field, baby) < lunches_to_rear(baby))
        return false;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *other = field_animal_in_slot(field, i);
        if (other && other->condition.youth == 0 && triceratops_variant(other) == variant)
            return false;
    }
    const struct variants *variants = &field->level->variants;
    for (int32_t i = 0; i < variants->count; i++)
        if (!field_has_hatched(field, i) && clue_about(field, i) != CLUE_NONE &&
            variants->items[i].recipes[0].parents[0] == variant)
            return true;
    return false;
}

static struct tidings urge_rearing(const struct field *field)
{
    const struct triceratops *baby = tally_of(field, is_worth_rearing).first;
    if (!baby || paddock_free_nests(field) == 0)
        return NOTHING_TO_SAY;
    return tidings_of(MOOD_PLAIN,
                      "The book has a lead for %s, who is grown after %s: {flip} feeds.",
                      animal_name(field, baby),
                      wording_fruit(lunches_to_rear(baby), triceratops_food(field, baby)).text);
}

static struct tidings urge_petting(const struct field *field)
{
    struct tally fond = tally_of(field, triceratops_has_heart_to_win);
    return fond.count == 0 ? NOTHING_TO_SAY
                           : tidings_of(MOOD_PLAIN, "%s ready to give a heart: {pet} pets.",
                                        who_is(field, fond).text);
}

static struct tidings urge_tree(const struct field *field)
{
    const struct triceratops *animal = tally_of(field, lacks_tree).first;
    if (!animal)
        return NOTHING_TO_SAY;
    enum fruit_kind food = triceratops_food(field, animal);
    if (shop_refusal(field, ware_of_tree(food)))
        return NOTHING_TO_SAY;
    return tidings_of(MOOD_NEEDY, "%s eats %s, and you can afford the tree: {swap} opens the shop.",
                      animal_name(field, animal), fruit_plural(food));
}

static struct tidings urge_pairing(const struct field *field)
{
    bool has_nest = paddock_free_nests(field) > tally_of(field, awaits_nest).count / 2;
    if (!has_nest || tally_of(field, could_be_paired).count < 2)
        return NOTHING_TO_SAY;
    return tidings_of(MOOD_PLAIN,
                      "A nest is free: {pair} on one, then {pair} on another, pairs them.%s",
                      book_is_finished(field) ? "" : " {book} has clues.");
}

/* Nobody is urged to part with the last of a variant. */
static struct tidings urge_delivery(const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        for (size_t place = 0; animal && place < MOST_REQUESTS; place++) {
            const struct request *request = &field->home->requests[place];
            if (!request_suits(field, request, animal) || request_refusal(request, animal))
                continue;
            if (request->borrows)
                return tidings_of(
                    MOOD_GLAD,
                    "A neighbour would pay %d coins just to borrow %s: {cycle} shows who.",
                    request_payment(request, animal), animal_name(field, animal));
            if (herd_count_variant(field, request->variant) > 1)
                return tidings_of(MOOD_GLAD,
                                  "A neighbour would give %d coins for %s: {cycle} shows who.",
                                  request_payment(request, animal), animal_name(field, animal));
        }
    }
    return NOTHING_TO_SAY;
}

static struct tidings urge_land(const struct field *field)
{
    return shop_refusal(field, WARE_LAND)
               ? NOTHING_TO_SAY
               : tidings_of(MOOD_GLAD, "You can afford more land: {swap} opens the shop.");
}

static struct tidings urge_patience(const struct field *field)
{
    const struct triceratops *wooer = tally_of(field, is_courting).first;
    const struct triceratops *hungry = tally_of(field, goes_without).first;
    if (hungry && !wooer && paddock_free_nests(field) == 0)
        return tidings_of(MOOD_PLAIN, "%s must wait for %s. All else is done.",
                          animal_name(field, hungry),
                          fruit_plural(triceratops_food(field, hungry)));
    if (wooer)
        return tidings_of(MOOD_PLAIN, "%s and %s are courting. They need no watching.",
                          animal_name(field, wooer),
                          animal_name(field, field_animal(field, wooer->betrothed)));
    const struct triceratops *waiting = tally_of(field, awaits_nest).first;
    if (waiting && paddock_free_nests(field) > 0)
        return tidings_of(MOOD_PLAIN, "A nest is free, but a pair must wait: %s.",
                          needs_hindrance(field, waiting, animal_name(field, waiting)).text);
    if (paddock_free_nests(field) > 0)
        return tidings_of(MOOD_PLAIN,
                          "A nest is free, but no two are grown and have the fruit to fill them.");
    return tidings_of(MOOD_PLAIN, "All is done. The next egg hatches in %s, with you here or not.",
                      time_of_tics(needs_next_hatching(field)).text);
}

struct tidings counsel_advice(const struct field *field, const struct outset *outset)
{
    static struct tidings (*const urgings[])(const struct field *field) = {
        urge_round,    urge_care, urge_petting, urge_tree,
        urge_delivery, urge_land, urge_rearing, urge_pairing};
    for (size_t i = 0; i < COUNT_OF(urgings); i++) {
        struct tidings words = urgings[i](field);
        if (words.text[0])
            return words;
    }
    if (outset->is_paused && tally_of(field, is_courting).count > 0)
        return tidings_of(MOOD_PLAIN, "A pair is ready to court: {pause} lets it.");
    return urge_patience(field);
}

static bool has_been_fed(const struct field *field, const struct triceratops *animal)
{
    return triceratops_lunches_given(field, animal) > 0;
}

static struct tidings teach_feeding(const struct field *field, const struct triceratops *chosen)
{
    if (!chosen && (field->home->age >= HOUR || tally_of(field, has_been_fed).count > 0))
        return tidings_of(MOOD_NEEDY,
                          "An egg takes two that are full: {next} chooses, {flip} feeds.");
    if (!chosen)
        return tidings_of(MOOD_NEEDY,
                          "Welcome! Press {next} to choose an animal, or point at one.");
    const char *name = animal_name(field, chosen);
    if (chosen->condition.youth > 0 || triceratops_lunches_wanted(field, chosen) == 0)
        return tidings_of(MOOD_NEEDY, "%s is %s. An egg takes two: press {next} for another.", name,
                          chosen->condition.youth > 0 ? "too young" : "full");
    return tidings_of(MOOD_NEEDY, "Press {flip} to feed %s. %d more will fill it up.", name,
                      triceratops_lunches_wanted(field, chosen));
}

static struct tidings teach_breeding(const struct field *field, const struct outset *outset)
{
    const struct triceratops *wooer = tally_of(field, is_paired).first;
    if (outset->is_pairing)
        return tidings_of(MOOD_NEEDY, "Choose its mate with {next}, and press {pair} again.");
    if (wooer && !is_courting(field, wooer)) {
        struct tidings care = urge_care(field);
        return care.text[0]
                   ? care
                   : tidings_of(MOOD_NEEDY, "No egg yet: %s.",
                                needs_hindrance(field, wooer, animal_name(field, wooer)).text);
    }
    if (wooer && outset->is_paused)
        return tidings_of(MOOD_NEEDY, "Press {pause} to let them court.");
    if (wooer)
        return tidings_of(MOOD_NEEDY,
                          "They are courting! Meanwhile press {pet} to pet one, and win a heart.");
    if (tally_of(field, is_filled).count < 2)
        return teach_feeding(field, outset->chosen);
    if (outset->chosen && is_filled(field, outset->chosen))
        return tidings_of(MOOD_NEEDY, "Two are full. Press {pair} to find %s a mate.",
                          animal_name(field, outset->chosen));
    return tidings_of(MOOD_NEEDY,
                      "Two are full. Choose one with {next}, and press {pair} to pair it.");
}

struct tidings counsel_lesson(const struct field *field, const struct outset *outset)
{
    const struct homestead *home = field->home;
    bool has_egg = field_count_objects(field, KIND_EGG) > 0;
    if (home->eggs_laid == 0 && !has_egg && paddock_count(field) >= 2)
        return teach_breeding(field, outset);
    if (home->age >= HOUR)
        return NOTHING_TO_SAY;
    if (home->eggs_laid == 1 && has_egg)
        return tidings_of(MOOD_NEEDY, "Your first egg hatches in %s%s. Later ones take hours.",
                          time_of_tics(needs_next_hatching(field)).text,
                          outset->is_paused ? ", once you press {pause}" : "");
    if (!outset->has_seen_shop)
        return tidings_of(MOOD_NEEDY,
                          "Coins buy trees, land and traps. Press {swap} to see the shop.");
    if (!outset->has_seen_board)
        return tidings_of(MOOD_NEEDY,
                          "Neighbours pay well for animals. Press {cycle} to see what is wanted.");
    if (!outset->has_seen_book)
        return tidings_of(
            MOOD_NEEDY,
            "%d variants are still to be found. Press {book} for the book, and its clues.",
            field->level->variants.count - __builtin_popcount(field->state->hatched));
    return NOTHING_TO_SAY;
}
