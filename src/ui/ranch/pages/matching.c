#include "ui/ranch/pages/matching.h"

#include "ui/ranch/needs.h"
#include "ui/ranch/pages/chores.h"
#include "ui/ranch/pages/deeds.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/triceratops.h"

static bool bring_out(struct desk *desk, int32_t id, int32_t mate)
{
    return !triceratops_is_stabled(field_animal(desk->field, id)) ||
           desk_try(desk, field_command_for(VERB_FETCH, id, mate));
}

/* Only a sad one is petted, since a heart more could change which of the two hands down its traits.
 */
static void make_ready(struct desk *desk, int32_t id)
{
    if (triceratops_is_sad(desk->field, field_animal(desk->field, id)))
        desk_try(desk, field_command_for(VERB_PET_ANIMAL, id, 0));
    chores_fill(desk, id);
}

static bool is_eating_to_grow(const struct field *field, const struct triceratops *animal)
{
    return animal->condition.youth > 0 && want_youth_left(field, animal) == 0;
}

static bool needs_another_tree(const struct field *field, const struct triceratops *animal)
{
    return field->home && triceratops_lunches_wanted(field, animal) > 0 &&
           shop_count_trees(field, triceratops_food(field, animal)) == 1;
}

static void tell_of_pair(struct desk *desk, const struct triceratops *one,
                         const struct triceratops *other)
{
    const struct field *field = desk->field;
    const struct triceratops *growing = is_eating_to_grow(field, one) ? one : other;
    struct short_text why = needs_hindrance(field, one, animal_name(field, one));
    desk_say(desk, why.text[0] ? PEN_KEY : PEN_HEARTS, "%s and %s are paired",
             animal_name(field, one), animal_name(field, other));
    if (is_eating_to_grow(field, growing))
        desk_say_more(desk, "and %s is eating to grow up. Tend it again when it has.",
                      animal_name(field, growing));
    else if (why.text[0])
        desk_say_more(desk, "but %s.", why.text);
    else
        desk_say_more(desk, "and ready to court.");
    if (needs_another_tree(field, one) || needs_another_tree(field, other))
        desk_say_more(desk, "Buy a second tree?");
}

static void pair(struct desk *desk, int32_t one, int32_t other)
{
    const struct field *field = desk->field;
    int32_t news = desk_next_news(desk);
    bool is_only_readied = field->home && field_animal(field, one)->betrothed == other;
    desk_begin_deed(desk, "the pairing");
    if (!bring_out(desk, one, other) || !bring_out(desk, other, one) ||
        !(is_only_readied || desk_try(desk, field_command_for(VERB_PAIR, one, other)))) {
        desk_abandon_deed(desk);
        return;
    }
    desk->marked = NOBODY;
    if (field->home) {
        make_ready(desk, one);
        make_ready(desk, other);
    }
    tell_of_pair(desk, field_animal(field, one), field_animal(field, other));
    deeds_tell_who_made_room(desk, news);
    if (desk_clues_since(desk, news) > 0)
        desk_say_more(desk, "Petting won a clue for the book.");
}

void matching_choose(struct desk *desk)
{
    int32_t id = desk_animal(desk)->actor.entity.id;
    if (desk->marked == NOBODY) {
        desk->marked = id;
        desk->sought = NO_VARIANT;
    } else if (desk->marked != id) {
        pair(desk, desk->marked, id);
    } else {
        desk->marked = NOBODY;
        if (desk_animal(desk)->betrothed != NOBODY &&
            desk_try(desk, field_command_for(VERB_PAIR, id, id)))
            desk_say(desk, PEN_TEXT, "%s is no longer paired.",
                     animal_name(desk->field, desk_animal(desk)));
    }
}

int32_t matching_shortfall(const struct desk *desk, const struct triceratops *animal)
{
    const struct field *field = desk->field;
    const struct triceratops *marked = field_animal(field, desk->marked);
    if (!marked || !field->home)
        return 0;
    enum fruit_kind food = triceratops_food(field, animal);
    int32_t wanted = triceratops_lunches_wanted(field, animal);
    if (marked != animal && triceratops_food(field, marked) == food)
        wanted += triceratops_lunches_wanted(field, marked);
    return max32(0, wanted - home_fruit_ready(field, food));
}

/* Each thing outweighs all that follow it. */
static int32_t unreadiness(const struct field *field, const struct triceratops *animal)
{
    int32_t rank = animal->betrothed != NOBODY;
    rank = 2 * rank + (animal->condition.youth > 0);
    rank = 2 * rank + triceratops_is_stabled(animal);
    rank = (field->tuning.lunches + 1) * rank + triceratops_lunches_wanted(field, animal);
    return (MOST_HEARTS + 1) * rank - animal->condition.hearts;
}

const struct triceratops *matching_best(const struct field *field, int32_t variant)
{
    const struct triceratops *best = NULL;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && triceratops_variant(animal) == variant &&
            (!best || unreadiness(field, animal) < unreadiness(field, best)))
            best = animal;
    }
    return best;
}
