#include "worlds/field/stranding.h"

#include "worlds/field/goal.h"
#include "worlds/field/hand.h"
#include "worlds/field/physics/locomotion.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/prospects.h"
#include "worlds/field/ranch/fruit.h"
#include "worlds/field/ranch/suitors.h"
#include "worlds/field/ranch/triceratops.h"
#include "worlds/field/ranch/walking.h"

/* A larger herd is not looked into. */
enum { MOST_ROAMERS = 16 };

struct roamer {
    const struct triceratops *animal;
    struct box range; /* holds every place where it could come to stand */
};

struct roamers {
    struct roamer items[MOST_ROAMERS];
    int32_t count;
};

static bool has_tool(const struct field *field, enum tool tool)
{
    return field->state->stock[tool] != 0 || field_count_objects(field, tool_kind(tool)) > 0;
}

static bool ground_may_be_built_on(const struct field *field)
{
    return has_tool(field, TOOL_WEIGHT) ||
           (field->level->skills != 0 && field_weasels_alive(field) + field->state->waiting > 0);
}

/* Whether any ground that bears on a body standing in the box may yet be blown away. */
static bool may_be_blasted(const struct field *field, struct box places)
{
    if (!has_tool(field, TOOL_MINE) && !has_tool(field, TOOL_DYNAMITE))
        return false;
    struct box near = box_overlap(box_grown(places, TRICERATOPS_MOUTH, TRICERATOPS_HEIGHT * 3 / 2),
                                  level_bounds(field->sim.level));
    for (int32_t y = near.top; y < near.top + near.height; y++)
        for (int32_t x = near.left; x < near.left + near.width; x++)
            if (scenery_solid(&field->scenery, x, y) && !bitmap_get(&field->scenery.steel, x, y))
                return true;
    return false;
}

static struct box anywhere(const struct field *field)
{
    return box_grown(level_bounds(field->sim.level), WIDEST_FIELD, TALLEST_FIELD);
}

/* Fences and zones come and go, so only the scenery counts. */
static struct box range_of(const struct field *field, const struct triceratops *animal)
{
    struct box range = box_around(actor_at(&animal->actor), 1, 1);
    for (int32_t dir = LEFT; dir <= RIGHT; dir += RIGHT - LEFT) {
        struct actor scout = animal->actor;
        struct flight flight = animal->flight;
        scout.dir = dir;
        do {
            while (scout.y < field->water_line &&
                   !locomotion_fall(field, &scout, &flight, FRAMES_PER_TIC))
                continue;
            if (scout.y >= field->water_line ||
                !box_contains(level_bounds(field->sim.level), actor_at(&scout)))
                return anywhere(field);
            range = box_around_both(range, box_around(actor_at(&scout), 1, 1));
        } while (locomotion_walk(field, &scout, FIXED_ONE) == STRIDE_TAKEN);
    }
    return may_be_blasted(field, range) ? anywhere(field) : range;
}

static bool can_taste(const struct roamer *roamer, struct box places)
{
    return boxes_touch(box_grown(roamer->range, TRICERATOPS_MOUTH, FLOOR_LEEWAY), places);
}

/* Holds every place where a fruit could come to lie without the player's help. Each animal spits
 * it out only once. */
static struct box travels_of(const struct field *field, const struct roamers *roamers,
                             const struct object *fruit)
{
    struct box spot = box_around(fruit->at, 0, 0);
    if (fruit->entity.state != OBJECT_RESTING ||
        !points_same(object_landing(field, fruit), fruit->at) || may_be_blasted(field, spot))
        return anywhere(field);
    int32_t spitters = 0;
    bool is_found = false;
    for (int32_t i = 0; i < roamers->count; i++) {
        const struct triceratops *animal = roamers->items[i].animal;
        if (triceratops_is_full(field, animal) ||
            triceratops_food(field, animal) == fruit->fruit.kind ||
            !fruit_is_untried(fruit, animal->actor.entity.id))
            continue;
        spitters++;
        is_found |= can_taste(&roamers->items[i], spot);
    }
    int32_t farthest = spitters * (field->tuning.spit_range + TRICERATOPS_MOUTH);
    return is_found ? box_grown(spot, farthest, TALLEST_FIELD) : spot;
}

static bool can_fill(const struct field *field, const struct roamers *roamers,
                     const struct roamer *roamer)
{
    enum fruit_kind food = triceratops_food(field, roamer->animal);
    int32_t lifts = field->state->handlings[HANDLING_FRUIT];
    int32_t lunches = roamer->animal->condition.lunches;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        if (object_kind(object) == KIND_TREE && object->tree.kind == food)
            return true;
        if (object_kind(object) != KIND_FRUIT || object->fruit.kind != food)
            continue;
        if (lifts == STOCK_UNLIMITED || can_taste(roamer, travels_of(field, roamers, object))) {
            lunches++;
        } else if (lifts > 0) {
            lunches++;
            lifts--;
        }
    }
    return lunches >= field->tuning.lunches;
}

static bool can_meet(const struct roamer *one, const struct roamer *other)
{
    return boxes_touch(box_grown(one->range, MEETING_REACH, FLOOR_LEEWAY), other->range);
}

/* Of those that the goal descends from, one that cannot eat its fill, or else two that are apart.
 */
static struct stranded find_stranded(const struct field *field, const struct roamers *roamers)
{
    struct stranded stranded = {0};
    for (int32_t i = 0; i < roamers->count; i++) {
        const struct roamer *roamer = &roamers->items[i];
        const struct kin *kin = &roamer->animal->lineage.kin[KIN_SELF];
        if (!goal_descends_from(field, kin->variant))
            continue;
        if (!can_fill(field, roamers, roamer))
            return (struct stranded){kin, NULL};
        if (!stranded.who)
            stranded.who = kin;
        else if (kin->variant != stranded.who->variant)
            stranded.mate = kin;
    }
    return stranded.mate ? stranded : (struct stranded){0};
}

bool herd_is_stranded(const struct field *field, struct stranded *stranded)
{
    if (field_count_objects(field, KIND_EGG) > 0 || animals_may_be_carried(field) ||
        ground_may_be_built_on(field))
        return false;
    struct roamers roamers = {0};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (!animal)
            continue;
        if (roamers.count == MOST_ROAMERS || triceratops_state(animal) == TRICERATOPS_RUNNING)
            return false;
        roamers.items[roamers.count++] = (struct roamer){animal, range_of(field, animal)};
    }
    for (int32_t i = 0; i < roamers.count; i++)
        for (int32_t j = 0; j < i; j++)
            if (can_meet(&roamers.items[i], &roamers.items[j]) &&
                can_fill(field, &roamers, &roamers.items[i]) &&
                can_fill(field, &roamers, &roamers.items[j]))
                return false;
    *stranded = find_stranded(field, &roamers);
    return true;
}
