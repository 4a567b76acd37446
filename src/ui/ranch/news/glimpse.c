#include "ui/ranch/news/glimpse.h"

#include "base/array.h"
#include "base/must.h"
#include "profile/catalogue.h"
#include "profile/ranch/home_store.h"
#include "ui/ranch/home.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/times.h"
#include "worlds/field/commands.h"
#include "worlds/field/field_world.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/triceratops.h"

/* The first two things that are so make the words, and the first the tag. */
static struct glimpse describe(const struct field *field)
{
    enum { MOST_TOLD = 2 };
    enum { HATCHED, HUNGRY, LONELY };
    int32_t eggs = field_count_objects(field, KIND_EGG);
    struct {
        const char *tag, *one, *several;
        int32_t count;
    } things[] = {
        [HATCHED] = {"hatched", "egg has hatched", "eggs have hatched",
                     news_count_since(field->home, 0, NEWS_HATCHED)},
        [HUNGRY] = {"hungry", "is hungry", "are hungry", 0},
        [LONELY] = {"lonely", "is lonely", "are lonely", 0},
    };
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (!animal)
            continue;
        things[HUNGRY].count += triceratops_is_hungry(field, animal);
        things[LONELY].count += triceratops_is_sad(field, animal);
    }

    struct glimpse glimpse = {0};
    struct short_text *words = &glimpse.words;
    for (size_t i = 0, told = 0; i < COUNT_OF(things) && told < MOST_TOLD; i++) {
        int32_t count = things[i].count;
        if (count <= 0)
            continue;
        if (told == 0)
            text_append(glimpse.tag.text, sizeof glimpse.tag.text, "%d %s", count, things[i].tag);
        text_append(words->text, sizeof words->text, "%s%d %s.", told++ ? " " : "", count,
                    count == 1 ? things[i].one : things[i].several);
    }
    if (words->text[0])
        return glimpse;
    text_append(glimpse.tag.text, sizeof glimpse.tag.text, "day %d", calendar_day(field->home));
    text_append(words->text, sizeof words->text, "Your herd is content.");
    if (eggs > 0)
        text_append(words->text, sizeof words->text, " An egg hatches in %s.",
                    time_of_tics(needs_next_hatching(field)).text);
    return glimpse;
}

struct glimpse glimpse_of_home(struct app *app)
{
    struct glimpse glimpse = {0};
    if (!home_store_exists(&app->store))
        return glimpse;
    struct problems problems = {0};
    struct level *level = catalogue_load(HOME_RANCH_LEVEL, &problems);
    struct field_level *home = (struct field_level *)level;
    int32_t lag;
    if (level && level->world == &field_world && field_level_is_home(home) &&
        home_store_peek(&app->store, home, app->read_calendar(NULL), &lag)) {
        struct field *field = (struct field *)must(sim_start(level));
        struct command away = field_command_away(lag, app->settings.values[SETTING_STARVING] != 0);
        field_carry_out(field, &away, field_tic(field));
        glimpse = describe(field);
        sim_free(&field->sim);
    }
    level_free(level);
    problems_clear(&problems);
    return glimpse;
}
