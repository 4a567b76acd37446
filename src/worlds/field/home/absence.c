#include "worlds/field/home/absence.h"

#include "sim/random.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/ranch/courtship.h"
#include "worlds/field/ranch/egg.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/tree.h"
#include "worlds/field/ranch/triceratops.h"

/* Unless the player has chosen otherwise, hunger stops here, well short of starving. */
enum { WORST_HOLIDAY_HUNGER = 3 * DAY * FIELD_TICS_PER_SECOND };

/* A shorter absence leaves meals and courtships as they stand. */
enum { SETTLING_TIME = 2 * MINUTE };

/* One that hatches unseen waits this long to be met as a baby, before it begins to grow. */
enum { DOZE = DAY * FIELD_TICS_PER_SECOND };

enum { QUIET_SPELL = 10 * HOUR };

/* Each eats what it has been given, and what is left on the ground rots. */
static void clear_the_ground(struct field *field)
{
    int32_t rotted = 0;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *fruit = &field->objects[i];
        if (object_kind(fruit) != KIND_FRUIT || !object_is_about(fruit) ||
            fruit->entity.state == OBJECT_HANGING)
            continue;
        struct triceratops *owner = field_animal(field, fruit->fruit.owner);
        if (owner && !triceratops_is_full(field, owner) &&
            triceratops_food(field, owner) == fruit->fruit.kind) {
            triceratops_eat(field, owner, fruit);
            continue;
        }
        sim_fact(&field->sim, &fruit->entity, "it rotted while the player was away");
        field_remove(field, &fruit->entity);
        rotted++;
    }
    if (rotted > 0)
        news_add(field, NEWS_ROTTED, rotted);
}

static void finish_courtships(struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && triceratops_state(animal) == TRICERATOPS_RUNNING)
            triceratops_cause(field, animal, TRICERATOPS_LOST_MATE);
    }
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        struct triceratops *mate = animal ? field_animal(field, animal->betrothed) : NULL;
        if (mate && is_ready_to_breed(field, animal) && is_ready_to_breed(field, mate) &&
            paddock_free_nests(field) > 0 && field_has_room(field, FAMILY_OBJECT))
            triceratops_lay_egg(field, animal, mate);
    }
}

static void age(struct field *field, struct triceratops *animal, int32_t tics, bool harsh)
{
    struct condition *condition = &animal->condition;
    triceratops_age(field, animal, tics);
    if (!harsh) {
        condition->hunger = min32(condition->hunger, WORST_HOLIDAY_HUNGER);
    } else if (condition->hunger >= STARVES_AFTER * FIELD_TICS_PER_SECOND &&
               !home_refuse_parting(animal)) {
        news_add_about(field, NEWS_STARVED, animal->lineage.kin[KIN_SELF], 0);
        home_part_with(field, animal, "it starved while the player was away");
    }
}

static void age_herd(struct field *field, int32_t tics, bool harsh)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal)
            age(field, animal, tics, harsh);
    }
}

static void brood(struct field *field, struct object *egg, int32_t tics, bool harsh)
{
    int32_t tics_left = max32(0, egg_tics_left(field, egg));
    egg->age += min32(tics, tics_left);
    struct triceratops *young = tics >= tics_left ? egg_hatch(field, egg) : NULL;
    if (young)
        age(field, young, max32(0, tics - tics_left - DOZE), harsh);
}

static void age_objects(struct field *field, int32_t tics, bool harsh)
{
    int32_t ripened = 0;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        struct object *object = &field->objects[i];
        if (object_is_at_work(object) && object_kind(object) == KIND_EGG)
            brood(field, object, tics, harsh);
        else if (object_is_at_work(object) && object_kind(object) == KIND_TREE)
            ripened += tree_ripen(field, object, tics);
    }
    if (ripened > 0)
        news_add(field, NEWS_RIPENED, ripened);
}

static bool has_been_quiet(const struct homestead *home)
{
    for (int32_t number = home->absence_news; number < home->news_count; number++) {
        const struct news_item *news = news_find(home, number);
        if (!news || news->kind == NEWS_HATCHED || news->kind == NEWS_GREW_UP ||
            news->kind == NEWS_STRAY || news->kind == NEWS_REQUEST)
            return false;
    }
    return true;
}

/* So that nobody comes back from a long day to nothing new. */
static void tempt_a_stray(struct field *field)
{
    const struct variants *variants = &field->level->variants;
    int32_t chosen = NO_VARIANT;
    int32_t seen = 0;
    for (int32_t variant = 0; variant < variants->count; variant++)
        if (variants->items[variant].recipe_count == 0 && field_has_hatched(field, variant) &&
            random_between(&field->state->random, 0, seen++) == 0)
            chosen = variant;
    if (chosen != NO_VARIANT)
        home_take_in_stray(field, chosen);
}

/* A fence parts the paddock, and nobody crosses one. */
static bool is_fenced_between(const struct field *field, int32_t one, int32_t other)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *fence = &field->objects[i];
        if (object_kind(fence) == KIND_FENCE && object_is_about(fence) &&
            fence->at.x >= min32(one, other) && fence->at.x <= max32(one, other))
            return true;
    }
    return false;
}

/* They are found evenly spaced, in the order in which they were left. */
static void spread_out(struct field *field)
{
    struct triceratops *herd[MOST_CAPACITY];
    int32_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field) && count < MOST_CAPACITY; i++) {
        struct triceratops *animal = field_animal_on_show(field, i);
        if (!animal || home_refuse_parting(animal))
            continue;
        int32_t place = count++;
        for (; place > 0 && herd[place - 1]->actor.x > animal->actor.x; place--)
            herd[place] = herd[place - 1];
        herd[place] = animal;
    }
    struct box floor = paddock_floor(field);
    for (int32_t i = 0; i < count; i++) {
        struct point spot = {floor.left + floor.width * (2 * i + 1) / (2 * count), floor.top};
        if (is_fenced_between(field, actor_at(&herd[i]->actor).x, spot.x) ||
            !locomotion_is_clear(field, &herd[i]->actor, spot))
            continue;
        herd[i]->stood = spot;
        actor_put(&herd[i]->actor, spot);
    }
}

const char *absence_pass(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    if (order.number < 0)
        return "time cannot run backward";
    struct homestead *home = field->home;
    int32_t seconds = min32(order.number, YEAR);
    int32_t tics = min32(seconds, LONGEST_NEED / FIELD_TICS_PER_SECOND) * FIELD_TICS_PER_SECOND;
    home->absence = seconds;
    home->absence_news = home->news_count;

    raid_withdraw(field);
    if (seconds >= SETTLING_TIME) {
        clear_the_ground(field);
        finish_courtships(field);
    }
    calendar_dig(field, seconds);
    age_herd(field, tics, order.harsh);
    age_objects(field, tics, order.harsh);
    calendar_pass(field, seconds);
    if (seconds >= QUIET_SPELL && has_been_quiet(home))
        tempt_a_stray(field);
    if (seconds >= HOUR)
        spread_out(field);
    home->return_news = home->news_count;
    return NULL;
}
