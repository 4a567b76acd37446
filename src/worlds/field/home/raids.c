#include "worlds/field/home/raids.h"

#include "base/array.h"
#include "sim/random.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/weasel/weasel.h"

enum { RAID_GAP = 54 * HOUR, RUMOUR_TIME = 6 * HOUR, LAST_WARNING = 30, LONGEST_RAID = 2 * MINUTE };
enum { FEWEST_RAIDERS = 3, BOUNTY = 2, SAFE_EGGS_PRIZE = 8 };

/* On foot they appear this far outside the paddock. */
enum { LURKING_DISTANCE = 28 };

/* Seconds between one and the next. On foot they come too thickly for one cannon. */
enum { GAP_ON_FOOT = 1, GAP_FROM_ABOVE = 2 };

struct raid raid_put_off(struct raid raid)
{
    if (raid_is_on(&raid))
        raid.stage = RAID_DUE;
    raid.to_come = raid.kills_counted = 0;
    return raid;
}

void raid_withdraw(struct field *field)
{
    if (!raid_is_on(&field->home->raid))
        return;
    field->home->raid = raid_put_off(field->home->raid);
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != KIND_WEASEL || !weasel_is_lively(&slot->weasel))
            continue;
        sim_fact(&field->sim, &slot->entity, "it slunk off when the player left");
        field_remove(field, &slot->entity);
        field->state->made--;
    }
}

/* Each way of coming is met once, from the simplest, before chance decides. */
static enum raid_side choose_side(struct field *field)
{
    static const enum raid_side first[] = {RAID_FROM_RIGHT, RAID_FROM_ABOVE, RAID_FROM_BOTH};
    if (field->home->raids_beaten < (int32_t)COUNT_OF(first))
        return first[field->home->raids_beaten];
    return (enum raid_side)random_between(&field->state->random, 0, RAID_SIDE_COUNT - 1);
}

static void announce(struct field *field)
{
    struct homestead *home = field->home;
    int32_t weasels = FEWEST_RAIDERS + 2 * min32(home->raids_beaten, MOST_RAIDERS);
    home->raid = (struct raid){RAID_RUMOURED, (int32_t)choose_side(field), RUMOUR_TIME,
                               .weasels = min32(weasels, MOST_RAIDERS)};
    news_add(field, NEWS_RAID_RUMOURED, home->raid.weasels);
}

void raid_pass_time(struct field *field, int32_t seconds)
{
    struct raid *raid = &field->home->raid;
    raid->time_left = max32(0, raid->time_left - seconds);
    if (raid->time_left == 0 && raid->stage == RAID_QUIET)
        announce(field);
    else if (raid->time_left == 0 && raid->stage == RAID_RUMOURED)
        raid->stage = RAID_DUE;
}

/* There is one. */
static struct point any_egg(struct field *field)
{
    int32_t left = random_between(&field->state->random, 1, field_count_objects(field, KIND_EGG));
    const struct object *object = field->objects;
    while (object_kind(object) != KIND_EGG || object->entity.removed || --left > 0)
        object++;
    return object->at;
}

static void send_one(struct field *field, struct raid *raid)
{
    bool from_left =
        raid->side == RAID_FROM_LEFT || (raid->side != RAID_FROM_RIGHT && raid->to_come % 2);
    int32_t dir = from_left ? RIGHT : LEFT;
    struct point at = field->level->home.corner;
    if (raid->side == RAID_FROM_ABOVE) {
        at = (struct point){any_egg(field).x, WEASEL_HEIGHT};
        at.x -= dir * random_between(&field->state->random, NEAREST_LANDING, FARTHEST_LANDING);
    } else {
        at.x = (from_left ? at.x : paddock_plot(field)->right) - dir * LURKING_DISTANCE;
    }
    at.x = clamp32(at.x, WEASEL_WIDTH, field->sim.level->width - WEASEL_WIDTH);
    weasel_create(field, at, dir);
    field->state->made++;
    raid->to_come--;
}

/* Returns how many are still at large. If they are `giving_up`, each leaves as soon as it can. */
static int32_t count_raiders(struct field *field, bool giving_up)
{
    int32_t count = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        union actor_slot *slot = &field->actors[i];
        if (slot->entity.kind != KIND_WEASEL || slot->entity.removed)
            continue;
        count++;
        if (giving_up && weasel_heeds(&slot->weasel, WEASEL_REACHED_EXIT)) {
            sim_fact(&field->sim, &slot->entity, "it gave up the raid");
            weasel_cause(field, &slot->weasel, WEASEL_REACHED_EXIT);
        }
    }
    return count;
}

static void finish(struct field *field)
{
    struct homestead *home = field->home;
    bool is_beaten = home->raid.stolen == 0;
    int32_t coins = BOUNTY * home->raid.stopped + (is_beaten ? SAFE_EGGS_PRIZE : 0);
    purse_add(home, coins);
    news_add(field, is_beaten ? NEWS_RAID_BEATEN : NEWS_RAID_OVER, coins);
    home->raid = (struct raid){RAID_QUIET, .time_left = RAID_GAP};
    if (is_beaten) {
        home->raids_beaten++;
        clue_earn(field, NO_VARIANT);
    }
}

static void go_on(struct field *field, struct raid *raid, bool has_eggs)
{
    bool giving_up = !has_eggs || raid->time_left == 0;
    raid->stopped += field->state->killed - raid->kills_counted;
    raid->kills_counted = field->state->killed;
    if (giving_up)
        raid->to_come = 0;
    int32_t gap = raid->side == RAID_FROM_ABOVE ? GAP_FROM_ABOVE : GAP_ON_FOOT;
    if (raid->to_come > 0 && raid->time_left % gap == 0 && field_has_room(field, FAMILY_ACTOR))
        send_one(field, raid);
    raid->weasels = raid->to_come + count_raiders(field, giving_up);
    if (raid->weasels == 0)
        finish(field);
}

const char *raid_dare(struct field *field, struct field_order order, int32_t tic)
{
    (void)order, (void)tic;
    if (field->home->raid.stage != RAID_NEAR)
        return "no weasels are near";
    field->home->raid.time_left = 0;
    return NULL;
}

void raid_take_turn(struct field *field)
{
    struct raid *raid = &field->home->raid;
    bool has_eggs = field_count_objects(field, KIND_EGG) > 0;
    if (raid->stage == RAID_DUE && has_eggs) {
        raid->stage = RAID_NEAR;
        raid->time_left = LAST_WARNING;
        news_add(field, NEWS_RAID_NEAR, raid->weasels);
    } else if (raid->stage == RAID_NEAR && !has_eggs) {
        raid->stage = RAID_DUE;
    } else if (raid->stage == RAID_NEAR && raid->time_left == 0) {
        raid->stage = RAID_UNDER_WAY;
        raid->time_left = LONGEST_RAID;
        raid->to_come = raid->weasels;
        raid->kills_counted = field->state->killed;
    }
    if (raid->stage == RAID_UNDER_WAY)
        go_on(field, raid, has_eggs);
}
