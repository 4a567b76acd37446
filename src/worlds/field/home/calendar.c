#include "worlds/field/home/calendar.h"

#include "worlds/field/home/raids.h"
#include "worlds/field/home/requests.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/care.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"

enum { DIGGING_FOR_A_COIN = 48 * HOUR, STRAY_GAP = 12 * HOUR, OLDEST = 60 * YEAR };

void calendar_dig(struct field *field, int32_t seconds)
{
    struct homestead *home = field->home;
    int32_t coins = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (!animal)
            continue;
        int32_t content = triceratops_tics_of_content(field, animal) / FIELD_TICS_PER_SECOND;
        home->digging += min32(seconds, content) * animal->condition.hearts;
        coins += home->digging / DIGGING_FOR_A_COIN;
        home->digging %= DIGGING_FOR_A_COIN;
    }
    purse_add(home, coins);
    if (coins > 0)
        news_add(field, NEWS_DUG_UP, coins);
}

/* Every recipe goes back to the wild ones, so with these no ranch is ever at a dead end. */
static void replace_lost_wild_ones(struct field *field)
{
    const struct variants *variants = &field->level->variants;
    uint32_t lost = field->state->hatched & ~herd_variants(field);
    for (int32_t variant = 0; variant < variants->count; variant++)
        if (lost >> variant & 1 && variants->items[variant].recipe_count == 0)
            home_take_in_stray(field, variant);
}

void calendar_pass(struct field *field, int32_t seconds)
{
    struct homestead *home = field->home;
    home->age = min32(home->age + seconds, OLDEST);
    home->stray_in -= seconds;
    if (home->stray_in <= 0) {
        home->stray_in = STRAY_GAP;
        replace_lost_wild_ones(field);
    }
    requests_pass_time(field, seconds);
    raid_pass_time(field, seconds);
}

void calendar_take_turn(struct field *field)
{
    if (field_tic(field) % FIELD_TICS_PER_SECOND != 0)
        return;
    calendar_dig(field, 1);
    calendar_pass(field, 1);
    raid_take_turn(field);
}
